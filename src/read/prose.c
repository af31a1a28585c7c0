/* The text around mazes in brackets: it finds each place where one could begin, and makes sure that
 * nothing is left over outside words, and that the input is not cut off. */
#include "read/grammar.h"

static struct pair *top_pair(struct prose *prose) {
    return &prose->pairs[prose->depth - 1];
}

/* Takes text that is in no maze: an error, unless words came before or follow on its line. */
static bool skip(struct input *input, struct spot spot, enum cause cause) {
    struct stream *stream = &input->stream;
    struct scanner scanner = input->scanner;
    const struct spot start = stream_spot(stream);
    while (!input->context.has_words && stream_is_near(stream, start) &&
           smz_next_token(stream, &scanner)->kind > TOKEN_END)
        input->context.has_words = smz_shows_words(stream, &scanner);
    stream_rewind(stream, start);
    if (input->context.has_words) return true;
    note_fault(&input->near_miss, spot, cause);
    return fail_at(input, input->near_miss.spot, input->near_miss.cause);
}

/* Code has many rows of its own, but they follow a name, as in dx = [0, 1, 0] or f("00"). */
static bool follows_name(const struct token *before) {
    return before->kind == TOKEN_KEY || before->kind == TOKEN_WORD || before->c == '(';
}

/* A list of numbers that is unlike a row is a label, a size or answers, as [1] or (3, 3). */
static bool pass_list(struct input *input, const struct list *list) {
    if (!is_mostly_cells(list) || is_position(list) || (list->fault.cause && !list->starts_free))
        return true;
    const struct spot start = list->opener.spot;
    bool is_stacked = list->end.spot.line > start.line && list->cells > 3;
    struct fault fault = list->fault;
    note_fault(&fault, start, is_stacked ? ROWS_IN_ONE_PAIR : ROW_OUTSIDE_MAZE);
    if (list->cells == list->items) note_fault(&input->near_miss, fault.spot, fault.cause);
    if (!skip(input, fault.spot, fault.cause)) return false;
    /* A row beside others gets a note, but not new int[]{0,0,0} or the one in [[0,0,0]]. */
    const struct token *before = &list->before;
    bool is_item = before->kind == TOKEN_CLOSE
                       ? before->c == list->closer
                       : before->kind != TOKEN_OPEN || !is_closer(stream_peek(&input->stream));
    if ((is_item && list->closer != ')' && !follows_name(before)) ||
        (list->cells > 3 && (is_stacked || fault.cause == MIXED_GAPS)))
        smz_note_skip(input, start.line, input->stream.line + 1);
    return true;
}

/* Only the calls that are next around it count: sorted([maze, other]) changes neither. Nor does
 * what is done to the result of minimumMoves(maze). */
static void note_calls(struct prose *prose, struct spot opener) {
    struct surroundings *around = &prose->surroundings;
    bool is_in_list = prose->depth > 0; /* as a comprehension is, and a sentence is not */
    enum call call = prose->changes.next;
    bool is_changed = call == CHANGING_CALL || (call == CHANGING_LOOP && is_in_list);
    around->changing_call = is_changed ? opener : NO_SPOT;
    around->open_calls = 0;
    around->is_array = false;
    for (size_t i = prose->depth; i-- > 0; around->open_calls++) {
        const struct pair *pair = &prose->pairs[i];
        if (pair->closer != ')' || pair->call == SOLVING_CALL) break;
        if (pair->call == CHANGING_CALL) around->changing_call = pair->spot;
        around->is_array |= pair->call == ARRAY_CALL;
    }
}

