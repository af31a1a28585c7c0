/* All that a host has learned about one solution, from which every form of report is made. */
#ifndef PRESENT_JUDGEMENT_H
#define PRESENT_JUDGEMENT_H

#include "diagnose/repair/repair.h"
#include "present/sandbox_facts.h"
#include "solution/braces.h"
#include "solution/trimming.h"

enum { VERSION_SIZE = 24 };

/* Each is empty where there is nothing to say. */
struct versions {
    char lacking[VERSION_SIZE]; /* that a file such as .python-version asks for in vain */
    char compiler[VERSION_SIZE], runtime[VERSION_SIZE]; /* if they differ, as "javac 21" */
};

struct judgement {
    const struct solution *solution;
    const struct report *report;
    const struct watched *watched; /* null unless it was */
    struct findings findings;
    const struct repair *repair;     /* null unless a repair was looked for */
    bool shows_change;               /* of the repair, and not just its lines */
    const struct trimming *trimming; /* which says whether `solution` is the whole file */
    struct warnings warnings;
    struct versions versions;
    struct text written_file; /* by a program that failed; may be empty */
    bool compiler_gave_up;
    struct refusal refusal;
    enum exposure exposure;
    bool is_unsafe_to_alter; /* and so no repair was looked for */
};

static inline bool has_repair(const struct judgement *judgement) {
    return judgement->repair && judgement->repair->file;
}

/* Where the solution stopped or did not compile, or 0. */
static inline int failing_line(const struct judgement *judgement) {
    const struct report *report = judgement->report;
    int line = report->failure ? report->failure->outcome.line : 0;
    if (line || report->verdict != COMPILE_ERROR) return line;
    return find_open_brace(judgement->solution).line;
}

#endif
