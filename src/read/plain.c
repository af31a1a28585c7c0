#include "read/plain.h"

/* The maze being read. */
struct block {
    struct line above, size, first;
    bool has_gaps;
    size_t spacing; /* blank lines after the first row */
};

static bool next_line(struct input *input, struct plain *plain, struct line *line) {
    if (plain->held.kind == LINE_NONE) return smz_read_line(input, line);
    *line = plain->held;
    plain->held.kind = LINE_NONE;
    return true;
}

/* No maze starts with a wall, so a line such as 10 or 101 above one is a number. */
static bool take_as_number(const struct row *row, struct line *line) {
    if (line->kind != LINE_ROW || line->is_art || row->count > 7 || !packed_get(row->packed, 0) ||
        row->previous.column != row->spots[0].column + row->count - 1)
        return false;
    for (size_t i = 0; i < row->count; i++)
        line->size[1] = line->size[0] = line->size[0] * 10 + packed_get(row->packed, i);
    line->kind = LINE_NUMBERS;
    return true;
}

/* Whether a line of text has the shape of the block's rows. */
static bool is_as_wide(const struct line *line, const struct block *block, size_t cols) {
    if (!line->fault.cause) return false;
    if (block->has_gaps) return line->fields == cols && line->marks < 2 * cols;
    return line->fields == 1 && line->marks == cols;
}

static bool is_half_as_wide(const struct line *line, size_t cols) {
    return 2 * line->marks >= cols;
}

static bool fail_size(struct input *input, const struct block *block, struct spot spot,
                      enum cause cause) {
    const struct line *size = &block->size;
    if (!size->fault.cause && size->marks == input->grid.cols)
        return smz_fail(input, SNAKEMAZE_BLOCKED_START, size->start,
                        BLOCKED_START); /* it was a row */
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, (int)cause,
                    (unsigned long long)size->start.line, size->size[0], size->size[1]);
}

/* What separates a row from the next line that matters. */
struct interval {
    size_t blanks, titles;
    struct line first_title;
};

/* Whether the rows so far are a whole maze beyond doubt. */
static bool is_settled(const struct grid *grid, const struct block *block) {
    return grid->rows == (block->size.kind ? block->size.size[0] : grid->cols);
}

/* Reads on to `line`. After a settled maze it stops at the first break: someone may be typing. */
static bool read_interval(struct input *input, const struct block *block, struct interval *interval,
                          struct line *line) {
    interval->blanks = interval->titles = 0;
    while (smz_read_line(input, line)) {
        if (line->kind != LINE_BLANK && line->kind != LINE_TITLE) return true;
        if (line->kind == LINE_BLANK)
            interval->blanks++;
        else if (interval->titles++ == 0)
            interval->first_title = *line;
        if (is_settled(&input->grid, block) &&
            (interval->titles || interval->blanks > block->spacing))
            return true;
    }
    return false;
}

/* Whether the row in `line` belongs to the maze above it. If so, it must fit. */
static bool continues(const struct grid *grid, const struct block *block,
                      const struct interval *interval, const struct line *line) {
    if (line->kind != LINE_ROW) return false;
    bool is_settled_now = is_settled(grid, block);
    if (block->size.kind) return !is_settled_now;
    if (interval->titles) return false;
    if (grid->rows == 1 || interval->blanks == 0) return true;
    return interval->blanks <= block->spacing && (!is_settled_now || line->marks == grid->cols);
}

/* Checks that the line above or below the maze is not one of its rows. */
static bool check_neighbour(struct input *input, const struct block *block,
                            const struct line *line) {
    enum { CHANCE_RUN = 3, SURVEYED_RUN = 256 };
    const struct grid *grid = &input->grid;
    size_t run = line->longest_run[block->first.is_art];
    bool may_be_chance = grid->rows == grid->cols && run <= CHANCE_RUN; /* as in "Case 101" */
    if (run >= min_size(grid->cols, SURVEYED_RUN) && !may_be_chance && line->kind != LINE_NUMBERS)
        return fail_with(input, (struct fault){ROW_SHARES_LINE, line->fault.spot});
    return grid->rows + 1 != grid->cols || !is_as_wide(line, block, grid->cols) ||
           fail_with(input, line->fault);
}

/* Checks that the maze really ends before `line`, and that no row of it has passed for text. */
static bool check_end(struct input *input, const struct plain *plain, const struct block *block,
                      const struct interval *interval, const struct line *line) {
    const struct grid *grid = &input->grid;
    bool touches = interval->blanks + interval->titles == 0;
    bool settled = is_settled(grid, block), same_width = line->marks == grid->cols;
    if (line->kind == LINE_BROKEN && (touches || !settled)) return fail_with(input, line->fault);
    if (block->size.kind) {
        if (!settled) return fail_size(input, block, line->start, FEWER_ROWS_THAN_SIZE);
        if (line->kind == LINE_ROW && same_width && touches)
            return fail_size(input, block, line->start, MORE_ROWS_THAN_SIZE);
        return true;
    }
    const struct line *below = interval->titles ? &interval->first_title : line;
    if (!check_neighbour(input, block, &block->above) || !check_neighbour(input, block, below))
        return false;
    /* Column headings go above a sheet, so the same shape below it is a row. */
    bool must_be_row =
        below->kind == LINE_NUMBERS ? touches : block->has_gaps && below->marks == grid->cols;
    if (must_be_row && is_as_wide(below, block, grid->cols)) return fail_with(input, below->fault);
    if (line->kind == LINE_ROW && same_width && !(interval->blanks && interval->titles))
        return fail_with(input, (struct fault){ONE_OR_TWO, line->start});
    bool stacked_squares = block->spacing && grid->rows % grid->cols == 0;
    if (!settled && (stacked_squares || (plain->follows_square && plain->last_cols == grid->cols)))
        return fail_with(input, (struct fault){ONE_OR_TWO, block->first.start});
    return true;
}

