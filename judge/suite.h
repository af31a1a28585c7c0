/* A few dozen mazes, for other judges, that catch the mistakes that edited rules can imitate. */
#ifndef JUDGE_SUITE_H
#define JUDGE_SUITE_H

#include "judge/mazes.h"

enum { MAX_SUITE_CASES = 99 };

struct suite_case {
    const char *name; /* what it is, or a mistake that it catches */
    snakemaze_maze *maze;
    int answer;
};

struct suite {
    size_t count;
    struct suite_case cases[MAX_SUITE_CASES];
};

/* `seed` may be null. Either way, the suite is the same in every release. */
void make_suite(struct suite *suite, const uint64_t *seed);
void release_suite(struct suite *suite);

#endif
