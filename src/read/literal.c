/* What may be a maze in brackets. Faults are only noted until the rules say that it is one. */
#include "read/grammar.h"

static void take_list(struct input *input, struct literal *literal, const struct list *list) {
    bool may_be_aside =
        list->closer == ')' && !literal->is_maze && !literal->rows && !is_mostly_cells(list);
    if (literal->aside_fault.cause &&
        list->closer != ')') { /* the round lists so far were asides */
        literal->aside_fault.cause = NO_CAUSE;
        literal->lists = 0;
    }
    note_fault(may_be_aside ? &literal->aside_fault : &literal->fault, list->fault.spot,
               list->fault.cause);
    if (literal->lists++ == 0) literal->first = *list;
    literal->rows += is_mostly_cells(list) && !(list->fault.cause && is_position(list));
    unsigned start = list->fault.cause ? 0 : 1U << (input->row.packed[0] & 3);
    literal->has_repeated_start |= literal->starts_seen & start;
    literal->starts_seen |= start;
    literal->good_rows += !list->fault.cause;
    literal->row_closer = list->closer;
    literal->item_has_row = true;
    if (literal->fault.cause || literal->aside_fault.cause || !smz_add_row(input, list->end.spot))
        return;
    /* Once it is a maze, more rows change nothing for the rules, unless they might be positions. */
    if (literal->is_maze && input->grid.rows > 1 &&
        (list->items > 2 || literal->has_repeated_start) &&
        smz_repeat_rows(input, literal->after_row, SIZE_MAX))
        stream_skip_blanks(&input->stream);
    literal->after_row = stream_spot(&input->stream);
}

/* Most mazes are JSON, whose rows need no rules. This leaves things as the grammar would have. */
static void take_json_rows(struct input *input, struct literal *literal) {
    if (literal->opener.c != '[' || literal->surroundings.in_article || !smz_guess_json_rows(input))
        return;
    literal->first.items = literal->first.numbers = input->grid.cols;
    literal->first.closer = literal->row_closer = input->scanner.token.c = ']';
    literal->lists = literal->rows = literal->good_rows = input->grid.rows;
    literal->first.is_doubled = literal->is_maze = literal->has_commas = literal->item_has_row =
        true;
    input->scanner.token.kind = TOKEN_CLOSE;
    stream_skip_blanks(&input->stream);
    literal->after_row = stream_spot(&input->stream);
}

/* Reads a string from its opening quote, if it may be a row. */
static bool read_string(struct input *input, struct literal *literal, struct list *list) {
    const struct token quote = input->scanner.token, before = input->scanner.before;
    bool has_cell = is_cell_mark(stream_peek(&input->stream));
    bool is_due = is_quote(literal->row_closer) && (literal->is_maze || has_cell);
    bool has_prefix = has_cell && before.kind == TOKEN_WORD && quote.is_glued;
    bool is_row =
        (has_prefix || !literal->item_fault.cause) && smz_is_quoted_row(input, list, is_due);
    if (is_row && has_prefix) note_fault(&literal->fault, before.spot, STRING_PREFIX);
    if (!is_row && quote.c == literal->row_closer &&
        (literal->item_has_row || (is_due && !literal->item_fault.cause)))
        note_fault(&literal->fault, quote.spot, QUOTE_NEVER_CLOSED);
    return is_row;
}

/* Reads a list from its opening token. Returns whether the literal goes on after it. */
static bool read_item_list(struct input *input, struct literal *literal,
                           const struct spot *unproven_from) {
    struct list list;
    if (input->scanner.token.kind == TOKEN_OPEN)
        smz_read_list(input, &list, unproven_from);
    else if (!read_string(input, literal, &list))
        return true;
    bool is_closed = list.end.c == list.closer;
    /* Bare cells before a bracket are a row that was left open. Else mazes may lie inside. */
    if (list.end.kind == TOKEN_OPEN && (!unproven_from || (list.cells > 2 && !list.fault.cause)))
        note_fault(&list.fault, list.end.spot, list.cells ? ROW_NEVER_CLOSED : ROW_TOO_DEEP);
    else if (!is_closed && list.end.kind != TOKEN_CLOSE)
        return false;
    if (!is_closed) note_fault(&list.fault, list.end.spot, WRONG_BRACKET);
    list.next = stream_skip_blanks(&input->stream);
    if (list.items < 2)
        note_fault(&list.fault, list.end.spot, list.next == '*' ? COMPUTED : SHORT_ROW);
    list.is_doubled = list.opener.c == literal->opener.c && list.closer != ')' && !literal->lists &&
                      !literal->item_fault.cause && !literal->has_commas;
    if (smz_list_is_data(&list, literal) || !is_closed)
        take_list(input, literal, &list);
    else
        note_fault(&literal->item_fault, list.opener.spot, NOT_A_ROW);
    return is_closed;
}

