/* A pose's score is the fewest counterclockwise rotations on a route to it. Rotations alternate,
 * so that route has 2 * score rotations if the pose is horizontal, and one more if it is vertical.
 * A score is below the number of rows, so 32 bits never overflow. */
#ifndef SMZ_SCORE_H
#define SMZ_SCORE_H

#include <snakemaze.h>

typedef uint32_t score;
#define UNREACHED UINT32_MAX

enum { HORIZONTAL, VERTICAL, ORIENTATIONS };

static inline score min_score(score a, score b) {
    return a < b ? a : b;
}

static inline score score_plus_one(score a) {
    return a + (a != UNREACHED);
}

/* The answer for a maze whose goal has this score. */
static inline int64_t moves_for(size_t rows, size_t cols, score goal) {
    return goal == UNREACHED ? -1 : (int64_t)(rows + cols - 3) + 2 * (int64_t)goal;
}

#endif
