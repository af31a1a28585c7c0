/* What may be a row, in brackets or in quotes. */
#include "read/grammar.h"

bool smz_is_quoted_row(struct input *input, struct list *list, bool must_be_row) {
    const struct token quote = input->scanner.token;
    struct line line;
    if (quote.c == '`' || !smz_read_line(input, &line, quote.c)) return false;
    bool is_like_row = line.width >= 2 &&
                       (line.is_mostly_cells ||
                        (line.is_like_row && line.longest_run[false] + line.longest_run[true] > 1));
    if (stream_peek(&input->stream) == quote.c && (is_like_row || must_be_row)) {
        stream_step(&input->stream, quote.c);
    } else if (line.kind == ROW_LINE && line.width > 2) {
        line.fault = (struct fault){QUOTE_NEVER_CLOSED, quote.spot};
    } else {
        stream_rewind(&input->stream, line.start);
        input->row.count = 0;
        return false;
    }
    *list = (struct list){input->scanner.before, quote, quote, quote.c, .fault = line.fault};
    list->end.spot = line.end;
    list->starts_free = line.is_art || !input->row.count || !packed_get(input->row.packed, 0);
    list->gap = line.has_gaps ? ',' : 0;
    list->items = line.width;
    list->cells = is_like_row ? line.width : 0;
    return true;
}

/* `gap` is the separator before the item. */
static void add_item(struct input *input, struct list *list, const struct token *token, int gap) {
    const struct stream *stream = &input->stream;
    if (list->items == 0) list->starts_free = token->kind == TOKEN_CELL && token->c == '0';
    if (list->items++ == 1) list->gap = gap;
    if (token->kind != TOKEN_CELL)
        note_fault(&list->fault, token->spot, token->kind == TOKEN_ELLIPSIS ? ELIDED : NOT_A_CELL);
    if (list->items > 2 && gap != list->gap) note_fault(&list->fault, token->spot, MIXED_GAPS);
    if (!list->fault.cause) smz_add_cell(input, token->spot, token->c == '1');
    list->cells += token->kind == TOKEN_CELL;
    /* A grid of booleans, or of . and #, is a maze too, though not one that we can read. */
    list->numbers += is_digit(token->c) || token->c == '.' || token->c == '#' ||
                     smz_word_has(stream, token, "false");
}

/* Steps over blanks only if a digit follows, since to any other token they matter. */
static bool skip_to_digit(struct stream *stream) {
    size_t blanks = 0;
    while (blanks < MAX_PERIOD && is_blank(stream_byte(stream, blanks))) blanks++;
    if (!is_digit(stream_byte(stream, blanks))) return false;
    stream->at += blanks;
    return true;
}

/* Whether the list is a call with one string for a row, as in list("001"). It then becomes that
 * row. */
static bool is_wrapped_row(struct input *input, struct list *list) {
    struct stream *stream = &input->stream;
    const struct scanner at_opener = input->scanner;
    const struct spot inside = stream_spot(stream);
    if (list->closer != ')' || list->before.kind != TOKEN_WORD || !is_quote(stream_peek(stream)))
        return false;
    struct list row;
    smz_next_token(stream, &input->scanner);
    if (smz_is_quoted_row(input, &row, false) && stream_peek(stream) == ')') {
        smz_next_token(stream, &input->scanner);
        *list = row;
        return true;
    }
    if (stream_rewind(stream, inside)) input->scanner = at_opener;
    return false;
}

void smz_read_list(struct input *input, struct list *list, const struct spot *unproven_from) {
    struct stream *stream = &input->stream;
    const struct token *token = &input->scanner.token;
    *list = (struct list){input->scanner.before, *token, .closer = closer_of(token->c)};
    if (is_wrapped_row(input, list)) return;
    input->row.count = 0;
    for (int gap = 0; input->error.status == SNAKEMAZE_OK;) {
        if (list->items && !list->fault.cause && (list->items == 1 || gap == list->gap) &&
            skip_to_digit(stream) && smz_repeat_cells(input, SNAKEMAZE_MAX_SIDE)) {
            list->items = list->numbers = list->cells = input->row.count;
            list->gap = gap;
        }
        enum token_kind kind = smz_next_inner_token(stream, &input->scanner, unproven_from)->kind;
        if (kind <= TOKEN_CLOSE) break;
        if (kind == TOKEN_QUOTE) {
            /* A row within it shows it to be a maze of strings, and so no list. */
            struct list inner;
            list->has_quotes = true;
            bool may_open = unproven_from && !list->cells && (gap || !list->items);
            if (!may_open || !smz_is_quoted_row(input, &inner, false)) continue;
            if (!inner.fault.cause) break;
            add_item(input, list, &(struct token){TOKEN_NUMBER, '0', .spot = token->spot}, gap);
            gap = 0;
        } else if (kind == TOKEN_COMMA) {
            if (list->items == 0 || gap) note_fault(&list->fault, token->spot, EMPTY_CELL);
            gap = token->c;
        } else {
            add_item(input, list, token, gap);
            gap = 0;
        }
        if (unproven_from && 2 * list->numbers < list->items &&
            !stream_is_near(stream, *unproven_from))
            break;
    }
    list->end = *token;
}
