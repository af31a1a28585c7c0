/* Guesses at what is meant as a maze. A wrong "no" ends in an error, or among words in a note.
 *
 * Something is "in text" unless it has its line to itself, or follows a name such as "grid =". An
 * "article" is all that follows a maze labelled "Input:", but for what has that label too. */
#include "read/guess/rules.h"

static bool is_about(size_t width, size_t other) {
    return width == other || (width > 2 && width + 1 >= other && width <= other + 1);
}

bool smz_list_is_data(const struct list *list, const struct literal *literal) {
    bool is_early = !literal->is_maze, after_word = list->before.kind == TOKEN_WORD;
    bool is_named = after_word && list->opener.is_glued;
    bool is_unlike = literal->rows && list->closer != literal->row_closer;
    bool is_key = is_quote(list->closer) && list->next == ':';
    bool is_field = list->before.kind == TOKEN_KEY &&
                    literal->item_fault.spot.offset < list->before.spot.offset &&
                    (list->items == 2 || literal->fault.cause);
    bool in_sentence = is_early && after_word && (!is_named || list->before.c == CHAR_LETTER);
    if (list->is_doubled) return true;
    /* A position among rows in other brackets, or in a sentence: `from (0, 1)` */
    if (is_position(list) && (is_unlike || in_sentence)) return false;
    /* A field or a statement, before any maze: `"start": [0, 0]`, `{0,0,1};` */
    if (is_early && (is_field || is_key || (list->next == ';' && list->gap != ';'))) return false;
    /* A label, an index or a type: `Row [2]:` */
    bool is_label = list->next == ':' || list->next == '=' || (is_named && list->items < 2) ||
                    (list->items == 0 && is_letter(list->next));
    return is_mostly_cells(list) || !(is_label || is_unlike);
}

/* Rows of anything: `[[no,no],[no,yes]]` */
static bool is_table(const struct literal *literal) {
    return literal->first.is_doubled && literal->first.items > 1 && literal->lists > 1;
}

bool smz_literal_is_maze(const struct literal *literal) {
    const struct list *first = &literal->first;
    /* A doubled bracket, and then two numbers or one 0: `[[0,2]` */
    if (first->is_doubled && (first->numbers > 1 || (first->items == 1 && first->starts_free)))
        return true;
    /* A good row, and then another or the input's end: `[(0,0,0), (0,O,0)]` */
    if (literal->good_rows && (literal->rows > 1 || (literal->is_cut_off && !is_position(first))))
        return true;
    /* Outside words, a table or a good string among other items: `["SS#", "...", "#EE"]` */
    if (!literal->surroundings.has_words &&
        (is_table(literal) ||
         (literal->good_rows && literal->fault.cause && is_quote(first->closer))))
        return true;
    /* A first row of three or more cells, left open: `[(0,0,0` */
    return first->fault.cause == QUOTE_NEVER_CLOSED ||
           (first->fault.cause == ROW_NEVER_CLOSED &&
            first->end.spot.line > first->opener.spot.line);
}

bool smz_maze_is_excused(const struct literal *literal, bool has_error) {
    const struct list *first = &literal->first;
    const struct surroundings *around = &literal->surroundings;
    bool in_text = around->place == PLACE_IN_TEXT, is_two_wide = first->items == 2;
    bool are_positions = is_two_wide && !literal->has_repeated_start && !has_error;
    /* An article's directions, or code that builds rows: `d = [(0,1), (1,0)]`, `[[0] * n …` */
    if (around->in_article && has_error && (in_text || (first->items == 1 && first->next == '*')))
        return true;
    /* An article's positions, in text or round: `((0, 0), (0, 1))` */
    if (around->in_article && are_positions &&
        (in_text || (is_position(first) && around->place == PLACE_ALONE)))
        return true;
    /* Strings in text, after a maze that had none, or that are numbers: `ids = ["10", "11"]` */
    return in_text && is_quote(first->closer) &&
           (around->follows_other_maze ||
            (has_error ? is_two_wide || !first->starts_free : are_positions && first->gap));
}

bool smz_could_be_maze(const struct literal *literal) {
    const struct list *first = &literal->first;
    if (is_quote(first->closer)) return literal->is_maze || (literal->rows && literal->fault.cause);
    return literal->rows > 1 || is_table(literal) ||
           (first->is_doubled && literal->rows && literal->fault.cause);
}

bool smz_line_is_data(const struct line *line, const struct block *block) {
    const struct line *row = &block->first;
    size_t cols = row->width;
    bool is_below = line->start.line > row->start.line, is_number = line->kind == NUMBERS_LINE;
    /* The columns' numbers are a header. One too few mean that the first column is an index. */
    if (line->counts && line->width + 1 == cols) return true;
    if (line->counts && line->width == cols && !is_below) return false;
    /* Mostly cells, and not the start of a maze in brackets: `00x0` */
    if (line->is_mostly_cells && (line->kind != PROSE_LINE || line->marks <= 2 * cols + 1))
        return true;
    if (block->above.kind == NUMBERS_LINE) return false; /* the size vouches for the rows */
    /* One slip from a row, and no label such as #1: `1,,1` */
    if (line->is_one_off && line->longest_run[row->is_art] &&
        line->marks + line->has_gaps >= cols && (is_below || line->has_zero))
        return true;
    /* As wide, and it would make the maze square, or is single marks below it: `xxx`, `a b c` */
    if (line->width == cols && line->has_gaps == row->has_gaps && line->marks < 2 * cols &&
        ((block->rows + 1 == cols && line->kind != TABLE_RULE) ||
         (is_below && (line->has_gaps ? line->marks == cols : is_number))))
        return true;
    /* It stands for rows, holds one or is like one: `…`, `Input: 0 0 0`, `SS..` */
    return line->elides || (holds_row(line, block) && !is_number) ||
           (is_about(line->width, cols) && line->is_like_row);
}

bool smz_title_is_data(const struct line *line, const struct line *above, size_t alike) {
    /* It ends a square, or is one of two with cells that are no banner of #: `x o x`, `S0S0` */
    bool has_cells = (line->is_mostly_cells || above->is_mostly_cells) &&
                     line->fault.cause != BLOCKED_START && above->fault.cause != BLOCKED_START;
    if (line->width > 2 && (alike == line->width || (alike > 1 && has_cells))) return true;
    /* A row with other values, or two rows run together: `0 2 3`, `00x00` */
    return line->has_zero && !line->words && !line->counts &&
           (alike > !line->has_gaps ||
            (line->starts_free && line->is_mostly_cells && line->marks + line->has_gaps > 4));
}
