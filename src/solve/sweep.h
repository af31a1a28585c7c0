/* The sweep settles tolls row by row. It starts with bit layers, and changes for good to the
 * wavefront when a row's reachable poses outgrow them. */
#ifndef SMZ_SWEEP_H
#define SMZ_SWEEP_H

#include "kernel/kernel.h"
#include "maze/maze.h"

/* The tolls of the last row settled. */
struct sweep {
    const struct kernel *kernel;
    size_t cols;
    struct layers layers;
    toll *storage; /* of `row`; null while the layers are in use */
    struct toll_row row;
};

static inline struct rows rows_of_maze(const snakemaze_maze *maze) {
    return (struct rows){
        .packed = maze->walls, .count = maze->rows, .cols = maze->cols, .ends_maze = true};
}

void smz_sweep_init(struct sweep *sweep, const struct kernel *kernel, size_t cols);
void smz_sweep_release(struct sweep *sweep);

/* Settles rows from *row up to `end`, and moves *row past them. Unless `end` is the end of the
 * maze, fewer than STRIP_ROWS of them may be left for the next call. */
snakemaze_status smz_sweep_advance(struct sweep *sweep, const struct rows *rows, size_t *row,
                                   size_t end);

/* The columns outside which nothing is reachable. */
void smz_sweep_window(const struct sweep *sweep, size_t *first, size_t *end);

/* After the last row of the maze, only the goal's toll is kept. */
toll smz_sweep_toll(const struct sweep *sweep, size_t col, size_t orientation);

static inline toll sweep_goal(const struct sweep *sweep) {
    return smz_sweep_toll(sweep, sweep->cols - 2, HORIZONTAL);
}

#endif
