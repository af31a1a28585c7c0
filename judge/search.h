/* A search that plays by any rules, right or wrong. */
#ifndef JUDGE_SEARCH_H
#define JUDGE_SEARCH_H

#include "judge/rules.h"

/* The memory for one search at a time. */
struct search;

/* To be freed. */
struct search *new_search(void);

struct prediction {
    int answer; /* -1 where it does not arrive */
    int length; /* of the route that it takes, or -1 */
};

struct prediction predict(struct search *search, const struct rules *rules,
                          const snakemaze_maze *maze);

/* Whether a solution with these rules would fail on a maze whose answer is `expected`. */
bool would_fail(struct search *search, const struct rules *rules, const snakemaze_maze *maze,
                int expected);

/* A pose on the route of the last prediction, from 0 to its length, and the move that led there. */
struct step {
    struct loose_pose pose;
    char letter;
};
struct step step_of_route(const struct search *search, int index);

#endif
