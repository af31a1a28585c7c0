/* All that a host has learned about one solution, from which every form of report is made. */
#ifndef PRESENT_JUDGEMENT_H
#define PRESENT_JUDGEMENT_H

#include "diagnose/repair/repair.h"
#include "present/sandbox_facts.h"
#include "solution/reply.h"

struct judgement {
    const struct solution *solution;
    const struct report *report;
    const struct watched *watched; /* null unless it was */
    struct findings findings;
    const struct repair *repair; /* null unless a repair was looked for */
    bool shows_change;           /* of the repair, and not just its lines */
    struct load_error load_error;
    struct warnings warnings;
    struct text toolchain; /* its name and version, after a compile error; may be empty */
    bool compiler_gave_up;
    struct refusal refusal;
    enum exposure exposure;
    bool is_unsafe_to_alter; /* and so no repair was looked for */
};

static inline bool has_repair(const struct judgement *judgement) {
    return judgement->repair && judgement->repair->file;
}

#endif
