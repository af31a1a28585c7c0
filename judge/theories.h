/* Finds the rules that a solution really plays by: one edit that predicts every answer, or else one
 * slip in two moves. */
#ifndef JUDGE_THEORIES_H
#define JUDGE_THEORIES_H

#include "judge/report.h"
#include "judge/search.h"

enum { MAX_THEORIES = 64 };

struct theory {
    const struct edit *edits[MAX_THEORY_EDITS];
    int edit_count;
    enum test_style style;
    int arrangement;
};

struct theories {
    /* All have the same number of edits, and no two the same ones. The likeliest come first. */
    struct theory ranked[MAX_THEORIES];
    int count;
};

struct rules rules_of(const struct theory *theory);

/* Finds those that predict all the evidence among `runs`. There may be none. */
void find_theories(struct theories *theories, const struct run *runs,
                   const struct catalogue *catalogue, struct search *search);

/* Leaves one theory, or none if the answers cannot tell which is true. */
void settle_theories(struct theories *theories);

/* Whether a run went as the theory says. Where that has its own answer for no route, any but -1
 * will do. */
bool theory_predicts(const struct theory *theory, const struct run *run, struct search *search);

#endif
