/* The judge's mazes, in stages from small to large. Each is made on demand from its index. */
#ifndef CLI_JUDGE_CASES_H
#define CLI_JUDGE_CASES_H

#include "judge/grid.h"

struct stage {
    const char *name;
    int count;
    int core; /* the first this many are run however slow the solution is */
    void (*make)(struct grid *grid, int index);
};

enum { EXAMPLES, ALL_2X2, ALL_3X3, ALL_4X4, DECOYS, SMALL, FANS, MEDIUM, EXTREMES, STAGE_COUNT };

extern const struct stage STAGES[STAGE_COUNT];

struct case_id {
    int stage, index;
};

static inline void make_case(struct grid *grid, struct case_id id) {
    STAGES[id.stage].make(grid, id.index);
}

#endif
