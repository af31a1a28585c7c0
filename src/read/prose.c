/* The text around mazes in brackets: it finds each place where one could begin, and makes sure that
 * no row lies outside one and that the input is not cut off. */
#include "read/grammar.h"

static struct pair *top_pair(struct prose *prose) {
    return &prose->pairs[prose->depth - 1];
}

/* A list of numbers that lies in no maze. In a comment, rows are often left over. */
static bool check_loose_list(struct input *input, struct prose *prose, const struct list *list) {
    size_t beside = input->scanner.margin ? 0 : prose->row_width + prose->maze_width;
    struct fault fault = list->fault;
    bool is_stacked = list->end.spot.line > list->opener.spot.line && list->items != beside;
    note_fault(&fault, list->opener.spot, is_stacked ? ROWS_IN_ONE_PAIR : ROW_OUTSIDE_MAZE);
    bool is_row = !list->fault.cause && list->items > 1 && !is_position(list);
    if (is_row) note_fault(&input->near_miss, fault.spot, fault.cause);
    prose->row_width = is_row && list->items > 2 && !input->scanner.margin ? list->items : 0;
    prose->maze_width = 0;
    prose->row_is_in_text = prose->standing.place == PLACE_IN_TEXT;
    return !smz_loose_list_is_data(list, prose->standing, beside) ||
           fail_at(input, fault.spot, fault.cause);
}

static bool end_maze(struct input *input, struct prose *prose, struct spot start) {
    if (prose->depth) top_pair(prose)->holds_maze = true;
    if (!prose->depth && !prose->row_is_in_text && prose->row_width == input->grid.cols)
        return fail_at(input, start, ROW_BEFORE_MAZE);
    prose->row_width = 0;
    prose->maze_width = prose->depth ? 0 : input->grid.cols;
    context_after_maze(&input->context);
    if (prose->standing.place == PLACE_IN_TEXT) input->context.place = PLACE_IN_TEXT;
    return true;
}

static bool read_opener(struct input *input, struct prose *prose) {
    struct context *context = &input->context;
    const struct scanner at_opener = input->scanner;
    const struct spot start = at_opener.token.spot, inside = stream_spot(&input->stream);
    /* What is first in a pair stands as the pair does, unless that is far off and forgotten. */
    if (context->place == PLACE_ALONE && prose->depth &&
        (start.column > 1 || prose->last_mark == ',' || closer_of(prose->last_mark)))
        context->place = top_pair(prose)->place;
    prose->standing.is_nested = prose->depth > 0;
    prose->standing.place = context->is_labelled ? PLACE_NAMED : context->place;
    prose->standing.follows_other_maze = input->has_maze && !context->has_strings;
    prose->last_mark = at_opener.token.c;
    context->awaits_maze = context->goes_on = false;
    prose->standing.in_article = context->is_article && !context->is_labelled;
    if (!smz_read_literal(input, prose->standing)) return false;
    if (input->grid.is_complete) return end_maze(input, prose, start);

    struct list list = {0};
    if (stream_offset(&input->stream) == inside.offset)
        smz_read_list(input, &list, &start);
    else if (input->scanner.token.kind == TOKEN_CLOSE)
        return true; /* too long to go back over */
    if (input->error.status != SNAKEMAZE_OK) return false;
    bool is_numeric = list.items > 0 && 2 * list.numbers >= list.items;
    if (is_numeric && list.end.c == list.closer) return check_loose_list(input, prose, &list);
    if (prose->depth == MAX_DEPTH)
        return smz_fail(input, SNAKEMAZE_BAD_INPUT, start, TOO_DEEP, MAX_DEPTH);
    prose->pairs[prose->depth++] =
        (struct pair){start, closer_of(at_opener.token.c), context->place, context->place};
    prose->row_width = prose->maze_width = 0;
    if (context->place != PLACE_NAMED || at_opener.token.c != '(') context->place = PLACE_ALONE;
    /* The lines of a list that is cut off must not pass for plain rows. */
    if (is_numeric && list.end.kind == TOKEN_END && list.closer != ')') return true;
    if (stream_rewind(&input->stream, inside)) input->scanner = at_opener;
    return true;
}