/* A row with no maze around it is a fault beside a plain maze of like width, and else a title. */
static bool note_stray(struct input *input, struct plain *plain, const struct line *line) {
    if (plain->last_cols && (is_half_as_wide(line, plain->last_cols) ||
                             (line->kind == LINE_ROW && line->marks > 1 && !line->is_art)))
        return fail_with(input, line->fault);
    plain->stray = *line;
    note_fault(&input->doubt, line->fault.spot, line->fault.cause);
    return true;
}

/* Checks what came before the maze, once a second row shows that it is one. */
static bool check_start(struct input *input, const struct plain *plain, const struct block *block) {
    const struct line *stray = &plain->stray;
    size_t cols = input->grid.cols;
    if (stray->kind &&
        (stray->start.line + 1 == block->first.start.line || is_half_as_wide(stray, cols)))
        return fail_with(input, stray->fault);
    if (block->size.kind && block->size.size[1] != cols)
        return fail_size(input, block, block->first.end, OTHER_LENGTH_THAN_SIZE);
    return true;
}

/* Reads the maze whose first row is `line`, and holds the line that ends it. */
static bool read_block(struct input *input, struct plain *plain, struct line line) {
    struct grid *grid = &input->grid;
    const struct row *row = &input->row;
    struct block block = {plain->previous, plain->size, line,
                          row->previous.column >= row->spots[0].column + row->count, 0};
    struct interval interval;
    grid->rows = 0;
    do {
        if (line.is_art != block.first.is_art)
            return fail_with(input, (struct fault){MIXED_ROWS, row->spots[0]});
        if (grid->rows == 1) {
            block.spacing = interval.blanks;
            if (line.marks == grid->cols && !check_start(input, plain, &block)) return false;
        }
        if (!smz_add_row(input, line.end) || !read_interval(input, &block, &interval, &line))
            return false;
    } while (continues(grid, &block, &interval, &line));

    if (line.kind != LINE_BROKEN && line.kind != LINE_OTHER) plain->held = line;
    plain->size.kind = LINE_NONE;
    plain->previous = block.first;
    if (grid->rows == 1) {
        grid->rows = 0;
        block.first.fault = (struct fault){TOO_FEW_ROWS, block.first.start};
        if (line.kind == LINE_BROKEN) block.first.fault = line.fault;
        return note_stray(input, plain, &block.first);
    }
    if (!check_end(input, plain, &block, &interval, &line)) return false;
    plain->last_cols = grid->cols;
    plain->follows_square = !block.size.kind && grid->rows == grid->cols;
    plain->stray.kind = LINE_NONE;
    return smz_end_maze(input, line.start);
}

/* Two like numbers that are also rows, such as 101 and 110, may be a maze with a blocked start. */
static bool check_number(struct input *input, const struct plain *plain, const struct line *line) {
    const struct line *above = &plain->previous;
    if (above->kind != LINE_NUMBERS || above->fault.cause || line->fault.cause ||
        above->marks != line->marks || line->marks < 2)
        return true;
    note_fault(&input->doubt, above->start, BLOCKED_START);
    return !plain->last_cols ||
           smz_fail(input, SNAKEMAZE_BLOCKED_START, above->start, BLOCKED_START);
}

bool smz_read_plain(struct input *input, struct plain *plain) {
    struct line line;
    while (!input->grid.is_complete) {
        if (!next_line(input, plain, &line)) return false;
        if (!plain->size.kind || input->row.count != plain->size.size[1])
            take_as_number(&input->row, &line);
        if (line.kind == LINE_ROW) {
            if (!read_block(input, plain, line)) return false;
            if (plain->held.kind == LINE_NONE) return true;
            continue;
        }
        if (line.kind == LINE_NUMBERS) {
            if (!check_number(input, plain, &line)) return false;
            plain->size = line;
            plain->size_may_be_answer = input->maze_count && plain->previous.kind != LINE_BLANK;
        } else if (line.kind != LINE_BLANK || plain->size_may_be_answer) {
            plain->size.kind = LINE_NONE;
        }
        plain->follows_square &= line.kind == LINE_BLANK;
        plain->previous = line;
        if (line.kind == LINE_BROKEN) return note_stray(input, plain, &line);
        if (line.kind == LINE_OTHER || line.kind == LINE_END) return true;
    }
    return true;
}
