#include "read/brackets.h"

static struct pair *push_pair(struct input *input, struct pairs *pairs) {
    struct spot spot = text_spot(&input->text);
    if (pairs->depth == MAX_DEPTH) {
        smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, TOO_DEEP, MAX_DEPTH);
        return NULL;
    }
    static const struct pair empty;
    struct pair *pair = &pairs->open[pairs->depth++];
    *pair = empty;
    pair->spot = spot;
    return pair;
}

/* Counts a word, number or symbol towards the pair that holds it. */
static void note_other(struct pairs *pairs, struct spot spot, int first) {
    struct pair *pair = top_pair(pairs);
    pairs->loose_row = 0;
    if (!pair) return;
    bool is_number = is_digit(first) || first == '.' || first == '#';
    pair->numbers += is_number;
    pair->words += !is_number;
    note_fault(&pair->not_a_row, spot, NOT_A_CELL);
    if (is_digit(first) || is_letter(first)) note_fault(&pair->item_without_row, spot, NOT_A_ROW);
}

static int skip_word(struct text *text, int c, bool is_number) {
    int last = c;
    for (; is_letter(c) || is_digit(c) || (is_number && c == '.'); c = text_step(text, c)) last = c;
    /* In Shift JIS, GBK and Big5, a character's second byte can be that of a bracket. */
    if (last == CHAR_FOREIGN && (c == ']' || c == '}')) text_step(text, c);
    return last;
}

/* Whether a cell may come next in a pair that holds only cells so far. */
static bool gap_is_regular(struct pair *pair, struct spot spot) {
    if (pair->cells == 1) pair->row_gap = pair->gap;
    pair->has_mixed_gaps = pair->gap != pair->row_gap;
    if (pair->has_mixed_gaps) note_fault(&pair->not_a_row, spot, MIXED_GAPS);
    return holds_only_cells(pair);
}

static bool read_number(struct input *input, struct brackets *brackets, int first) {
    struct text *text = &input->text;
    struct pairs *pairs = &brackets->pairs;
    struct pair *pair = top_pair(pairs);
    struct spot spot = text_spot(text);
    bool in_row = holds_only_cells(pair) && gap_is_regular(pair, spot);
    /* One number between rows is a label, but two together have lost their brackets. */
    if (pair && brackets->last == TOKEN_CELL &&
        !smz_fault_as_maze(input, pairs, (struct fault){CELLS_OUTSIDE_ROW, spot}))
        return false;
    if (in_row && pair->cells == 0) input->row.count = 0;
    if (in_row && smz_add_run(input, SNAKEMAZE_MAX_SIDE)) {
        pair->cells = input->row.count;
        return true;
    }
    bool is_cell = first <= '1' && smz_step_over_digit(text);
    int next = text_peek(text);
    if (!is_cell || is_digit(next) || is_letter(next) || next == '.') {
        skip_word(text, next, true);
        note_other(pairs, spot, first);
        brackets->last = TOKEN_WORD;
        return true;
    }
    brackets->last = TOKEN_CELL;
    if (!pair) return true;
    pair->cells++;
    pair->gap = 0;
    note_fault(&pair->item_without_row, spot, NOT_A_ROW);
    return !in_row || smz_add_cell(input, spot, first == '1');
}

static bool read_separator(struct input *input, struct pairs *pairs, int c) {
    struct pair *pair = top_pair(pairs);
    struct spot spot = text_spot(&input->text);
    text_step(&input->text, c);
    if (!pair) return true;
    if (pair->cells == 0 || pair->gap) note_fault(&pair->not_a_row, spot, EMPTY_CELL);
    pair->gap = c;
    pair->has_commas = true;
    note_fault(&pair->item_without_row, spot, NOT_A_ROW);
    bool ok = pair->item_has_row || smz_fault_as_maze(input, pairs, pair->item_without_row);
    pair->item_has_row = false;
    pair->item_without_row.cause = NO_CAUSE;
    return ok;
}

