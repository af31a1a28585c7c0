/* Mazes as plain rows, with their size lines and titles.
 *
 * A row opens a block, which stays open over blank lines and titles until it is whole or another
 * kind of line comes. That line is held, and taken afresh once the block has become a maze. A block
 * of one row is no maze, and is passed like any other line. The lines that are passed are
 * remembered, in case a block that comes later shows one of them to be its row. */
#include "read/grammar.h"

/* No maze starts with a wall, so a first row such as 10 is a number, and one of # is a comment. */
static void demote_walled_row(const struct row *row, struct line *line, bool may_be_number) {
    if (line->kind != ROW_LINE || !packed_get(row->packed, 0)) return;
    size_t walls = 0, number = 0;
    for (size_t i = 0; i < row->count; i++) {
        walls += packed_get(row->packed, i);
        number = number * 10 + packed_get(row->packed, i);
    }
    if (line->is_art ? walls < row->count : !may_be_number || line->has_gaps || row->count > 7)
        return;
    line->kind = line->is_art ? TITLE_LINE : NUMBERS_LINE;
    line->fault = (struct fault){line->is_art ? BLOCKED_START : NO_CAUSE, line->start};
    line->size[1] = line->size[0] = number;
    line->is_like_row = row->count > 1;
    line->is_mostly_cells = false;
}

/* Reads a line and steps past it, unless it is prose. A title may label the next maze. */
static bool read_and_pass_line(struct input *input, struct line *line) {
    struct stream *stream = &input->stream;
    bool is_end = stream_peek(stream) == CHAR_END;
    if (!smz_read_line(input, line, '\n')) return false;
    if (is_end) line->kind = END_OF_INPUT;
    if (line->kind >= TITLE_LINE)
        stream_rewind(stream, line->start);
    else if (stream_peek(stream) == '\n')
        stream_step(stream, '\n');
    for (bool goes_on = line->kind == TITLE_LINE; goes_on;) {
        goes_on = smz_next_token(stream, &input->scanner)->kind > TOKEN_END;
        smz_follow_context(&input->context, stream, &input->scanner);
    }
    return true;
}

static uint64_t lines_between(const struct line *above, const struct line *below) {
    return below->start.line - above->start.line - 1;
}

static bool is_sized(const struct block *block) {
    return block->above.kind == NUMBERS_LINE;
}

/* Whether the rows so far are a whole maze beyond doubt. */
static bool is_whole_maze(const struct block *block) {
    return block->rows == (is_sized(block) ? block->above.size[0] : block->first.width);
}

/* Fails for a line that is meant as a row. If it has no fault, it was taken for a number. */
static bool blame(struct input *input, const struct block *block, const struct line *line) {
    if (!line->fault.cause)
        return smz_fail(input, SNAKEMAZE_BLOCKED_START, line->start, BLOCKED_START);
    if (line->elides && !line->is_mostly_cells) return fail_at(input, line->start, ELIDED);
    bool shares = block && holds_row(line, block) && !line->is_mostly_cells;
    enum cause cause = line->fault.cause;
    if (block && block->first.is_art && cause == NOT_A_CELL) cause = NOT_AN_ART_CELL;
    if (block && !block->first.is_art && cause == BLOCKED_START) cause = MIXED_ROWS;
    return fail_at(input, line->fault.spot, shares ? ROW_SHARES_LINE : cause);
}

static bool check_line(struct input *input, const struct block *block, const struct line *line,
                       bool touches) {
    return !line->kind || !line->fault.cause || !smz_line_is_data(line, block, touches) ||
           blame(input, block, line);
}

static bool fail_size(struct input *input, const struct block *block, struct spot spot,
                      enum cause cause) {
    const struct line *size = &block->above;
    if (!size->fault.cause && size->width == block->first.width) return blame(input, block, size);
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, (int)cause,
                    (unsigned long long)size->start.line, size->size[0], size->size[1]);
}

