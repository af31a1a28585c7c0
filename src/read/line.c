/* One line of text, or one string, as the syntax of plain rows sees it. */
#include "read/grammar.h"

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
        line->kind = smz_survey(stream, line, end);
    } else if (input->row.count >= 2) { /* after so many cells, it must be a row */
        return fail_at(input, line->fault.spot, line->fault.cause);
    }
    line->end = stream_spot(stream);
    return true;
}
