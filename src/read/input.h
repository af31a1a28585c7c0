/* What every syntax works with: the text, the row being read, and the maze that takes the rows.
 * A function here that returns false has recorded a failure. */
#ifndef SMZ_INPUT_H
#define SMZ_INPUT_H

#include "kernel/kernel.h"
#include "read/fault.h"

enum { ROW_BYTES = SNAKEMAZE_MAX_SIDE / 8 };

struct row {
    uint8_t *packed;
    size_t count;
    struct spot spots[2]; /* of the first two cells, where the snake starts */
    struct spot previous; /* of the last cell that was read singly */
};

/* The maze being read. Its first row is held back, since one row may yet prove to be prose. */
struct grid {
    size_t rows, cols;
    struct row first;
    bool is_complete;
    bool is_solving; /* whether rows go to `solver` or to `maze` */
    snakemaze_solver *solver;
    snakemaze_maze *maze;
};

struct input {
    const struct kernel *kernel;
    struct row row;
    struct grid grid;
    struct pattern pattern;
    uint64_t maze_count;
    bool is_binary;
    struct fault doubt; /* why something was not taken for a maze, in case nothing is */
    struct failure failure;
    struct text text;
};

#define NO_SPOT ((struct spot){0})

/* fault.c */

/* The values are for the cause's format. */
bool smz_fail(struct input *input, snakemaze_status status, struct spot spot, int cause, ...);

static inline bool fail_with(struct input *input, struct fault fault) {
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, fault.spot, (int)fault.cause);
}

static inline bool fail_here(struct input *input, enum cause cause) {
    return fail_with(input, (struct fault){cause, text_spot(&input->text)});
}

static inline bool fail_for_memory(struct input *input) {
    return smz_fail(input, SNAKEMAZE_NO_MEMORY, NO_SPOT, NO_MEMORY);
}

/* cells.c */

/* At a 0 or 1, steps over it and any tail such as ".000e+00". Returns whether the tail is sound. */
bool smz_step_over_digit(struct text *text);

/* Adds the cell that began at `spot`. */
bool smz_add_cell(struct input *input, struct spot spot, bool wall);

/* At the start of a cell, takes in bulk whatever repeats the spelling of the last cell and its gap,
 * up to `limit` cells in the row. Returns whether it took any; the cursor is then after a gap. */
bool smz_add_run(struct input *input, size_t limit);

/* grid.c */

/* Moves the row, which ended at `end`, to the grid. */
bool smz_add_row(struct input *input, struct spot end);
bool smz_end_maze(struct input *input, struct spot end);

#endif
