/* Looks for the one small change that makes a solution right. Changes are screened in batches, the
 * likeliest first, and one that passes and makes sense must then pass a whole new trial. Budgets
 * are counts, so that one file gets one result on any machine. */
#ifndef DIAGNOSE_REPAIR_REPAIR_H
#define DIAGNOSE_REPAIR_REPAIR_H

#include "diagnose/experiment.h"
#include "diagnose/findings.h"
#include "solution/errors.h"

/* What is known of the failure. The search starts at the lines that it points to. */
struct evidence {
    const struct report *report;
    const struct watched *watched; /* or null */
    const struct findings *findings;
    const struct warnings *warnings;
};

struct repair {
    char *file; /* the user's whole file, with the change; null if none was found */
    enum reason reason;
    int *lines; /* of the user's file, in order */
    size_t line_count;
};

struct repair_search;

/* Whether the solution and its failure are of a kind that is searched. */
bool is_repairable(const struct solution *solution, const struct report *report,
                   const struct findings *findings);

/* The experiment asks for nothing if the solution is not repairable. */
struct repair_search *repair_new(const struct solution *solution, struct evidence evidence,
                                 struct judge_options options);
struct experiment *repair_experiment(struct repair_search *search);
void repair_free(struct repair_search *search);

/* Once the experiment is over. The search owns the result, which is null if it did not look. */
const struct repair *repair_conclude(struct repair_search *search);

#endif
