/* The solver that is fed one row at a time. It holds one strip of rows. */
#include "solve/sweep.h"

#include <stdlib.h>

enum { HELD_ROWS = STRIP_ROWS + 1 };

struct snakemaze_solver {
    struct sweep sweep;
    snakemaze_status failure;
    bool finished;
    size_t pushed, held;
    uint8_t strip[];
};

snakemaze_status snakemaze_solver_new(size_t cols, snakemaze_solver **solver) {
    if (!solver) return SNAKEMAZE_BAD_ARGUMENT;
    if (!side_is_valid(cols)) return SNAKEMAZE_BAD_SIZE;
    const struct kernel *kernel = smz_kernel();
    if (!kernel) return SNAKEMAZE_BAD_KERNEL;
    snakemaze_solver *made = malloc(sizeof *made + HELD_ROWS * packed_size(cols) + PACKED_SLACK);
    if (!made) return SNAKEMAZE_NO_MEMORY;
    smz_sweep_init(&made->sweep, kernel, cols);
    made->failure = SNAKEMAZE_OK;
    made->finished = false;
    made->pushed = made->held = 0;
    *solver = made;
    return SNAKEMAZE_OK;
}

/* Settles what it can of the held rows, and keeps the rest. */
static void settle(snakemaze_solver *solver) {
    struct rows rows = {.packed = solver->strip,
                        .count = solver->held,
                        .cols = solver->sweep.cols,
                        .ends_maze = solver->finished};
    size_t settled = 0, stride = packed_size(rows.cols);
    solver->failure =
        smz_sweep_advance(&solver->sweep, &rows, &settled, rows.count - !rows.ends_maze);
    solver->held -= settled;
    memmove(solver->strip, solver->strip + settled * stride, solver->held * stride);
}

snakemaze_status snakemaze_solver_push(snakemaze_solver *solver, const uint8_t *packed_row) {
    if (!solver || !packed_row) return SNAKEMAZE_BAD_ARGUMENT;
    if (solver->failure != SNAKEMAZE_OK) return solver->failure;
    if (solver->finished) return SNAKEMAZE_BAD_ARGUMENT;
    if (solver->pushed == SNAKEMAZE_MAX_SIDE) return solver->failure = SNAKEMAZE_BAD_SIZE;
    if (solver->pushed++ == 0 && packed_blocks_start(packed_row))
        return solver->failure = SNAKEMAZE_BLOCKED_START;
    size_t stride = packed_size(solver->sweep.cols);
    memcpy(solver->strip + solver->held++ * stride, packed_row, stride);
    if (solver->held == HELD_ROWS) settle(solver);
    return solver->failure;
}

snakemaze_status snakemaze_solver_finish(snakemaze_solver *solver, int64_t *moves) {
    if (!solver || !moves) return SNAKEMAZE_BAD_ARGUMENT;
    if (solver->failure != SNAKEMAZE_OK) return solver->failure;
    if (!side_is_valid(solver->pushed)) return SNAKEMAZE_BAD_SIZE;
    solver->finished = true;
    settle(solver);
    if (solver->failure != SNAKEMAZE_OK) return solver->failure;
    *moves = moves_for(solver->pushed, solver->sweep.cols, sweep_goal(&solver->sweep));
    return SNAKEMAZE_OK;
}

void snakemaze_solver_free(snakemaze_solver *solver) {
    if (solver) smz_sweep_release(&solver->sweep);
    free(solver);
}
