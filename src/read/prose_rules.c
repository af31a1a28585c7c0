/* What is data, and what is prose. The first rule that fits decides. The comment on each is its
 * line of the table in docs/input.md, and a test keeps the two alike. */
#include "read/prose_rules.h"

enum { PROSE, DATA };

struct rule {
    bool is_data, fits;
};

static bool decide(const struct rule *rule) {
    while (!rule->fits) rule++;
    return rule->is_data;
}

static bool is_about(size_t width, size_t other) {
    return width == other || (width > 2 && width + 1 >= other && width <= other + 1);
}

bool smz_list_is_data(const struct list *list, const struct literal *literal) {
    bool is_early = !literal->is_maze, after_word = list->before.kind == TOKEN_WORD;
    bool is_named = after_word && list->opener.is_glued;
    bool is_label = list->next == ':' || list->next == '=' || (is_named && list->items < 2) ||
                    (list->items == 0 && is_letter(list->next));
    bool is_unlike = literal->rows && list->closer != literal->row_closer;
    bool is_key = is_quote(list->closer) && list->next == ':';
    bool is_field = list->before.kind == TOKEN_KEY && (list->items == 2 || literal->fault.cause);
    return decide((const struct rule[]){
        /* It comes first after a bracket like its own: `[[0,0]` */
        {DATA, list->is_doubled},
        /* It is a position among rows in other brackets: `[0,0,0] (0, 1)` */
        {PROSE, is_position(list) && is_unlike},
        /* It is a position in a sentence, before any maze: `from (0, 1)` */
        {PROSE, is_early && is_position(list) && after_word &&
                    (!is_named || list->before.c == CHAR_LETTER)},
        /* It is a field or a statement, before any maze: `"start": [0, 0]`, `{0,0,1};` */
        {PROSE, is_early && (is_field || is_key || (list->next == ';' && list->gap != ';'))},
        /* It is mostly cells: `[0,O,0]` */
        {DATA, is_mostly_cells(list)},
        /* It is a label, an index or a type, or has other brackets than the rows: `Row [2]:` */
        {PROSE, is_label || is_unlike},
        /* Any other list in a literal */
        {DATA, true}});
}

bool smz_literal_is_data(const struct literal *literal) {
    const struct list *first = &literal->first;
    const struct standing *standing = &literal->standing;
    bool in_text = standing->place == PLACE_IN_TEXT, is_two_wide = first->items == 2;
    bool in_article = literal->is_over && standing->in_article;
    bool are_positions = is_two_wide && !literal->repeats_start && !literal->is_bad;
    bool is_text_of_strings = literal->is_over && in_text && is_quote(first->closer);
    bool is_left_open =
        first->fault.cause == QUOTE_NEVER_CLOSED ||
        (first->fault.cause == ROW_NEVER_CLOSED && first->end.spot.line > first->opener.spot.line);
    return decide((const struct rule[]){
        /* It is in an article, is bad, and is in text or builds rows: `d = [(0,1), (1,0)]` */
        {PROSE,
         in_article && literal->is_bad && (in_text || (first->items == 1 && first->next == '*'))},
        /* It is in an article, and is different positions, in text or round: `((0, 0), (0, 1))` */
        {PROSE, in_article && are_positions &&
                    (in_text || (is_position(first) && standing->place == PLACE_ALONE))},
        /* It is strings in text, after a maze that was not: `print("..", "..")` */
        {PROSE, is_text_of_strings && standing->follows_other_maze},
        /* It is strings in text, and they are positions or numbers: `ids = ["10", "11"]` */
        {PROSE, is_text_of_strings && (literal->is_bad ? is_two_wide || !first->starts_free
                                                       : are_positions && first->gap)},
        /* It is not in text, and has a good string among other items: `["SS#", "...", "#EE"]` */
        {DATA, !in_text && literal->good_rows && literal->fault.cause && is_quote(first->closer)},
        /* It opens with a doubled bracket, and then two numbers or one 0: `[[0,2]` */
        {DATA,
         first->is_doubled && (first->numbers > 1 || (first->items == 1 && first->starts_free))},
        /* It has a good row, and then another or the input's end: `[(0,0,0), (0,O,0)]` */
        {DATA,
         literal->good_rows && (literal->rows > 1 || (literal->is_cut_off && !is_position(first)))},
        /* Its first row is three or more cells, and is left open: `[(0,0,0` */
        {DATA, is_left_open},
        /* It is a table that is not in text: `grid = [[S,T],[a,b]]` */
        {DATA, literal->is_table && !in_text},
        /* It is a table with a doubled bracket and a start of like items: `[[no,no],[no,yes]]` */
        {DATA, literal->is_table && first->is_doubled && first->starts_alike},
        /* Any other literal */
        {PROSE, true}});
}