/* Takes a line that is in no maze, and fails if it should have been. */
static bool pass_line(struct input *input, struct plain *plain, const struct line *line) {
    struct line *above = &plain->above;
    bool touches = above->kind && lines_between(above, line) == 0;
    bool is_alike = touches && above->width == line->width && line->width > 1;
    if (is_alike && above->kind == NUMBERS_LINE && line->kind == NUMBERS_LINE &&
        !above->fault.cause && !line->fault.cause) {
        note_fault(&input->near_miss, above->start, BLOCKED_START); /* as 101 and 110 */
        if (plain->last.rows) return blame(input, NULL, above);
    }
    if (!input->context.is_nested && (line->is_mostly_cells || line->is_like_row || line->elides)) {
        const struct line *like_row = &plain->like_row;
        plain->alike = 1 + is_alike * plain->alike;
        if (like_row->kind && smz_two_lines_are_data(like_row, line, plain->alike))
            return blame(input, NULL,
                         like_row->kind == ROW_LINE || !like_row->fault.cause ? line : like_row);
        plain->like_row = *line;
    }
    if (line->is_mostly_cells && !input->context.is_nested) {
        /* A lone row begins a maze that is cut off, unless it is a final 0 after sized ones. */
        bool is_cut = line->kind == ROW_LINE && line->is_art == plain->last.first.is_art &&
                      (line->width > 1 || !is_sized(&plain->last) || is_sized(&plain->block));
        if (plain->last.rows && !check_line(input, &plain->last, line, is_cut)) return false;
        plain->stray = *line;
        note_fault(&input->near_miss, line->fault.spot, line->fault.cause);
    }
    plain->may_be_answer = input->has_maze && (touches || !above->kind);
    *above = *line;
    return true;
}

static bool add_block_row(struct input *input, struct plain *plain, const struct line *line) {
    struct block *block = &plain->block;
    if (block->rows == 0) *block = (struct block){plain->above, *line};
    if (block->rows == 1) block->spacing = (size_t)lines_between(&plain->above, line);
    if (line->is_art != block->first.is_art) return fail_at(input, input->row.spots[0], MIXED_ROWS);
    bool fits = block->rows++ > 0 && line->width == block->first.width;
    if (fits && line->indent != block->first.indent)
        return fail_at(input, input->row.spots[0], SHIFTED_ROW);
    if (fits && is_sized(block) && block->above.size[1] != line->width)
        return fail_size(input, block, block->first.end, OTHER_LENGTH_THAN_SIZE);
    bool touches = fits && lines_between(&plain->above, line) == 0;
    plain->above = *line;
    plain->has_blank = false;
    if (!smz_add_row(input, line->end)) return false;
    /* A row that touches the one above is the block's whatever its cells, up to the given size. */
    size_t limit = is_sized(block) ? block->above.size[0] - block->rows : SIZE_MAX;
    size_t repeats = touches && line->width > 1 ? smz_repeat_rows(input, line->start, limit) : 0;
    block->rows += repeats;
    plain->above.start.line += repeats;
    return true;
}

/* Checks that the block really ends before `line`, and that no row of it has passed for text. */
static bool end_block(struct input *input, struct plain *plain, const struct line *line) {
    struct block *block = &plain->block, *last = &plain->last;
    size_t cols = block->first.width;
    bool after_title = plain->above.kind != ROW_LINE,
         is_next_row = line->kind == ROW_LINE && line->width == cols;
    if (!check_line(input, block, &plain->stray, false) ||
        (!is_sized(block) &&
         !check_line(input, block, &block->above,
                     lines_between(&block->above, &block->first) <= block->spacing)))
        return false;
    if (is_sized(block) && !is_whole_maze(block))
        return fail_size(input, block, line->start, FEWER_ROWS_THAN_SIZE);
    if (is_sized(block) && is_next_row)
        return fail_size(input, block, line->start, MORE_ROWS_THAN_SIZE);
    if (is_next_row && !(after_title && plain->has_blank))
        return fail_at(input, line->start, ONE_OR_TWO);
    bool follows_square = block->above.kind == ROW_LINE && last->rows == cols &&
                          last->first.width == cols && !is_sized(last);
    if (!is_whole_maze(block) && (follows_square || (block->spacing && block->rows % cols == 0)))
        return fail_at(input, block->first.start, ONE_OR_TWO);
    *last = *block;
    block->rows = 0;
    plain->stray.kind = plain->like_row.kind = NO_LINE;
    return smz_end_maze(input, line->start);
}

