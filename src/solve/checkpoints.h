/* The sweep's scores on every few rows: enough to recover a route, at half a bit a cell. */
#ifndef SMZ_CHECKPOINTS_H
#define SMZ_CHECKPOINTS_H

#include "maze/score.h"

struct checkpoint {
    struct checkpoint *above;
    size_t row;
    size_t first, end; /* nothing is reachable outside these columns */
    score scores[][ORIENTATIONS];
};

static inline score checkpoint_score(const struct checkpoint *checkpoint, size_t col,
                                     size_t orientation) {
    if (col < checkpoint->first || col >= checkpoint->end) return UNREACHED;
    return checkpoint->scores[col - checkpoint->first][orientation];
}

/* Sweeps the maze. *lowest, the last of a chain, is the caller's to free even after a failure. */
snakemaze_status smz_take_checkpoints(const snakemaze_maze *maze, struct checkpoint **lowest,
                                      score *goal);
void smz_free_checkpoints(struct checkpoint *lowest);

#endif
