/* Cells into rows, and rows into a maze or an answer, with the checks that every syntax shares. */
#include "maze/maze.h"
#include "read/input.h"

bool smz_add_cell(struct input *input, struct spot spot, bool wall) {
    struct row *row = &input->row;
    if (row->count == SNAKEMAZE_MAX_SIDE)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, spot, TOO_MANY_COLUMNS, SNAKEMAZE_MAX_SIDE);
    if (row->count < 2) row->spots[row->count] = spot;
    row->previous = spot.offset;
    if (row->count % 8 == 0) row->packed[row->count / 8] = 0;
    packed_set(row->packed, row->count++, wall);
    return true;
}

/* Passes the batch on to the solver or the maze. */
static bool flush(struct input *input) {
    struct grid *grid = &input->grid;
    snakemaze_status status = SNAKEMAZE_OK;
    if (grid->is_solving) {
        if (!grid->solver) status = snakemaze_solver_new(grid->cols, &grid->solver);
        for (size_t i = 0; i < grid->held && status == SNAKEMAZE_OK; i++)
            status = snakemaze_solver_push(grid->solver, grid->batch + i * packed_size(grid->cols));
    } else {
        if (!grid->maze) grid->maze = smz_maze_begin(grid->cols);
        status =
            grid->maze ? smz_maze_append(grid->maze, grid->batch, grid->held) : SNAKEMAZE_NO_MEMORY;
    }
    grid->held = 0;
    return status == SNAKEMAZE_OK || fail_for_memory(input);
}

/* Called at the second row, since one row alone may yet prove to be prose. */
static bool check_first_row(struct input *input) {
    const struct grid *grid = &input->grid;
    if (grid->cols < 2) return smz_fail(input, SNAKEMAZE_BAD_SIZE, grid->start[0], TOO_FEW_COLUMNS);
    return !packed_blocks_start(grid->batch) ||
           smz_fail(input, SNAKEMAZE_BLOCKED_START, grid->start[!packed_get(grid->batch, 0)],
                    BLOCKED_START);
}

bool smz_add_row(struct input *input, struct spot end) {
    struct grid *grid = &input->grid;
    struct row *row = &input->row;
    size_t stride = packed_size(row->count);
    if (grid->rows == 0) {
        memcpy(grid->start, row->spots, sizeof grid->start);
        grid->cols = row->count;
    }
    if (row->count != grid->cols)
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, end, RAGGED_ROWS, grid->rows + 1, row->count,
                        row->count == 1 ? "" : "s", grid->cols);
    if (grid->rows == SNAKEMAZE_MAX_SIDE)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, row->spots[0], TOO_MANY_ROWS,
                        SNAKEMAZE_MAX_SIDE);
    if (grid->rows == 1 && !check_first_row(input)) return false;
    if ((grid->held + 1) * stride > BATCH_BYTES && !flush(input)) return false;
    memcpy(grid->batch + grid->held++ * stride, row->packed, stride);
    grid->rows++;
    row->count = 0;
    return true;
}

bool smz_end_maze(struct input *input, struct spot end) {
    if (input->grid.rows < 2) return smz_fail(input, SNAKEMAZE_BAD_SIZE, end, TOO_FEW_ROWS);
    if (input->stream.failed) return smz_fail(input, SNAKEMAZE_READ_FAILED, NO_SPOT, READ_FAILED);
    input->grid.is_complete = true;
    return true;
}

bool smz_take_maze(struct input *input, snakemaze_maze **maze) {
    if (!flush(input)) return false;
    *maze = input->grid.maze;
    input->grid.maze = NULL;
    return true;
}

bool smz_take_answer(struct input *input, int64_t *moves) {
    struct grid *grid = &input->grid;
    /* A maze that fits in one batch is solved where it lies. */
    const snakemaze_maze whole = {grid->rows, grid->cols, grid->rows, grid->batch};
    if (grid->solver && !flush(input)) return false;
    snakemaze_status status = grid->solver ? snakemaze_solver_finish(grid->solver, moves)
                                           : snakemaze_solve(&whole, moves);
    return status == SNAKEMAZE_OK || fail_for_memory(input);
}

void smz_clear_grid(struct grid *grid) {
    snakemaze_solver_free(grid->solver);
    snakemaze_maze_free(grid->maze);
    grid->solver = NULL;
    grid->maze = NULL;
    grid->rows = grid->cols = grid->held = 0;
    grid->is_complete = false;
}
