/* One line of text, or one string, as the syntax of plain rows sees it. */
#include "read/grammar.h"

static bool is_separator(int c) {
    return c == ',' || c == ';' || c == '\t' || c == '|';
}

static bool is_gap(int c) {
    return c == ' ' || is_quote(c) || is_separator(c);
}

static bool is_cell_mark(int c) {
    return c == '0' || c == '1' || c == '.' || c == '#';
}

/* What lies between two cells. */
struct gap {
    int kind; /* its separator, or ' ' for spaces alone, or 0 for nothing */
    size_t separators;
    struct fault fault;
};

static int read_gap(struct stream *stream, struct gap *gap, int end) {
    int c = stream_peek(stream);
    for (; c != end && is_gap(c); c = stream_step(stream, c)) {
        if (!is_separator(c)) {
            gap->kind = gap->kind ? gap->kind : ' ';
        } else if (!is_separator(gap->kind) || (gap->kind == '\t' && c != '\t')) {
            *gap = (struct gap){c, 1, gap->fault};
        } else if (c != '\t' || gap->kind == '\t') {
            note_fault(&gap->fault, stream_spot(stream), EMPTY_CELL);
            gap->separators++;
        }
    }
    return c == end || c == '\n' ? CHAR_END : c;
}

/* Reads cells to the end, or notes the fault that stops it. Separators before the first cell and
 * after the last are a sheet's empty columns. */
static bool read_cells(struct input *input, struct line *line, int end) {
    struct stream *stream = &input->stream;
    struct row *row = &input->row;
    struct gap gap = {0}, indent = {0};
    int row_gap = 0;
    bool has_tail = false; /* as in "1.0" */
    row->count = 0;
    for (int c = read_gap(stream, &indent, end); c != CHAR_END; c = read_gap(stream, &gap, end)) {
        struct spot spot = stream_spot(stream);
        bool is_art = c == '.' || c == '#';
        if (row->count == 0) line->is_art = is_art;
        if (row->count == 1) row_gap = gap.kind;
        line->fault = gap.fault;
        if (!is_cell_mark(c) || is_art != line->is_art || (has_tail && !gap.kind))
            note_fault(&line->fault, spot, line->is_art ? NOT_AN_ART_CELL : NOT_A_CELL);
        if (row->count > 1 && gap.kind != row_gap) note_fault(&line->fault, spot, MIXED_GAPS);
        if (line->fault.cause) return true;
        if (smz_repeat_cells(input, SNAKEMAZE_MAX_SIDE)) continue;
        if (is_art || (row->count > 0 && !gap.kind))
            stream_step(stream, c);
        else if (!smz_step_over_digit(stream))
            note_fault(&line->fault, spot, NOT_A_CELL);
        if (line->fault.cause) return true;
        has_tail = stream_spot(stream).column > spot.column + 1;
        if (!smz_add_cell(input, spot, c == '1' || c == '#')) return false;
        gap = (struct gap){0};
    }
    line->width = line->marks = row->count;
    line->has_gaps = row_gap != 0;
    line->indent = indent.kind == row_gap ? indent.separators : 0;
    return true;
}

/* A line's marks, or its fields. Each item is a hash of its characters. */
struct items {
    size_t count, cells, ascending, kinds; /* kinds of those that are no cell, up to three */
    uint64_t kind[3], last;
};

static void add_item(struct items *items, uint64_t item) {
    bool is_cell = item < 128 && is_cell_mark((int)item), is_new = !is_cell && items->kinds < 3;
    for (size_t i = 0; i < items->kinds; i++) is_new &= items->kind[i] != item;
    if (is_new) items->kind[items->kinds++] = item;
    bool ascends = items->count ? item == items->last + 1 : item == '0' || item == '1';
    items->ascending += ascends && items->ascending == items->count;
    items->cells += is_cell;
    items->count++;
    items->last = item;
}

