/* Mazes as plain rows, with their size lines and titles.
 *
 * A row opens a block, which stays open over blank lines and titles until it is whole or another
 * kind of line comes. That line is held, and taken afresh once the block has become a maze. A block
 * of one row is no maze, and is passed like any other line. Outside words, what is passed
 * must be a title, a header, a size or an answer. */
#include "read/grammar.h"

enum { LONGEST_TITLE = 6 }; /* in words: more make a sentence */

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
    input->context.has_words |= line->words > LONGEST_TITLE;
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

/* For a line that touches the block. */
static bool check_line(struct input *input, const struct block *block, const struct line *line) {
    return !line->fault.cause || !smz_line_is_data(line, block) || blame(input, block, line);
}

static bool check_above(struct input *input, const struct block *block) {
    return !block->above.kind || is_sized(block) ||
           lines_between(&block->above, &block->first) > block->spacing ||
           check_line(input, block, &block->above);
}

static bool fail_size(struct input *input, const struct block *block, struct spot spot,
                      enum cause cause) {
    const struct line *size = &block->above;
    if (!size->fault.cause && size->width == block->first.width) return blame(input, block, size);
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, (int)cause,
                    (unsigned long long)size->start.line, size->size[0], size->size[1]);
}

/* Whether a line that is in no maze is a row, or a broken one, or ends a square of like lines. */
static bool is_stray(const struct plain *plain, const struct line *line) {
    /* A final 0 may end mazes with sizes. */
    if (line->kind == ROW_LINE)
        return line->width > 1 ||
               (plain->last.rows && (!is_sized(&plain->last) || is_sized(&plain->block)));
    return line->kind == TITLE_LINE && smz_title_is_data(line, &plain->above, plain->alike);
}

/* A number that no row follows must be a count or an answer, and not a size or a row. */
static bool check_under_number(struct input *input, const struct line *number,
                               const struct line *line) {
    if (line->kind != NUMBERS_LINE)
        return line->is_art || !line->is_like_row || line->width != number->size[1] ||
               blame(input, NULL, line);
    if (number->is_pair) return fail_at(input, line->start, MAZE_MISSING);
    /* Such as 20 over 11. They may also be a count over a size. */
    bool is_like_row = !number->fault.cause || number->size[0] % 10 == 0 || number->marks > 2;
    if (!is_like_row || line->fault.cause || line->width < 2 || number->marks < line->width ||
        lines_between(number, line))
        return true;
    note_fault(&input->near_miss, number->start, number->fault.cause ? NOT_A_CELL : BLOCKED_START);
    return number->start.line == 1 || is_cell_mark(stream_peek(&input->stream)) ||
           blame(input, NULL, number);
}

/* Takes a line that is in no maze, and fails if it should have been. */
static bool pass_line(struct input *input, struct plain *plain, const struct line *line) {
    struct line *above = &plain->above;
    bool touches = above->kind && lines_between(above, line) == 0,
         has_words = input->context.has_words;
    bool is_plain = plain->last.rows || !input->has_maze;
    plain->alike =
        line->is_like_row * (1 + (touches && above->width == line->width) * plain->alike);
    if (!input->context.is_nested && is_stray(plain, line)) {
        /* Among mazes in brackets, dots only draw a line. */
        if (!has_words &&
            (!line->is_art || (is_plain && (input->has_maze || !line->elides || line->marks > 3))))
            return blame(input, NULL, line);
        note_fault(&input->near_miss, line->fault.spot, line->fault.cause);
        if (!line->elides && (has_words || is_plain))
            smz_note_skip(input, line->start.line, line->start.line + 1);
    } else if (above->kind == NUMBERS_LINE && is_plain && !has_words &&
               !check_under_number(input, above, line)) {
        return false;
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
    if (!check_above(input, block)) return false;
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
    /* A lone row has neighbours to check too, unless it could well be prose. */
    bool is_wide = block->first.width > (input->context.has_words ? 2 : 1) && !block->first.elides;
    bool has_rows = block->rows > 1 || (is_wide && !input->context.is_nested);
    if (touches && has_rows && (after_row || line->is_mostly_cells) &&
        !check_line(input, block, line))
        return false;
    bool is_title = (line->kind == TITLE_LINE || line->kind == TABLE_RULE) &&
                    (block->rows > 1 || is_sized(block));
    if (line->kind == BLANK_LINE ? !is_whole || blanks < block->spacing : is_title && !is_whole)
        return true;
    plain->is_held = true;
    if (block->rows > 1) return end_block(input, plain, line);
    if (has_rows && !check_above(input, block)) return false;
    smz_clear_grid(&input->grid);
    block->rows = 0;
    block->first.fault = (struct fault){TOO_FEW_ROWS, block->first.start};
    plain->above = block->above;
    return pass_line(input, plain, &block->first);
}

/* After mazes with sizes, a last number that cannot be an answer is the size of one more. */
static bool check_end(struct input *input, const struct block *last, const struct line *size) {
    if (size->kind != NUMBERS_LINE || !(size->is_pair ? last->rows : is_sized(last))) return true;
    size_t slides = last->rows + last->first.width - 3, number = size->size[0];
    return (!size->is_pair && number >= slides && (number - slides) % 2 == 0) ||
           fail_here(input, MAZE_MISSING);
}

static bool take_line(struct input *input, struct plain *plain, struct line *line) {
    struct line *above = &plain->above;
    struct block *block = &plain->block;
    /* Under its size, or under a broken row, 10 is a row too. */
    bool is_under_row =
        above->kind == TITLE_LINE && line->width > 1 && !lines_between(above, line) &&
        (above->elides || (above->is_like_row && above->width == line->width && !line->is_art) ||
         (above->has_zero && !above->words && above->longest_run[line->is_art]));
    if (block->rows ? !block->first.is_art : !is_under_row)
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