static bool read_opener(struct input *input, struct brackets *brackets, int c) {
    struct pairs *pairs = &brackets->pairs;
    struct pair *parent = top_pair(pairs);
    if (pairs->is_certain && pairs->depth > pairs->maze_depth && parent->cells >= 2)
        return fail_here(input, ROW_NEVER_CLOSED);
    struct pair *pair = push_pair(input, pairs);
    if (!pair) return false;
    enum token last = brackets->last;
    bool touches = brackets->last_end == pair->spot.offset;
    pair->closer = closer_of(c);
    pair->is_attached = touches && (last == TOKEN_WORD || last == TOKEN_IDEOGRAPH);
    pair->is_keyed = last == TOKEN_KEY;
    pair->is_in_prose = c == '(' && (last == TOKEN_IDEOGRAPH || (last == TOKEN_WORD && !touches));
    if (parent) {
        pair->is_doubled = c != '(' && parent->closer == pair->closer && holds_only_cells(parent) &&
                           !parent->cells;
        parent->has_pairs = true;
        note_fault(&parent->not_a_row, pair->spot, NOT_A_CELL);
        note_fault(&parent->item_without_row, pair->spot, NOT_A_ROW);
    }
    text_step(&input->text, c);
    return true;
}

/* Drops the pairs above `depth`, then any comment that is over and has nothing left inside. */
static void unwind(struct input *input, struct brackets *brackets, size_t depth) {
    const struct pair *open = brackets->pairs.open;
    while (depth > 0 && !open[depth - 1].closer && !open[depth - 1].comment) depth--;
    smz_drop_pairs(input, &brackets->pairs, depth);
    if (brackets->line_comment > depth) brackets->line_comment = 0;
    if (brackets->block_comment > depth) brackets->block_comment = 0;
}

/* The depth of the pair that `closer` ends, or 0. From a comment it reaches one pair out. */
static size_t find_opener(const struct pairs *pairs, int closer) {
    for (size_t depth = pairs->depth; depth > 0; depth--) {
        if (pairs->open[depth - 1].closer == closer) return depth;
        if (depth < pairs->depth && pairs->open[depth].comment) break;
    }
    return 0;
}

static bool read_closer(struct input *input, struct brackets *brackets, int c) {
    struct pairs *pairs = &brackets->pairs;
    struct spot spot = text_spot(&input->text);
    size_t depth = find_opener(pairs, c);
    if (pairs->is_certain && depth != pairs->depth)
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, spot, WRONG_BRACKET, top_pair(pairs)->closer,
                        c);
    if (depth == 0 && pairs->loose_row) return fail_here(input, NEVER_OPENED);
    text_step(&input->text, c);
    if (depth == 0) {
        note_other(pairs, spot, c);
        return true;
    }
    unwind(input, brackets, depth);
    if (!smz_close_pair(input, pairs, spot)) return false;
    unwind(input, brackets, pairs->depth);
    return true;
}

/* Within a maze or a row, a comment is skipped. Elsewhere it may hold a maze of its own. */
static bool read_comment(struct input *input, struct brackets *brackets,
                         const struct comment_style *style) {
    struct pairs *pairs = &brackets->pairs;
    size_t *depth = style->close ? &brackets->block_comment : &brackets->line_comment;
    bool may_be_row = holds_only_cells(top_pair(pairs));
    bool is_nested = *depth > 0 && (may_be_row || pairs->maze_depth > *depth);
    if (pairs->is_certain || is_nested || (may_be_row && top_pair(pairs)->cells > 0)) {
        smz_skip_comment(&input->text, style);
    } else if (*depth == 0) {
        struct pair *pair = push_pair(input, pairs);
        if (!pair) return false;
        pair->comment = style;
        *depth = pairs->depth;
    }
    return true;
}

/* A line comment with brackets still open goes on if the next line has the same mark. */
static void begin_line(struct input *input, struct brackets *brackets) {
    struct pairs *pairs = &brackets->pairs;
    size_t depth = brackets->line_comment;
    if (depth == 0) return;
    struct pair *comment = &pairs->open[depth - 1];
    if (depth < pairs->depth) {
        smz_skip_margin(&input->text, false);
        const char *mark = comment->comment->open;
        if (smz_skip_exactly(&input->text, mark)) {
            while (text_peek(&input->text) == mark[0]) text_step(&input->text, mark[0]);
            return;
        }
    }
    /* A maze that began after something like "Case #1:" outlives the comment. */
    bool outlives = pairs->maze_depth > depth || holds_only_cells(top_pair(pairs));
    comment->comment = NULL;
    brackets->line_comment = 0;
    unwind(input, brackets, outlives ? pairs->depth : depth);
}