/* Takes the line into the open block, or ends the block and holds the line, or neither. After a
 * whole maze it stops at the first break: someone may be typing. */
static bool follow_block(struct input *input, struct plain *plain, struct line *line) {
    struct block *block = &plain->block;
    uint64_t blanks = lines_between(&plain->above, line);
    bool is_whole = is_whole_maze(block), after_row = plain->above.kind == ROW_LINE;
    bool is_spaced = blanks <= block->spacing && (!is_whole || line->width == block->first.width);
    if (line->kind == ROW_LINE &&
        (is_sized(block) ? !is_whole : after_row && (block->rows == 1 || !blanks || is_spaced)))
        return add_block_row(input, plain, line);
    bool touches = line->kind == NUMBERS_LINE ? !blanks : !is_whole || blanks <= block->spacing;
    if (block->rows > 1 && (after_row || line->is_mostly_cells) &&
        !check_line(input, block, line, touches))
        return false;
    bool is_title = (line->kind == TITLE_LINE || line->kind == TABLE_RULE) &&
                    (block->rows > 1 || is_sized(block));
    if (line->kind == BLANK_LINE ? !is_whole || blanks < block->spacing : is_title && !is_whole)
        return true;
    plain->is_held = true;
    if (block->rows > 1) return end_block(input, plain, line);
    if (is_sized(block) && block->above.size[1] == block->first.width && block->first.width > 1 &&
        line->kind == END_OF_INPUT)
        return fail_size(input, block, line->start, FEWER_ROWS_THAN_SIZE);
    smz_clear_grid(&input->grid);
    block->rows = 0;
    block->first.fault = line->is_mostly_cells && line->fault.cause
                             ? line->fault
                             : (struct fault){TOO_FEW_ROWS, block->first.start};
    plain->above = block->above;
    return pass_line(input, plain, &block->first);
}

/* After mazes with sizes, a last number that cannot be an answer is the size of one more. */
static bool check_end(struct input *input, const struct block *last, const struct line *size) {
    if (!is_sized(last) || size->kind != NUMBERS_LINE) return true;
    size_t slides = last->rows + last->first.width - 3, number = size->size[0];
    return (!size->has_gaps && number >= slides && (number - slides) % 2 == 0) ||
           fail_here(input, MAZE_MISSING);
}

static bool take_line(struct input *input, struct plain *plain, struct line *line) {
    struct line *above = &plain->above;
    struct block *block = &plain->block;
    if (!block->rows || !block->first.is_art)
        demote_walled_row(&input->row, line,
                          !block->rows &&
                              (above->kind != NUMBERS_LINE || line->width != above->size[1]));
    if (line->kind == TABLE_RULE && block->rows <= 1 && above->kind && above->has_gaps) {
        above->start.line++; /* so that the next row touches what is above the rule */
        if (!block->rows) above->kind = TABLE_RULE;
        return true;
    }
    if (block->rows && !follow_block(input, plain, line)) return false;
    if (plain->is_held || (block->rows && line->kind == ROW_LINE)) return true;
    if (line->kind == ROW_LINE) return add_block_row(input, plain, line);
    if (line->kind == END_OF_INPUT) return check_end(input, &plain->last, above);
    if (line->kind != BLANK_LINE) return pass_line(input, plain, line);
    if (above->kind == NUMBERS_LINE && plain->may_be_answer) above->kind = TITLE_LINE;
    plain->has_blank = true;
    return true;
}

bool smz_read_plain(struct input *input, struct plain *plain) {
    struct line *line = &plain->line;
    /* A file of small mazes in JSON would spend a fifth of its time here. */
    if (!plain->is_held && !plain->above.kind && smz_stream_starts_with(&input->stream, "[["))
        return true;
    do {
        if (!plain->is_held && !read_and_pass_line(input, line)) return false;
        plain->is_held = false;
        if (line->kind == ROW_LINE && plain->block.rows == 1) context_after_maze(&input->context);
        if (!take_line(input, plain, line)) return false;
    } while (!input->grid.is_complete &&
             (plain->is_held || (line->kind != PROSE_LINE && line->kind != END_OF_INPUT)));
    return true;
}
