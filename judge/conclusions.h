/* What the engine makes of the runs, once the last phase is over. */
#ifndef JUDGE_CONCLUSIONS_H
#define JUDGE_CONCLUSIONS_H

#include "judge/engine.h"

/* facts.c: gives the report its facts and inferences. The evidence must have been counted. */
void add_findings_from_runs(struct judge *judge);

/* wrong_answers.c: the part of that for a solution that answers wrongly. */
void explain_wrong_answers(struct judge *judge);

/* highlights.c: works out what each finding's picture shows. */
void illustrate(struct judge *judge);

/* final_score.c: from the list, or from the unseen mazes. The report must have its verdict. */
struct score choose_score(const struct judge *judge);

/* Adds a fact, whose example is the report's failure. */
static inline struct finding *add_fact(struct report *report, enum finding_kind kind) {
    struct finding *fact = &report->facts[report->fact_count++];
    fact->kind = kind;
    fact->example.run = report->has_maze ? report->failure : NULL;
    if (report->failure) add_line(fact, report->failure->outcome.line);
    return fact;
}

#endif
