/* Cells into rows, and rows into a maze or a solver, with the checks that every syntax shares. */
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

bool smz_add_run(struct input *input, size_t limit) {
    struct text *text = &input->text;
    struct row *row = &input->row;
    /* A kernel packs whole bytes, so a run at the second cell takes the first again. */
    size_t again = row->count == 1, first = row->count - again;
    uint64_t span = text_offset(text) - row->previous;
    if (row->count == 0 || first % 8 || span > MAX_PERIOD) return false;
    size_t period = (size_t)span, at = text->at - again * period;
    if (!smz_learn_pattern(&input->pattern, text->buffer + text->at - period, period)) return false;
    size_t count = input->kernel->pack_text(&input->pattern, text->buffer + at,
                                            min_size(limit - first, (text->end - at) / period),
                                            row->packed + first / 8);
    if (count <= again) return false;
    if (again) row->spots[1] = text_spot(text);
    row->count = first + count;
    text->at = at + count * period;
    row->previous = text_offset(text) - period;
    return true;
}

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
    return true;
}

void smz_clear_grid(struct grid *grid) {
    snakemaze_solver_free(grid->solver);
    snakemaze_maze_free(grid->maze);
    *grid = (struct grid){.first.packed = grid->first.packed, .is_solving = grid->is_solving};
}
