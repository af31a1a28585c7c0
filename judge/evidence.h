/* The runs that serve as evidence, from which facts and theories are drawn. */
#ifndef JUDGE_EVIDENCE_H
#define JUDGE_EVIDENCE_H

#include "judge/report.h"

/* The first such run from `run` on, or null. */
static inline const struct run *next_evidence(const struct run *run) {
    while (run && !run->is_evidence) run = run->later;
    return run;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is the name of the loop's variable */
#define FOR_EACH_EVIDENCE(runs, each) \
    for (const struct run *each = next_evidence(runs); each; each = next_evidence(each->later))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool is_wrong_answer(const struct run *run) {
    return has_returned(run) && !has_passed(run);
}

/* Fills in the report's `tally` and `crash`. */
void count_evidence(struct report *report, const struct run *runs);

/* Whether the solution gives the same answer to all mazes but the tiniest. */
bool gives_one_answer(const struct run *runs);

#endif