static bool read_closer(struct input *input, struct prose *prose, const struct token *closer) {
    size_t depth = prose->depth;
    while (depth > 0 && prose->pairs[depth - 1].closer != closer->c) depth--;
    if (depth == 0 && prose->row_width) return fail_at(input, closer->spot, NEVER_OPENED);
    if (depth == 0 && prose->depth && top_pair(prose)->spot.line == closer->spot.line)
        depth = prose->depth; /* as in [0, n) */
    if (depth > 0) prose->depth = depth - 1;
    if (depth > 0 && closer->c == ']') input->context.place = prose->pairs[depth - 1].place_before;
    return true;
}

/* Sentences leave brackets open too, so only those that hold nothing but data count. */
static bool check_end(struct input *input, const struct prose *prose) {
    for (size_t i = 0; i < prose->depth; i++) {
        const struct pair *pair = &prose->pairs[i];
        bool is_last = i + 1 == prose->depth;
        bool is_bare =
            pair->closer == ')' ? is_last && pair->has_numbers : is_last || pair->holds_maze;
        /* A string may hold a brace of its own. */
        if ((pair->is_json && prose->last_mark != '}') || (is_bare && !pair->has_words))
            return fail_never_closed(input, pair->spot);
    }
    return !input->has_maze || !input->context.awaits_maze || fail_here(input, MAZE_MISSING);
}

static void note_content(struct pair *pair, const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    if (token->kind == TOKEN_WORD && !pair->has_words && scanner->before.c == '"')
        pair->is_json = pair->closer == '}' && pair->place != PLACE_IN_TEXT;
    pair->has_numbers |= is_digit(token->c);
    pair->has_words |= token->kind == TOKEN_WORD || token->kind == TOKEN_SYMBOL || token->c == '`';
    if (token->kind == TOKEN_WORD && !pair->is_json) pair->place = PLACE_IN_TEXT;
}

static bool read_token(struct input *input, struct prose *prose, const struct token *token) {
    struct scanner *scanner = &input->scanner;
    if (scanner->before.kind == TOKEN_NEWLINE) prose->standing.line_sign = token->c;
    prose->standing.is_computed = prose->has_operand && token->kind == TOKEN_OPEN &&
                                  smz_is_operation(&input->stream, scanner);
    /* In case this token is a sign: what lies left of it. A number before '+' is a diff's. */
    const struct token *left = &scanner->before;
    prose->has_operand = token->c == '*' ? is_digit(left->c) || (left->c >= 'a' && left->c <= 'z')
                                         : left->kind == TOKEN_CLOSE || left->kind == TOKEN_WORD;
    if (token->kind == TOKEN_OPEN) return read_opener(input, prose);
    if (token->kind != TOKEN_NEWLINE) prose->last_mark = token->c;
    if (token->c == 0) return fail_at(input, token->spot, BINARY_DATA);
    if (token->kind == TOKEN_CLOSE && !read_closer(input, prose, token)) return false;
    if (token->kind == TOKEN_COMMENT && !scanner->style->close && !scanner->margin) {
        scanner->margin = scanner->style;
        prose->comment_depth = prose->depth;
    }
    smz_follow_context(&input->context, &input->stream, scanner);
    input->context.is_nested = prose->depth > 0;
    if (token->c == ',' && prose->depth) input->context.place = PLACE_ALONE;
    if (token->kind == TOKEN_COMMA || token->kind == TOKEN_NEWLINE) return true;
    if (prose->depth && token->kind != TOKEN_CLOSE) note_content(top_pair(prose), scanner);
    if (token->kind != TOKEN_QUOTE) prose->row_width = prose->maze_width = 0;
    return true;
}

bool smz_read_prose(struct input *input, struct prose *prose, bool *at_line) {
    struct scanner *scanner = &input->scanner;
    *at_line = false;
    while (!input->grid.is_complete && !*at_line) {
        const struct token *token = smz_next_token(&input->stream, scanner);
        *at_line = token->kind == TOKEN_NEWLINE;
        if (scanner->margin && (*at_line || token->kind == TOKEN_END)) {
            prose->depth = min_size(prose->depth, prose->comment_depth);
            scanner->margin = NULL;
        }
        if (token->kind == TOKEN_END) return check_end(input, prose);
        if (!read_token(input, prose, token)) return false;
    }
    return true;
}