static bool read_opener(struct input *input, struct prose *prose) {
    struct context *context = &input->context;
    const struct scanner at_opener = input->scanner;
    const struct spot start = at_opener.token.spot, inside = stream_spot(&input->stream);
    /* A bracket that begins an item takes the place of the pair around it, so the maze in
     * print([[0,0],[0,0]]) is in text. But if it begins a line, and no comma or bracket leads to
     * it, that pair is more likely one that some earlier sentence left open. */
    bool is_in_pair = prose->depth &&
                      (start.column > 1 || prose->last_mark == ',' || closer_of(prose->last_mark));
    if (context->place == PLACE_ALONE && is_in_pair) context->place = top_pair(prose)->place;
    prose->surroundings.is_nested = prose->depth > 0;
    prose->surroundings.place = context->is_labelled ? PLACE_NAMED : context->place;
    prose->surroundings.follows_other_maze = input->has_maze && !context->has_strings;
    prose->last_mark = at_opener.token.c;
    context->awaits_maze = context->goes_on = false;
    prose->surroundings.in_article = context->is_article && !context->is_labelled;
    prose->surroundings.has_words = context->has_words;
    note_calls(prose, start);
    enum call call = prose->changes.next;
    prose->changes.next = NO_KNOWN_CALL;
    if (!smz_read_literal(input, prose->surroundings)) return false;
    prose->follows_maze = input->grid.is_complete;
    if (input->grid.is_complete) {
        if (prose->depth) top_pair(prose)->holds_maze = true;
        context_after_maze(context);
        if (prose->surroundings.place == PLACE_IN_TEXT) context->place = PLACE_IN_TEXT;
        return true;
    }
    if (prose->depth) top_pair(prose)->has_data = true;

    struct list list = {0};
    if (stream_offset(&input->stream) == inside.offset)
        smz_read_list(input, &list, &start);
    else if (input->scanner.token.kind == TOKEN_CLOSE)
        return skip(input, start, NOT_A_MAZE); /* too long to go back over */
    if (input->error.status != SNAKEMAZE_OK) return false;
    bool is_numeric = list.items > 0 && 2 * list.numbers >= list.items &&
                      (!list.has_quotes || is_mostly_cells(&list));
    if (is_numeric && list.end.c == list.closer) return pass_list(input, &list);
    if (prose->depth == MAX_DEPTH)
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, start, TOO_DEEP, MAX_DEPTH);
    prose->pairs[prose->depth++] = (struct pair){start, closer_of(at_opener.token.c),
                                                 context->place, context->place, .call = call};
    if (context->place != PLACE_NAMED || at_opener.token.c != '(') context->place = PLACE_ALONE;
    /* The lines of a list that is cut off must not pass for plain rows. */
    if (is_numeric && list.end.kind == TOKEN_END && list.closer != ')') return true;
    if (stream_rewind(&input->stream, inside)) input->scanner = at_opener;
    return true;
}

/* It may end a label, as in 1), or a row that has lost its opener. */
static bool pass_lone_closer(struct input *input, const struct token *closer,
                             const struct token *before) {
    bool is_round = closer->c == ')',
         is_numbered = before->c != '0' && (is_digit(before->c) || is_letter(before->c));
    if (is_round && is_numbered && !is_cell_mark(stream_peek(&input->stream))) return true;
    if (!skip(input, closer->spot, NEVER_OPENED)) return false;
    if (!is_round && (before->kind == TOKEN_CELL || before->kind == TOKEN_QUOTE))
        smz_note_skip(input, closer->spot.line, closer->spot.line);
    return true;
}

static bool read_closer(struct input *input, struct prose *prose, const struct token *closer) {
    size_t depth = prose->depth;
    while (depth > 0 && prose->pairs[depth - 1].closer != closer->c) depth--;
    if (depth == 0 && !pass_lone_closer(input, closer, &input->scanner.before)) return false;
    if (depth && depth < prose->depth && !skip(input, top_pair(prose)->spot, NOT_A_MAZE))
        return false;
    if (depth == 0 && prose->depth && top_pair(prose)->spot.line == closer->spot.line)
        depth = prose->depth; /* as in [0, n) */
    if (depth == 0) return true;
    const struct pair *pair = &prose->pairs[prose->depth = depth - 1];
    if (closer->c == ']') input->context.place = pair->place_before;
    if (prose->depth) top_pair(prose)->holds_maze |= pair->holds_maze;
    bool is_empty = !pair->has_data && pair->spot.line == closer->spot.line;
    return pair->holds_maze || is_empty || skip(input, pair->spot, NOT_A_MAZE);
}

/* Sentences leave brackets open too, so among words only those that hold nothing but data count. */
static bool check_end(struct input *input, const struct prose *prose) {
    for (size_t i = 0; i < prose->depth; i++) {
        const struct pair *pair = &prose->pairs[i];
        bool is_last = i + 1 == prose->depth;
        bool is_bare =
            pair->closer == ')' ? is_last && pair->has_data : is_last || pair->holds_maze;
        /* A string may hold a brace of its own. */
        if (!input->context.has_words || (pair->is_json && prose->last_mark != '}') ||
            (is_bare && !pair->has_words))
            return fail_never_closed(input, pair->spot);
    }
    return !input->has_maze || !input->context.awaits_maze || fail_here(input, MAZE_MISSING);
}

