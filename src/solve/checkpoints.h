/* The sweep's tolls on every few rows: enough to recover a route, at half a bit a cell. */
#ifndef SMZ_CHECKPOINTS_H
#define SMZ_CHECKPOINTS_H

#include "maze/toll.h"

struct checkpoint {
    struct checkpoint *above;
    size_t row;
    size_t first, end; /* nothing is reachable outside these columns */
    toll tolls[][ORIENTATIONS];
};

static inline toll checkpoint_toll(const struct checkpoint *checkpoint, size_t col,
                                   size_t orientation) {
    if (col < checkpoint->first || col >= checkpoint->end) return UNREACHED;
    return checkpoint->tolls[col - checkpoint->first][orientation];
}

/* Sweeps the maze. *lowest, the last of a chain, is the caller's to free even after a failure. */
snakemaze_status smz_take_checkpoints(const snakemaze_maze *maze, struct checkpoint **lowest,
                                      toll *goal);
void smz_free_checkpoints(struct checkpoint *lowest);

#endif
