#include "solve/checkpoints.h"
#include "solve/sweep.h"

#include <stdlib.h>

static snakemaze_status save(const struct sweep *sweep, size_t row, struct checkpoint **lowest) {
    size_t first = 0, end = 0;
    smz_sweep_window(sweep, &first, &end);
    struct checkpoint *saved = malloc(sizeof *saved + (end - first) * sizeof *saved->tolls);
    if (!saved) return SNAKEMAZE_NO_MEMORY;
    *saved = (struct checkpoint){*lowest, row, first, end};
    for (size_t col = first; col < end; col++)
        for (size_t o = 0; o < ORIENTATIONS; o++)
            saved->tolls[col - first][o] = smz_sweep_toll(sweep, col, o);
    *lowest = saved;
    return SNAKEMAZE_OK;
}

snakemaze_status smz_take_checkpoints(const snakemaze_maze *maze, struct checkpoint **lowest,
                                      toll *goal) {
    struct rows rows = rows_of_maze(maze);
    struct sweep sweep;
    smz_sweep_init(&sweep, smz_kernel(), maze->cols);
    snakemaze_status status = SNAKEMAZE_OK;
    for (size_t row = 0; status == SNAKEMAZE_OK && row < maze->rows;) {
        if (row > 0) status = save(&sweep, row - 1, lowest);
        /* The wavefront settles whole strips, so a band grows until it holds one. */
        for (size_t top = row, end = row; status == SNAKEMAZE_OK && row == top;) {
            end = min_size(end + BAND_ROWS, maze->rows);
            status = smz_sweep_advance(&sweep, &rows, &row, end);
        }
    }
    *goal = sweep_goal(&sweep);
    smz_sweep_release(&sweep);
    return status;
}

void smz_free_checkpoints(struct checkpoint *lowest) {
    while (lowest) {
        struct checkpoint *above = lowest->above;
        free(lowest);
        lowest = above;
    }
}
