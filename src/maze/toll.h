/* A pose's toll is the fewest counterclockwise rotations on a route to it. Rotations alternate,
 * so that route has 2 * toll rotations if the pose is horizontal, and one more if it is vertical.
 * A toll is below the number of rows, so 32 bits never overflow. */
#ifndef SMZ_TOLL_H
#define SMZ_TOLL_H

#include <snakemaze.h>

typedef uint32_t toll;
#define UNREACHED UINT32_MAX

enum { HORIZONTAL, VERTICAL, ORIENTATIONS };

static inline toll min_toll(toll a, toll b) {
    return a < b ? a : b;
}

static inline toll toll_plus_one(toll a) {
    return a + (a != UNREACHED);
}

/* The answer for a maze whose goal has this toll. */
static inline int64_t moves_for(size_t rows, size_t cols, toll goal) {
    return goal == UNREACHED ? -1 : (int64_t)(rows + cols - 3) + 2 * (int64_t)goal;
}

#endif