/* Describes a line that is no row, from the items that its characters make. */
static void describe(struct line *line, const struct items *marks, const struct items *fields) {
    const struct items *items = fields->count > 1 ? fields : marks;
    line->has_gaps = fields->count > 1;
    line->marks = marks->count;
    line->width = items->count;
    line->is_mostly_cells = 2 * marks->cells > marks->count;
    line->counts = items->count > 2 && items->ascending >= min_size(items->count, 9);
    line->is_like_row = (items->kinds < 3 && items->kinds + items->cells < items->count) ||
                        (items->cells > 1 && 2 * items->cells >= items->count);
}

/* Tells what a line that is no row is, by a look at its characters. */
static enum line_kind survey(struct stream *stream, struct line *line, int end) {
    struct items marks = {0}, fields = {0};
    size_t brackets = 0, numbers = 0, runs[2] = {0, 0};
    bool is_size = true, is_numbers = true, is_ruler = true, has_bar = false, has_key = false;
    uint64_t field = 0;
    for (int before = ' ', c = stream_peek(stream);; before = c, c = stream_step(stream, c)) {
        bool is_over =
            c == end || c == '\n' || c == CHAR_END || !stream_is_near(stream, line->start);
        if (field && (is_over || is_gap(c))) add_item(&fields, field);
        if (is_over) break;
        if (closer_of(c) && c == before) return PROSE_LINE; /* the usual start of a maze */
        uint64_t mark = (uint64_t)c + (c == CHAR_LETTER ? marks.count : 0); /* those all differ */
        field = is_gap(c) ? 0 : field * 257 + mark;
        has_bar |= c == '|';
        if (is_gap(c)) continue;
        if (marks.count == brackets)
            line->elides = c == CHAR_ELLIPSIS || smz_stream_starts_with(stream, "...");
        add_item(&marks, mark);
        runs[false] = c == '0' || c == '1' ? runs[false] + 1 : c == '.' ? runs[false] : 0;
        runs[true] = c == '.' || c == '#' ? runs[true] + 1 : 0;
        for (size_t art = 0; art < 2; art++)
            line->longest_run[art] = max_size(line->longest_run[art], runs[art]);
        brackets += closer_of(c) || is_closer(c) || c == 0;
        has_key |= c == ':' || c == '=';
        is_ruler &= c && strchr("-:=_*~+/", c);
        is_numbers &= is_digit(c) || c == '-' || c == '.';
        is_size &= is_digit(c) ? is_digit(before) || (++numbers <= 2 && c != '0')
                               : numbers == 1 && (c == 'x' || c == 'X' || c == '*');
        size_t *side = &line->size[numbers > 1];
        if (is_digit(c)) *side = min_size(*side * 10 + (size_t)(c - '0'), 10 * SNAKEMAZE_MAX_SIDE);
    }
    if (numbers == 1) line->size[1] = line->size[0];
    describe(line, &marks, &fields);
    line->is_mostly_cells &=
        brackets < 2 && !is_size &&
        !(line->is_art && line->longest_run[false] && line->has_gaps); /* "# 1" */
    line->is_like_row |= is_numbers && fields.count > 2;
    line->is_like_row &=
        !is_ruler && !(has_key && line->has_gaps) && !brackets && !line->counts && !is_size;
    if (brackets || !stream_is_near(stream, line->start)) return PROSE_LINE;
    return is_size ? NUMBERS_LINE : is_ruler && has_bar ? TABLE_RULE : TITLE_LINE;
}

bool smz_read_line(struct input *input, struct line *line, int end) {
    struct stream *stream = &input->stream;
    *line = (struct line){.kind = PROSE_LINE, .start = stream_spot(stream)};
    if (!read_cells(input, line, end)) return false;
    if (!line->fault.cause) {
        line->kind = line->width ? ROW_LINE : BLANK_LINE;
        line->is_like_row = line->is_mostly_cells = line->width > 0;
        line->elides = line->is_art && line->width == 3 && !(input->row.packed[0] & 7);
    } else if (stream_is_near(stream, line->start)) {
        stream_rewind(stream, line->start);
        line->kind = survey(stream, line, end);
    } else if (input->row.count >= 2) { /* after so many cells, it must be a row */
        return fail_at(input, line->fault.spot, line->fault.cause);
    }
    line->end = stream_spot(stream);
    return true;
}
