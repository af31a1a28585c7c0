/* Rows into a maze or a solver, with the checks that every syntax shares. */
#include "maze/maze.h"
#include "read/input.h"

static bool store(struct input *input, const uint8_t *packed) {
    struct grid *grid = &input->grid;
    snakemaze_status status = grid->is_solving ? snakemaze_solver_push(grid->solver, packed)
                                               : smz_maze_append(grid->maze, packed);
    return status == SNAKEMAZE_OK || fail_for_memory(input);
}

/* Called at the second row, when the first is known to be a maze's. */
static bool begin(struct input *input) {
    struct grid *grid = &input->grid;
    const struct row *first = &grid->first;
    if (grid->cols < 2)
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, first->spots[0], TOO_FEW_COLUMNS);
    if (packed_blocks_start(first->packed))
        return smz_fail(input, SNAKEMAZE_BLOCKED_START, first->spots[!packed_get(first->packed, 0)],
                        BLOCKED_START);
    bool made = grid->is_solving ? snakemaze_solver_new(grid->cols, &grid->solver) == SNAKEMAZE_OK
                                 : (grid->maze = smz_maze_begin(grid->cols)) != NULL;
    return made ? store(input, first->packed) : fail_for_memory(input);
}

bool smz_add_row(struct input *input, struct spot end) {
    struct grid *grid = &input->grid;
    struct row *row = &input->row;
    if (grid->rows == 0) {
        uint8_t *spare = grid->first.packed;
        grid->first = *row;
        grid->cols = row->count;
        row->packed = spare;
    } else if (row->count != grid->cols) {
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, end, RAGGED_ROWS, grid->rows + 1, row->count,
                        row->count == 1 ? "" : "s", grid->cols);
    } else if (grid->rows == SNAKEMAZE_MAX_SIDE) {
        return smz_fail(input, SNAKEMAZE_BAD_SIZE, row->spots[0], TOO_MANY_ROWS,
                        SNAKEMAZE_MAX_SIDE);
    } else if ((grid->rows == 1 && !begin(input)) || !store(input, row->packed)) {
        return false;
    }
    grid->rows++;
    row->count = 0;
    return true;
}

bool smz_end_maze(struct input *input, struct spot end) {
    if (input->grid.rows < 2) return smz_fail(input, SNAKEMAZE_BAD_SIZE, end, TOO_FEW_ROWS);
    if (input->text.failed) return smz_fail(input, SNAKEMAZE_READ_FAILED, NO_SPOT, READ_FAILED);
    input->grid.is_complete = true;
    input->maze_count++;
    return true;
}
