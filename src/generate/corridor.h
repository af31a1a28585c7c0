/* A corridor from the start to the goal that, taken alone, needs an exact number of rotations.
 * It is a chain of 2x2 blocks, joined by necks that admit only one orientation. */
#ifndef SMZ_CORRIDOR_H
#define SMZ_CORRIDOR_H

#include "generate/random.h"

/* A maze under construction has a byte for each cell. */
enum { CELL_WALL = 1, CELL_PLANTED = 2, CELL_DECOY = 4 };

struct corridor {
    uint8_t *steps;
    size_t count;
    size_t painted, row, col; /* the next step to paint, and where it starts */
};

/* `rotations` must be possible at this size. Returns false if memory ran out. */
bool smz_plan_corridor(struct corridor *corridor, struct random *random, size_t rows, size_t cols,
                       size_t rotations);

/* Adds `mark` to the corridor's cells in `row`, and to some in the next. Rows go in order. */
void smz_paint_corridor(struct corridor *corridor, size_t row, uint8_t *cells, uint8_t *next_cells,
                        uint8_t mark);

#endif
