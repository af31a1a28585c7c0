/* Looks for the smallest change that makes a solution right: one, or else two. Variants are
 * screened in batches, the likeliest first, and one that survives must then pass a whole new trial.
 * Budgets are counts, so that one file gets one result on any machine; only code whose every step
 * is slow can run out of seconds first. */
#ifndef DIAGNOSE_REPAIR_REPAIR_H
#define DIAGNOSE_REPAIR_REPAIR_H

#include "diagnose/experiment.h"
#include "diagnose/findings.h"
#include "diagnose/repair/slips.h"
#include "solution/errors.h"

enum { MOST_CHANGES = 2 };

struct mend {
    size_t change_count; /* 0 if none was found */
    bool was_cut_short;  /* by variants that ran slowly */
    struct {
        enum slip slip;
        int line;            /* of the user's file */
    } changes[MOST_CHANGES]; /* in the order of their lines */
    char *file;              /* the user's whole file, with the changes */
};

struct repair;

/* Whether the solution and its failure are of a kind that is searched. */
bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings);

/* What is known so far. The experiment asks for nothing if it is not repairable. */
struct repair *repair_new(const struct solution *solution, const struct report *report,
                          const struct findings *findings, const struct warnings *warnings,
                          struct judge_options options);
struct experiment *repair_experiment(struct repair *repair);
void repair_free(struct repair *repair);

/* Once the experiment is over. The repair owns the result, which is null if it did not look. */
const struct mend *repair_conclude(struct repair *repair);

#endif