/* Labels and symbols between rows are not data, unless they stand for rows or change them. */
static void take_other(struct input *input, struct literal *literal, const struct token *token) {
    const struct token *before = &input->scanner.before;
    bool has_strings = is_quote(literal->row_closer),
         after_row = has_strings || before->kind == TOKEN_CLOSE;
    bool joins_text =
        token->c == '+' && !has_strings && is_quote(stream_skip_blanks(&input->stream));
    if (before->kind == TOKEN_NEWLINE && token->c > 0 && strchr("+-<=!@", token->c) &&
        token->c != literal->surroundings.line_sign && !joins_text)
        note_fault(&literal->fault, token->spot, DIFF);
    if (token->kind == TOKEN_ELLIPSIS || (token->c == '.' && before->c == '.') ||
        (token->c == '*' && (after_row || (is_digit(before->c) && token->is_glued))))
        note_fault(&literal->fault, token->spot, ELIDED);
    if ((token->c == '+' && after_row) ||
        (literal->rows && smz_word_has(&input->stream, token, "repeat")))
        note_fault(&literal->fault, token->spot, COMPUTED);
    if (token->kind == TOKEN_CELL && before->kind == TOKEN_CELL)
        note_fault(&literal->fault, token->spot, CELLS_OUTSIDE_ROW);
    if (token->kind != TOKEN_SYMBOL || token->c == '?')
        note_fault(&literal->item_fault, token->spot, NOT_A_ROW);
}

/* Reads to the literal's end, or to the first fault of a maze, or until it is plainly prose. */
static void read_items(struct input *input, struct literal *literal) {
    for (bool goes_on = true; goes_on && input->error.status == SNAKEMAZE_OK;) {
        const struct spot *unproven_from = literal->is_maze ? NULL : &literal->opener.spot;
        const struct token *token =
            smz_next_inner_token(&input->stream, &input->scanner, unproven_from);
        goes_on = token->kind > TOKEN_CLOSE;
        if (token->kind == TOKEN_OPEN || token->kind == TOKEN_QUOTE) {
            goes_on = read_item_list(input, literal, unproven_from);
        } else if (token->kind == TOKEN_COMMA || token->kind == TOKEN_CLOSE) {
            if (goes_on) note_fault(&literal->item_fault, token->spot, NOT_A_ROW);
            if (!literal->item_has_row)
                note_fault(&literal->fault, literal->item_fault.spot, literal->item_fault.cause);
            literal->has_commas |= goes_on;
            literal->item_has_row = false;
            literal->item_fault.cause = NO_CAUSE;
        } else if (goes_on) {
            take_other(input, literal, token);
        }
        literal->is_cut_off = token->kind == TOKEN_END;
        literal->is_maze = literal->is_maze || smz_literal_is_maze(literal);
        goes_on &= literal->is_maze
                       ? !literal->fault.cause && !literal->aside_fault.cause
                       : literal->rows || stream_is_near(&input->stream, literal->opener.spot);
    }
}

/* Whether another row follows, which would mean that the maze was closed too soon. This looks past
 * the end of the line only where the maze could go on there: someone may be typing. */
static bool row_follows(struct stream *stream, const struct literal *literal) {
    struct spot start = stream_spot(stream);
    bool may_wrap = !literal->has_commas, is_open = false;
    size_t cells = 0;
    int c = stream_peek(stream);
    for (; stream_is_near(stream, start); stream_step(stream, c), c = stream_peek(stream)) {
        bool opens = !is_open && closer_of(c) == literal->row_closer;
        bool is_cell = is_open && (c == '0' || c == '1');
        if (!opens && !is_cell && c != ',' && !is_blank(c) && !(c == '\n' && may_wrap)) break;
        is_open |= opens;
        may_wrap |= opens || c == ',';
        cells += is_cell;
    }
    bool is_whole = stream_is_near(stream, start);
    stream_rewind(stream, start);
    return is_whole ? cells == literal->first.items && c == literal->row_closer : cells > 1;
}

