/* The lists of mazes that a solution meets: always the same, and roughly from small to large. */
#ifndef JUDGE_CASES_H
#define JUDGE_CASES_H

#include "judge/edits.h"
#include "judge/search.h"

enum case_list { STANDARD_LIST, SHORT_LIST, THOROUGH_LIST, LIST_COUNT };

/* The parts of a list, in order. shapes.h describes the shapes. */
enum stage {
    ALL_2X2,
    ALL_3X3,
    DISTINCT_4X4, /* those that a search can tell apart */
    STATEMENT_EXAMPLES,
    OPEN_24X24,
    DECOYS,      /* each made to catch one common mistake */
    MEMO_DECOYS, /* see memo.h */
    SMALL,
    SCATTERED,
    FANS,
    OPEN_100X100,
    MEDIUM,
    EXTREMES,
    OTHER_4X4, /* only on the thorough list */
    STAGE_COUNT
};

/* An iterator. `stage` and `index` start at zero. */
struct cases {
    enum case_list list;
    uint64_t seed; /* 0 for the judge's own mazes */
    const struct catalogue *catalogue;
    struct search *search;
    bool keeps_open_extremes; /* EXTREMES then repeats the mazes of OPEN_100X100 */
    int stage, index;
};

/* The next maze, to be freed. Null at the end. */
snakemaze_maze *next_case(struct cases *cases);

/* From 0 to 100. */
int cases_progress(const struct cases *cases);

#endif