static bool read_symbol(struct input *input, struct brackets *brackets, int c) {
    struct text *text = &input->text;
    struct pairs *pairs = &brackets->pairs;
    struct spot spot = text_spot(text);
    if (c == 0) return fail_here(input, BINARY_DATA);
    brackets->has_prompts |= smz_text_starts_with(text, ">>>");
    size_t block = brackets->block_comment;
    if (block && smz_skip_exactly(text, pairs->open[block - 1].comment->close)) {
        if (pairs->is_certain) return fail_with(input, (struct fault){COMMENT_ENDS_EARLY, spot});
        unwind(input, brackets, block - 1);
        return true;
    }
    const struct comment_style *style = smz_open_comment(text, c);
    if (style) return read_comment(input, brackets, style);

    note_other(pairs, spot, c);
    bool elides = c == CHAR_ELLIPSIS || smz_text_starts_with(text, "...");
    bool repeats = c == '*' && brackets->last == TOKEN_CLOSE;
    brackets->last = c == ':' || c == '=' ? TOKEN_KEY : c == '!' ? TOKEN_WORD : TOKEN_SYMBOL;
    text_step(text, c);
    if (repeats) repeats = is_digit(text_skip_blanks(text)) || is_letter(text_peek(text));
    if (!pairs->depth || !(elides || repeats)) return true;
    return smz_fault_as_maze(input, pairs, (struct fault){ELIDED, spot});
}

/* A grid of booleans begins with this. It is a maze that we cannot read, and so no label. */
static bool is_false(struct text *text) {
    return smz_text_starts_with(text, "false") || smz_text_starts_with(text, "False");
}

static bool read_token(struct input *input, struct brackets *brackets, int c) {
    bool ok = true;
    if (is_digit(c)) return read_number(input, brackets, c);
    if (c == ',' || c == ';') {
        ok = read_separator(input, &brackets->pairs, c);
        brackets->last = TOKEN_SYMBOL;
    } else if (closer_of(c)) {
        ok = read_opener(input, brackets, c);
        brackets->last = TOKEN_SYMBOL;
    } else if (is_closer(c)) {
        ok = read_closer(input, brackets, c);
        brackets->last = TOKEN_CLOSE;
    } else if (is_letter(c)) {
        note_other(&brackets->pairs, text_spot(&input->text), is_false(&input->text) ? '0' : c);
        brackets->last = skip_word(&input->text, c, false) > '~' ? TOKEN_IDEOGRAPH : TOKEN_WORD;
    } else {
        ok = read_symbol(input, brackets, c);
    }
    return ok;
}

/* Plain rows may begin only where no pair could have taken the first of them. */
static bool is_free_line(struct brackets *brackets) {
    const struct pair *pair = top_pair(&brackets->pairs);
    return !brackets->pairs.maze_depth && !brackets->line_comment && !brackets->block_comment &&
           !holds_only_cells(pair) && !(pair && pair->cells + pair->numbers > 0);
}

bool smz_read_brackets(struct input *input, struct brackets *brackets, bool *at_free_line) {
    struct text *text = &input->text;
    struct pairs *pairs = &brackets->pairs;
    *at_free_line = false;
    while (!input->grid.is_complete) {
        int c = text_peek(text);
        if (c == CHAR_END) return smz_check_cut_off(input, pairs);
        if (c == '\n') {
            text_step(text, c);
            begin_line(input, brackets);
            *at_free_line = is_free_line(brackets);
            if (*at_free_line) return true;
            smz_skip_margin(text, brackets->has_prompts);
        } else if (!smz_skip_markup(text, c)) {
            if (!read_token(input, brackets, c)) return false;
            brackets->last_end = text_offset(text);
        }
    }
    return true;
}
