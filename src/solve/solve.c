/* The answer for a maze that is in memory. */
#include "maze/maze.h"
#include "solve/sweep.h"

static snakemaze_status solve(const struct rows *rows, bool goal_is_blocked, int64_t *moves) {
    const struct kernel *kernel = smz_kernel();
    if (!kernel) return SNAKEMAZE_BAD_KERNEL;
    toll goal = goal_is_blocked ? UNREACHED : 0;
    if (!goal_is_blocked && (rows->cols < FEWEST_PROBED_COLS || !kernel->probe(rows))) {
        struct sweep sweep;
        size_t row = 0;
        smz_sweep_init(&sweep, kernel, rows->cols);
        snakemaze_status status = smz_sweep_advance(&sweep, rows, &row, rows->count);
        goal = sweep_goal(&sweep);
        smz_sweep_release(&sweep);
        if (status != SNAKEMAZE_OK) return status;
    }
    *moves = moves_for(rows->count, rows->cols, goal);
    return SNAKEMAZE_OK;
}

#undef snakemaze_solve_rows
snakemaze_status snakemaze_solve_rows(const int *const *rows, size_t row_count, size_t col_count,
                                      int64_t *moves) {
    snakemaze_status status =
        moves ? check_int_rows(rows, row_count, col_count) : SNAKEMAZE_BAD_ARGUMENT;
    if (status != SNAKEMAZE_OK) return status;
    if (rows[0][0] || rows[0][1]) return SNAKEMAZE_BLOCKED_START;
    const int *goal = rows[row_count - 1] + col_count - 2;
    struct rows source = {.cells = rows, .count = row_count, .cols = col_count, .ends_maze = true};
    return solve(&source, goal[0] || goal[1], moves);
}

snakemaze_status snakemaze_solve(const snakemaze_maze *maze, int64_t *moves) {
    if (!maze || !moves) return SNAKEMAZE_BAD_ARGUMENT;
    if (packed_blocks_start(maze->walls)) return SNAKEMAZE_BLOCKED_START;
    const uint8_t *last = maze_row(maze, maze->rows - 1);
    struct rows source = rows_of_maze(maze);
    return solve(&source, packed_get(last, maze->cols - 2) || packed_get(last, maze->cols - 1),
                 moves);
}
