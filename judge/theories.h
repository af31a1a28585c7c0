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

/* Whether a run went as predicted. Where the rules have their own answer for no route, any but -1
 * will do here. */
bool is_predicted(const struct rules *rules, struct prediction prediction, const struct run *run);

#endif