/* Whether the rest of the line begins with arithmetic or, if `in_words`, ends in a sentence. */
static bool line_goes_on(struct input *input, bool in_words) {
    if (stream_peek(&input->stream) == '\n') return false;
    struct spot start = stream_spot(&input->stream);
    struct scanner scanner = input->scanner;
    bool found = false;
    for (size_t i = 0; (in_words || i < 2) && stream_is_near(&input->stream, start); i++) {
        enum token_kind kind = smz_next_token(&input->stream, &scanner)->kind;
        if (!in_words) found = smz_is_operation(&input->stream, &scanner);
        if (kind < TOKEN_OPEN) break;
        if (in_words) found = kind == TOKEN_WORD || (found && kind != TOKEN_CLOSE);
    }
    stream_rewind(&input->stream, start);
    return found;
}

/* Makes a maze of the rows, or fails for whatever stopped them. */
static bool conclude(struct input *input, const struct literal *literal) {
    const struct token *end = &input->scanner.token;
    const struct fault fault = literal->aside_fault.cause ? literal->aside_fault : literal->fault;
    int closer = fault.cause ? literal->row_closer : closer_of(literal->opener.c);
    if (fault.cause && fault.cause != WRONG_BRACKET) return fail_at(input, fault.spot, fault.cause);
    if (literal->is_cut_off) return fail_never_closed(input, literal->opener.spot);
    if (end->kind != TOKEN_CLOSE) return fail_at(input, end->spot, COMMENT_ENDS_EARLY);
    if (end->c != closer)
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, end->spot, WRONG_BRACKET, closer, end->c);
    /* Within a call, two cells after the maze are more likely a position. */
    if ((literal->first.items > 2 || !literal->surroundings.is_nested) &&
        row_follows(&input->stream, literal))
        return fail_at(input, end->spot, ROW_AFTER_MAZE);
    const struct surroundings *around = &literal->surroundings;
    struct spot change = around->changing_call;
    if (!change.line)
        change = smz_find_changing_suffix(input, around->open_calls, around->is_array);
    if (change.line) return fail_at(input, change, COMPUTED);
    return line_goes_on(input, false) ? fail_here(input, COMPUTED) : smz_end_maze(input, end->spot);
}

bool smz_read_literal(struct input *input, struct surroundings surroundings) {
    input->scanner.hidden_line = 0;
    const struct scanner at_opener = input->scanner;
    const struct spot inside = stream_spot(&input->stream);
    struct literal literal = {surroundings, at_opener.token};
    if (surroundings.is_computed)
        note_fault(&literal.fault, at_opener.before.spot, COMPUTED);
    else
        take_json_rows(input, &literal);
    read_items(input, &literal);
    if (input->error.status != SNAKEMAZE_OK && !literal.is_maze) return false;
    if (literal.is_maze) {
        bool has_error = input->error.status != SNAKEMAZE_OK || !conclude(input, &literal);
        if (surroundings.in_article && surroundings.place == PLACE_ALONE &&
            line_goes_on(input, true))
            literal.surroundings.place = PLACE_IN_TEXT;

        bool is_data = !smz_maze_is_excused(&literal, has_error);
        if (input->scanner.hidden_line)
            smz_note_skip(input, input->scanner.hidden_line, input->scanner.hidden_line);
        input->context.has_strings |= is_data && is_quote(literal.row_closer);
        if (is_data || input->error.status == SNAKEMAZE_NO_MEMORY) return !has_error;
        input->error.status = SNAKEMAZE_OK;
        input->context.place = PLACE_IN_TEXT;
        input->context.has_words |= surroundings.in_article;
    } else if (literal.rows && !is_position(&literal.first)) {
        if (literal.fault.cause != WRONG_BRACKET)
            note_fault(&input->near_miss, literal.fault.spot, literal.fault.cause);
        if (input->scanner.token.kind == TOKEN_CLOSE)
            note_fault(&input->near_miss, input->scanner.token.spot, TOO_FEW_ROWS);
    }
    if (input->context.has_words && smz_could_be_maze(&literal))
        smz_note_skip(input, at_opener.token.spot.line, input->stream.line);
    smz_clear_grid(&input->grid);
    if (stream_rewind(&input->stream, inside)) input->scanner = at_opener;
    return true;
}
