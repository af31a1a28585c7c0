#include "read/pairs.h"

static bool is_row(const struct pair *pair) {
    return holds_only_cells(pair) && pair->cells >= 2;
}

static size_t item_count(const struct pair *pair) {
    return pair->cells + pair->numbers + pair->words;
}

/* Mostly cells, but with a fault. */
static bool is_broken_row(const struct pair *pair) {
    return !is_row(pair) && !pair->has_pairs && item_count(pair) >= 2 &&
           2 * pair->cells >= item_count(pair);
}

static bool may_be_coordinates(const struct pair *pair) {
    return pair->closer == ')' && item_count(pair) == 2;
}

/* For the pair whose one row is in the grid: whether that row is more than a position. */
static bool has_true_row(const struct pair *pair, const struct grid *grid) {
    return pair->row_closer != ')' || grid->cols > 2;
}

static struct fault why_no_row(const struct pair *pair, struct spot end) {
    if (pair->not_a_row.cause) return pair->not_a_row;
    return (struct fault){SHORT_ROW, end};
}

bool smz_fault_as_maze(struct input *input, struct pairs *pairs, struct fault fault) {
    note_fault(&top_pair(pairs)->not_a_maze, fault.spot, fault.cause);
    return !pairs->is_certain || pairs->maze_depth != pairs->depth || fail_with(input, fault);
}

void smz_drop_pairs(struct input *input, struct pairs *pairs, size_t depth) {
    pairs->depth = depth;
    if (pairs->maze_depth > depth) pairs->maze_depth = input->grid.rows = 0;
}

/* The top pair's rows go to the grid from now on. */
static void claim_grid(struct input *input, struct pairs *pairs) {
    if (pairs->maze_depth == pairs->depth) return;
    if (pairs->maze_depth)
        note_fault(&pairs->open[pairs->maze_depth - 1].not_a_maze, top_pair(pairs)->spot,
                   ROW_IN_ROW);
    pairs->maze_depth = pairs->depth;
    input->grid.rows = 0;
}

static bool become_certain(struct input *input, struct pairs *pairs) {
    claim_grid(input, pairs);
    pairs->is_certain = true;
    struct fault fault = top_pair(pairs)->not_a_maze;
    return !fault.cause || fail_with(input, fault);
}

static bool add_row(struct input *input, struct pairs *pairs, const struct pair *row,
                    struct spot end) {
    struct pair *maze = top_pair(pairs);
    claim_grid(input, pairs);
    if (maze->odd_closer == row->closer)
        note_fault(&maze->not_a_maze, maze->odd_pair.spot, maze->odd_pair.cause);
    maze->row_closer = row->closer;
    maze->item_has_row = true;
    if ((++maze->row_likes >= 2 || row->is_doubled) && !become_certain(input, pairs)) return false;
    return smz_add_row(input, end);
}

/* Whether a pair that is no row names something, as in grid[0], "Row [1]:" or "[0] =". */
static bool is_label(const struct pair *pair, int next) {
    return (pair->is_attached || next == ':' || next == '=') && !is_broken_row(pair);
}

static bool close_within_maze(struct input *input, struct pairs *pairs, const struct pair *pair,
                              struct spot end) {
    bool same_shape = pair->closer == pairs->open[pairs->maze_depth - 1].row_closer;
    if (may_be_coordinates(pair) && !same_shape) return true;
    if (pairs->depth > pairs->maze_depth)
        return !is_row(pair) || fail_with(input, (struct fault){ROW_TOO_DEEP, pair->spot});
    if (is_row(pair)) return add_row(input, pairs, pair, end);
    if (!same_shape || is_label(pair, text_skip_blanks(&input->text))) return true;
    return fail_with(input, why_no_row(pair, end));
}

/* A row with no maze around it. Two together mean that a maze has lost its brackets. */
static bool close_loose_row(struct input *input, struct pairs *pairs, const struct pair *row,
                            size_t width_before) {
    if (may_be_coordinates(row)) return true;
    note_fault(&input->doubt, row->spot, ROW_OUTSIDE_MAZE);
    if (row->cells < 3 || (pairs->depth && !top_pair(pairs)->closer)) return true;
    pairs->loose_row = row->cells;
    return width_before != row->cells ||
           fail_with(input, (struct fault){ROW_OUTSIDE_MAZE, row->spot});
}

/* Whether cells in brackets are part of a sentence or of code, and so no row. */
static bool is_aside(const struct pair *pair, const struct pair *parent, int next) {
    bool is_statement = next == ';' && pair->row_gap != ';';
    bool is_field = pair->is_keyed && (item_count(pair) == 2 || parent->not_a_maze.cause);
    return !pair->is_doubled &&
           (is_statement || is_field || (pair->is_in_prose && may_be_coordinates(pair)));
}

