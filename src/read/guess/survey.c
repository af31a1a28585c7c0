/* What a line that is no row looks like. */
#include "read/guess/rules.h"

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
    line->is_one_off = marks->cells + 1 >= marks->count;
    line->counts = items->count > 2 && items->ascending >= min_size(items->count, 9);
    line->is_like_row = (items->kinds < 3 && items->kinds + items->cells < items->count) ||
                        (items->cells > 1 && 2 * items->cells >= items->count);
}

enum line_kind smz_survey(struct stream *stream, struct line *line, int end) {
    struct items marks = {0}, fields = {0};
    size_t brackets = 0, numbers = 0, letters = 0, runs[2] = {0, 0};
    bool is_size = true, is_numbers = true, is_ruler = true, has_bar = false, has_key = false;
    uint64_t field = 0;
    bool is_no_route = smz_stream_starts_with(stream, "-1");
    for (int before = ' ', c = stream_peek(stream);; before = c, c = stream_step(stream, c)) {
        bool is_over =
            c == end || c == '\n' || c == CHAR_END || !stream_is_near(stream, line->start);
        if (field && (is_over || is_gap(c))) add_item(&fields, field);
        if (is_over) break;
        /* Most mazes in brackets begin with [[ or [", and the rest of their line does not matter.
         */
        bool starts_maze = closer_of(before) && (c == before || (c == '"' && marks.count == 1));
        if (starts_maze && !line->has_zero) return PROSE_LINE;
        if (starts_maze) break;
        uint64_t mark = (uint64_t)c + (c == CHAR_LETTER ? marks.count : 0); /* those all differ */
        field = is_gap(c) ? 0 : field * 257 + mark;
        has_bar |= c == '|';
        if (is_gap(c)) continue;
        if (marks.count == brackets)
            line->elides = c == CHAR_ELLIPSIS || smz_stream_starts_with(stream, "...");
        if (marks.count == 1) line->starts_free = mark == marks.last && (c == '0' || c == '.');
        add_item(&marks, mark);
        runs[false] = c == '0' || c == '1' ? runs[false] + 1 : c == '.' ? runs[false] : 0;
        runs[true] = c == '.' || c == '#' ? runs[true] + 1 : 0;
        for (size_t art = 0; art < 2; art++)
            line->longest_run[art] = max_size(line->longest_run[art], runs[art]);
        brackets += closer_of(c) || is_closer(c) || c == 0;
        line->has_zero |= (c == '0' || c == '.') && !is_digit(before);
        letters = is_letter(c) ? 1 + letters * is_letter(before) : 0;
        line->words += c == CHAR_LETTER ? letters % 2 == 0 : letters == 2; /* Chinese has no gaps */
        has_key |= c == ':' || c == '=';
        is_ruler &= c && strchr("-:=_*~+/", c);
        is_numbers &= is_digit(c) || c == '-' || c == '.';
        is_size &= is_digit(c) ? is_digit(before) || (++numbers <= 2 && c != '0')
                               : numbers == 1 && (c == 'x' || c == 'X' || c == '*');
        size_t *side = &line->size[numbers > 1];
        if (is_digit(c)) *side = min_size(*side * 10 + (size_t)(c - '0'), 10 * SNAKEMAZE_MAX_SIDE);
    }
    line->is_pair = is_size && numbers == 2;
    if (numbers == 1) line->size[1] = line->size[0];
    describe(line, &marks, &fields);
    line->is_one_off &= !is_no_route || marks.count > 2;
    line->is_mostly_cells &=
        brackets < 2 && !is_size &&
        !(line->is_art && line->longest_run[false] && line->has_gaps); /* "# 1" */
    line->is_like_row |= is_numbers && fields.count > 2;
    line->is_like_row &=
        !is_ruler && !(has_key && line->has_gaps) && !brackets && !line->counts && !is_size;
    if (brackets || !stream_is_near(stream, line->start)) return PROSE_LINE;
    return is_size ? NUMBERS_LINE : is_ruler && has_bar ? TABLE_RULE : TITLE_LINE;
}
