/* The sweep settles scores row by row. It starts with bit layers, and changes for good to the
 * wavefront when a row's reachable poses outgrow them. */
#ifndef SMZ_SWEEP_H
#define SMZ_SWEEP_H

#include "kernel/kernel.h"
#include "maze/maze.h"

/* The scores of the last row settled. */
struct sweep {
    const struct kernel *kernel;
    size_t cols;
    struct layers layers;
    score *storage; /* of `row`; null while the layers are in use */
    struct score_row row;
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

/* After the last row of the maze, only the goal's score is kept. */
score smz_sweep_score(const struct sweep *sweep, size_t col, size_t orientation);

static inline score sweep_goal(const struct sweep *sweep) {
    return smz_sweep_score(sweep, sweep->cols - 2, HORIZONTAL);
}

#endif