bool smz_loose_list_is_data(const struct list *list, struct standing standing,
                            size_t width_beside) {
    uint64_t lines = list->end.spot.line - list->opener.spot.line;
    bool is_row = !list->fault.cause && list->cells > 2;
    return decide((const struct rule[]){
        /* It is in an article's text: `dx = [0, 1, 0], [1, 0, 0]` */
        {PROSE, standing.in_article && standing.place == PLACE_IN_TEXT},
        /* It is four or more cells, separated in two ways: `[0 0; 0 0]` */
        {DATA, list->cells >= 4 && list->cells == list->items && list->fault.cause == MIXED_GAPS},
        /* It is not in text, and is several lines of several cells */
        {DATA, is_row && standing.place != PLACE_IN_TEXT && lines > 1 && list->cells > 3 &&
                   list->cells + 2 >= 2 * lines},
        /* It is three or more cells, just after a row or a maze as wide: `[0,0,0],[0,0,0]` */
        {DATA, is_row && list->cells == width_beside},
        /* Any other list in no literal */
        {PROSE, true}});
}

bool smz_line_is_data(const struct line *line, const struct block *block, bool touches) {
    size_t cols = block->first.width, width = line->width;
    bool is_below = line->start.line > block->first.start.line;
    bool is_as_wide =
        width == cols && line->has_gaps == block->first.has_gaps && line->marks < 2 * cols;
    bool is_marks = line->has_gaps ? line->marks == cols : line->kind == NUMBERS_LINE;
    bool may_be_row = touches && block->above.kind != NUMBERS_LINE; /* else the size vouches */
    return decide((const struct rule[]){
        /* It touches the maze, and would make it square: `xxx` */
        {DATA, may_be_row && is_as_wide && block->rows + 1 == cols && line->kind != TABLE_RULE},
        /* It numbers all the columns but one, which is then an index: `,0,1,2` */
        {DATA, touches && line->counts && width + 1 == cols},
        /* It numbers the columns from above: `0,1,2` */
        {PROSE, line->counts && width == cols && !is_below},
        /* It is mostly cells, and touches the maze or is half as wide: `00x0` */
        {DATA, line->is_mostly_cells && (touches || 2 * line->marks >= cols)},
        /* It touches the maze, and holds a row or stands for some: `Input: 0 0 0`, `…` */
        {DATA,
         may_be_row && (line->elides || (holds_row(line, block) && line->kind != NUMBERS_LINE))},
        /* It touches the maze, is about as wide, and is like a row: `SS..`, `-1 -1 -1`, `####` */
        {DATA, may_be_row && is_about(width, cols) && line->is_like_row},
        /* It touches the maze from below, is as wide, and is single marks or a number: `a b c` */
        {DATA, may_be_row && is_below && is_as_wide && is_marks},
        /* Any other line */
        {PROSE, true}});
}

bool smz_two_lines_are_data(const struct line *first, const struct line *second, size_t alike) {
    uint64_t distance = second->start.line - first->start.line;
    const struct line *row = first->elides                               ? second
                             : second->elides || first->kind == ROW_LINE ? first
                                                                         : second;
    bool has_cells = !row->elides && row->width > 2 && (row->kind == ROW_LINE || !row->fault.cause);
    bool is_about_as_wide =
        is_about(second->width, first->width) || is_about(second->marks, first->marks);
    bool are_alike = distance == 1 && first->width == second->width && second->width > 2 &&
                     first->is_like_row && second->is_like_row;
    bool is_banner = first->fault.cause == BLOCKED_START || second->fault.cause == BLOCKED_START;
    return decide((const struct rule[]){
        /* One is an ellipsis, and it touches three or more cells */
        {DATA, has_cells && (first->elides || second->elides) && distance == 1},
        /* One is three or more cells, the other is about as wide, and they are close */
        {DATA, has_cells && row->kind == ROW_LINE && distance <= 2 && is_about_as_wide},
        /* They touch, and are the same three or more wide, and one is mostly cells: `0x0` */
        {DATA, are_alike && (first->is_mostly_cells || second->is_mostly_cells) && !is_banner},
        /* They end a square of such lines: `x x x`, `x o x` and `o x x` */
        {DATA, are_alike && alike == second->width},
        /* Any other two */
        {PROSE, true}});
}