static void note_content(struct pair *pair, const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    if (token->kind == TOKEN_WORD && !pair->has_words && scanner->before.c == '"')
        pair->is_json = pair->closer == '}' && pair->place != PLACE_IN_TEXT;
    pair->has_data |= is_digit(token->c) || is_cell_mark(token->c);
    pair->has_words |= token->kind == TOKEN_WORD || token->kind == TOKEN_SYMBOL || token->c == '`';
    if (token->kind == TOKEN_WORD && !pair->is_json) pair->place = PLACE_IN_TEXT;
}

static bool is_row_string(struct stream *stream) {
    const char *cells = is_digit(stream_byte(stream, 0)) ? "01" : ".#";
    size_t count = 0;
    while (count < STREAM_REACH && memchr(cells, stream_byte(stream, count), 2)) count++;
    return count == STREAM_REACH || (count > 1 && is_quote(stream_byte(stream, count)));
}

static bool read_token(struct input *input, struct prose *prose, const struct token *token) {
    struct stream *stream = &input->stream;
    struct scanner *scanner = &input->scanner;
    if (scanner->before.kind == TOKEN_NEWLINE) prose->surroundings.line_sign = token->c;
    prose->surroundings.is_computed =
        prose->has_operand && token->kind == TOKEN_OPEN && smz_is_operation(stream, scanner);
    /* In case this token is a sign: what lies left of it. A number before '+' is a diff's. */
    const struct token *left = &scanner->before;
    prose->has_operand = token->c == '*' ? is_digit(left->c) || (left->c >= 'a' && left->c <= 'z')
                                         : left->kind == TOKEN_CLOSE || left->kind == TOKEN_WORD;
    if (token->kind == TOKEN_OPEN) return read_opener(input, prose);
    smz_follow_changes(&prose->changes, stream, scanner);
    /* A chain of calls may go on below a maze that has been given out. */
    if (prose->follows_maze && token->c == '.' && smz_find_changing_suffix(input, 0, false).line)
        return fail_at(input, token->spot, COMPUTED);
    if (token->kind != TOKEN_NEWLINE) {
        prose->last_mark = token->c;
        prose->follows_maze = false;
    }
    if (token->c == 0) return fail_at(input, token->spot, BINARY_DATA);
    if (token->c == '0' && left->kind == TOKEN_CLOSE &&
        !skip(input, token->spot, CELLS_OUTSIDE_ROW))
        return false;
    if (token->kind == TOKEN_CLOSE && !read_closer(input, prose, token)) return false;
    if (token->kind == TOKEN_COMMENT && !scanner->style->close && !scanner->margin) {
        scanner->margin = scanner->style;
        prose->comment_depth = prose->depth;
        input->context.has_words |=
            scanner->style->open[1] || (!prose->depth && stream_peek(stream) == ' ');
    }
    if (!input->context.has_words) input->context.has_words = smz_shows_words(stream, scanner);
    if (token->kind == TOKEN_QUOTE && !follows_name(left) && is_row_string(stream))
        smz_note_skip(input, token->spot.line, token->spot.line + 1);
    smz_follow_context(&input->context, stream, scanner);
    input->context.is_nested = prose->depth > 0;
    if (token->c == ',' && prose->depth) input->context.place = PLACE_ALONE;
    if (token->kind == TOKEN_COMMA || token->kind == TOKEN_NEWLINE) return true;
    if (prose->depth && token->kind != TOKEN_CLOSE) note_content(top_pair(prose), scanner);
    return true;
}

bool smz_read_prose(struct input *input, struct prose *prose, bool *at_line) {
    struct scanner *scanner = &input->scanner;
    *at_line = false;
    while (!input->grid.is_complete && !*at_line) {
        const struct token *token = smz_next_token(&input->stream, scanner);
        *at_line = token->kind == TOKEN_NEWLINE;
        if (scanner->margin && (*at_line || token->kind == TOKEN_END)) {
            if (input->context.has_words)
                prose->depth = min_size(prose->depth, prose->comment_depth);
            scanner->margin = NULL;
        }
        if (token->kind == TOKEN_END) return check_end(input, prose);
        if (!read_token(input, prose, token)) return false;
    }
    return true;
}