static bool close_within_unknown(struct input *input, struct pairs *pairs, const struct pair *pair,
                                 struct spot end) {
    struct pair *parent = top_pair(pairs);
    int next = text_skip_blanks(&input->text);
    if (is_aside(pair, parent, next)) return true;
    if (is_row(pair)) return add_row(input, pairs, pair, end);
    if (pair->has_pairs || is_label(pair, next)) return true;

    struct fault fault = why_no_row(pair, end);
    bool lone_free_cell = item_count(pair) == 1 && pair->cells && !packed_get(input->row.packed, 0);
    if (is_broken_row(pair) ||
        (pair->is_doubled && (pair->cells + pair->numbers >= 2 || lone_free_cell))) {
        note_fault(&parent->not_a_maze, fault.spot, fault.cause);
        parent->row_likes += !may_be_coordinates(pair);
        if (pair->is_doubled || (parent->row_likes >= 2 && parent->row_closer))
            return become_certain(input, pairs);
    } else if (!parent->odd_closer) {
        parent->odd_closer = pair->closer;
        parent->odd_pair = fault;
    }
    if (is_broken_row(pair) || pair->is_doubled) note_fault(&input->doubt, fault.spot, fault.cause);
    return true;
}

/* Whether another row follows, which would mean that the maze was closed too soon. This looks past
 * the end of the line only where the maze could go on there: someone may be typing. */
static bool row_follows(struct text *text, const struct pair *maze, size_t cols) {
    struct spot start = text_spot(text);
    bool may_wrap = !maze->has_commas, is_open = false;
    size_t cells = 0;
    int c = text_peek(text);
    for (; text_is_near(text, start); text_step(text, c), c = text_peek(text)) {
        if (!is_open && closer_of(c) == maze->row_closer)
            is_open = may_wrap = true;
        else if (is_open && (c == '0' || c == '1'))
            cells++;
        else if (c == ',')
            may_wrap = true;
        else if (!is_blank(c) && !(c == '\n' && may_wrap))
            break;
    }
    bool follows = text_is_near(text, start) ? cells == cols && c == maze->row_closer : cells > 1;
    text_rewind(text, start);
    return follows;
}

static bool close_maze(struct input *input, struct pairs *pairs, struct spot end) {
    const struct pair *maze = top_pair(pairs);
    if (!maze->item_has_row && maze->item_without_row.cause)
        return fail_with(input, maze->item_without_row);
    /* Within a call, two cells after the maze are more likely a position. */
    if ((input->grid.cols > 2 || pairs->depth == 1) &&
        row_follows(&input->text, maze, input->grid.cols))
        return fail_with(input, (struct fault){ROW_AFTER_MAZE, end});
    pairs->depth--;
    pairs->maze_depth = 0;
    pairs->is_certain = false;
    if (pairs->depth) top_pair(pairs)->holds_maze = true;
    return smz_end_maze(input, end);
}

bool smz_close_pair(struct input *input, struct pairs *pairs, struct spot end) {
    const struct pair *pair = top_pair(pairs);
    size_t loose_row = pairs->loose_row;
    pairs->loose_row = 0;
    if (pairs->maze_depth == pairs->depth) {
        if (pairs->is_certain) return close_maze(input, pairs, end);
        if (has_true_row(pair, &input->grid)) note_fault(&input->doubt, end, TOO_FEW_ROWS);
    }
    smz_drop_pairs(input, pairs, pairs->depth - 1);
    if (pairs->is_certain) return close_within_maze(input, pairs, pair, end);
    if (pair->cells >= 4 && pair->cells == item_count(pair) && pair->has_mixed_gaps &&
        !pair->has_pairs)
        return fail_with(input, pair->not_a_row); /* all the rows in one pair, as in [0 0; 0 0] */
    const struct pair *parent = top_pair(pairs);
    if (parent && parent->closer && !parent->holds_maze)
        return close_within_unknown(input, pairs, pair, end);
    return !is_row(pair) || close_loose_row(input, pairs, pair, loose_row);
}

bool smz_check_cut_off(struct input *input, const struct pairs *pairs) {
    for (size_t i = 0; i < pairs->depth; i++) {
        const struct pair *pair = &pairs->open[i];
        bool has_rows =
            pairs->maze_depth == i + 1 && (pairs->is_certain || has_true_row(pair, &input->grid));
        bool is_list =
            pair->holds_maze && pair->closer == ']' && !pair->is_attached && pair->words == 0;
        bool has_cells = holds_only_cells(pair) && (pair->closer != ')' || pair->cells > 2);
        if (has_rows || is_list || has_cells || (pair->is_doubled && pair->cells > 0))
            return smz_fail(input, SNAKEMAZE_BAD_INPUT, text_spot(&input->text), CUT_OFF,
                            (unsigned long long)pair->spot.line,
                            (unsigned long long)pair->spot.column);
    }
    return true;
}
