#include "read/line.h"

static bool is_separator(int c) {
    return c == ',' || c == ';' || c == '\t' || c == '|';
}

static bool is_cell_mark(int c) {
    return c == '0' || c == '1' || c == '.' || c == '#';
}

/* What lies between two cells. */
struct gap {
    int kind; /* its separator, or ' ' for spaces alone, or 0 for nothing */
    struct fault fault;
};

static int read_gap(struct text *text, struct gap *gap) {
    int c = text_peek(text);
    for (; c == ' ' || is_quote(c) || is_separator(c); c = text_step(text, c)) {
        if (!is_separator(c)) {
            gap->kind = gap->kind ? gap->kind : ' ';
        } else if (!is_separator(gap->kind) || (gap->kind == '\t' && c != '\t')) {
            gap->kind = c;
        } else if (c != '\t' || gap->kind == '\t') {
            note_fault(&gap->fault, text_spot(text), EMPTY_CELL);
        }
    }
    return c;
}

/* Reads cells to the end of the line, or notes the fault that stops it. Separators before the first
 * cell and after the last are a sheet's empty columns. */
static bool read_cells(struct input *input, struct line *line) {
    struct text *text = &input->text;
    struct row *row = &input->row;
    struct gap gap = {0};
    int row_gap = 0;
    bool has_tail = false; /* as in "1.0" */
    row->count = 0;
    for (int c = read_gap(text, &gap); c != '\n' && c != CHAR_END; c = read_gap(text, &gap)) {
        struct spot spot = text_spot(text);
        bool is_art = c == '.' || c == '#';
        if (row->count == 0) line->is_art = is_art;
        if (row->count == 1) row_gap = gap.kind;
        if (row->count > 0) line->fault = gap.fault;
        if (!is_cell_mark(c) || is_art != line->is_art || (has_tail && !gap.kind))
            note_fault(&line->fault, spot, line->is_art ? NOT_AN_ART_CELL : NOT_A_CELL);
        if (row->count > 1 && gap.kind != row_gap) note_fault(&line->fault, spot, MIXED_GAPS);
        if (line->fault.cause) return true;
        if (smz_add_run(input, SNAKEMAZE_MAX_SIDE)) continue;

        bool is_sound = true;
        if (is_art || (row->count > 0 && !gap.kind))
            text_step(text, c);
        else
            is_sound = smz_step_over_digit(text);
        has_tail = text_spot(text).column > spot.column + 1;
        if (!is_sound) note_fault(&line->fault, spot, NOT_A_CELL);
        if (!is_sound) return true;
        if (!smz_add_cell(input, spot, c == '1' || c == '#')) return false;
        gap = (struct gap){0};
    }
    line->fields = line->marks = row->count;
    return true;
}

/* Follows the stretches of a line that could be a row, of digits and of art. */
static void track_runs(struct line *line, size_t runs[2], int c) {
    runs[false] = c == '0' || c == '1' ? runs[false] + 1 : c == '.' ? runs[false] : 0;
    runs[true] = c == '.' || c == '#' ? runs[true] + 1 : 0;
    for (size_t art = 0; art < 2; art++)
        line->longest_run[art] = max_size(line->longest_run[art], runs[art]);
}

/* Tells what a line that is no row is, by a look at its characters. */
static enum line_kind survey(struct text *text, struct line *line) {
    size_t cell_marks = 0, numbers = 0, brackets = 0, runs[2] = {0, 0};
    bool only_numbers = true;
    int before = ' ', c = text_peek(text);
    for (; c != '\n' && c != CHAR_END && text_is_near(text, line->start); c = text_step(text, c)) {
        if (closer_of(c) && c == before) return LINE_OTHER; /* the usual start of a maze */
        bool is_gap = c == ' ' || is_quote(c) || is_separator(c);
        line->marks += !is_gap;
        line->fields += !is_gap && before == ' ';
        cell_marks += is_cell_mark(c);
        if (!is_gap) track_runs(line, runs, c);
        brackets += closer_of(c) || is_closer(c) || c == 0;
        if (is_digit(c)) {
            only_numbers &= is_digit(before) || (++numbers <= 2 && c != '0');
            size_t *number = &line->size[numbers > 1];
            *number = min_size(*number * 10 + (size_t)(c - '0'), 10 * SNAKEMAZE_MAX_SIDE);
        } else {
            only_numbers &= is_gap || (numbers == 1 && (c == 'x' || c == 'X' || c == '*'));
        }
        before = is_gap ? ' ' : c;
    }
    if (numbers == 1) line->size[1] = line->size[0];
    bool is_whole = c == '\n' || c == CHAR_END;
    if (is_whole && only_numbers && numbers > 0) return LINE_NUMBERS;
    if (2 * cell_marks > line->marks && brackets < 2) return LINE_BROKEN;
    return is_whole && brackets == 0 ? LINE_TITLE : LINE_OTHER;
}

bool smz_read_line(struct input *input, struct line *line) {
    struct text *text = &input->text;
    *line = (struct line){.kind = LINE_END, .start = text_spot(text)};
    if (text_peek(text) == CHAR_END) return true;
    if (!read_cells(input, line)) return false;
    line->kind = input->row.count ? LINE_ROW : LINE_BLANK;
    if (line->fault.cause && !text_is_near(text, line->start)) {
        /* After so many cells it must be a row; after only spaces, the rest is not for us. */
        line->kind = LINE_OTHER;
        return input->row.count < 2 || fail_with(input, line->fault);
    }
    if (line->fault.cause) {
        text_rewind(text, line->start);
        line->kind = survey(text, line);
    }
    line->end = text_spot(text);
    if (line->kind == LINE_BROKEN || line->kind == LINE_OTHER)
        text_rewind(text, line->start);
    else if (text_peek(text) == '\n')
        text_step(text, '\n');
    return true;
}
