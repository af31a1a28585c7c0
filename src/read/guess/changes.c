/* Code around a maze that is known to make another maze of it, as reversed(...) and .T do. */
#include "read/guess/rules.h"

/* clang-format off */
static const char *const CHANGES[] = {
    "reverse", "reversed", "toReversed", "asReversed", "reversedArray", "rev",
    "flip", "flipud", "fliplr", "mirror", "rot90", "rotate", "roll",
    "transpose", "transposed", "swapaxes", "permute", "zip", "unzip",
    "sort", "sorted", "toSorted", "shuffle", "shuffled", "invert", "logical_not",
    "pad", "tile", "repeat", "kron", "concat", "hstack", "vstack", "reshape", "triu", "tril",
    "zeros_like", "ones_like", "full_like", "splice", "take", "drop", "skip", "filter", NULL};
/* clang-format on */

static bool names_change(const struct stream *stream, const struct token *token) {
    for (const char *const *word = CHANGES; *word; word++)
        if (smz_word_is(stream, token, *word)) return true;
    return false;
}

/* ---- Before the maze ---- */

static bool makes_array(struct stream *stream, const struct token *word) {
    return word->kind == TOKEN_WORD && stream_peek(stream) == '(' &&
           (smz_word_has(stream, word, "array") || smz_word_has(stream, word, "tensor"));
}

static bool calls_change(const struct changes *changes, struct stream *stream,
                         const struct token *word) {
    if (word->kind != TOKEN_WORD || stream_peek(stream) != '(') return false;
    bool is_inverted = changes->is_subtracted && makes_array(stream, word);
    bool is_r_transpose = smz_word_is(stream, word, "t") && is_letter(stream_byte(stream, 1));
    return names_change(stream, word) || is_inverted || is_r_transpose;
}

static bool is_subtraction_from_one(const struct scanner *scanner) {
    return scanner->before.c == '1' && scanner->token.c == '-';
}

void smz_follow_changes(struct changes *changes, struct stream *stream,
                        const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    bool is_change = calls_change(changes, stream, token);
    bool is_reversing_slice = scanner->before.c == ':' && token->c == '-' && token->is_glued;
    changes->next = makes_array(stream, token) ? ARRAY_CALL : NO_KNOWN_CALL;
    if (is_change) changes->next = CHANGING_CALL;
    if (stream_peek(stream) == '(' && smz_word_has(stream, token, "minimum"))
        changes->next = SOLVING_CALL;

    if (token->kind == TOKEN_NEWLINE) changes->comprehension = BEFORE_CHANGE;
    if (is_change || is_reversing_slice || is_subtraction_from_one(scanner))
        changes->comprehension = AFTER_CHANGE;
    if (changes->comprehension == AFTER_CHANGE && smz_word_is(stream, token, "for"))
        changes->comprehension = AFTER_FOR;
    if (changes->comprehension == AFTER_FOR && smz_word_is(stream, token, "in"))
        changes->next = CHANGING_LOOP;

    bool is_in_name = token->kind == TOKEN_WORD || token->c == '.';
    if (!is_in_name) changes->is_subtracted = token->c == '~' || is_subtraction_from_one(scanner);
}

/* ---- After it ---- */

static bool is_changing_member(struct stream *stream, const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    if (scanner->before.c != '.' || !token->is_glued) return false;
    bool is_bare = smz_stream_starts_with(stream, "()") || smz_stream_starts_with(stream, "(0)");
    if (smz_word_is(stream, token, "slice") || smz_word_is(stream, token, "concat"))
        return !is_bare; /* which is a copy */
    return names_change(stream, token) || smz_word_is(stream, token, "T") ||
           smz_word_is(stream, token, "mT");
}

/* Such as the "1:" of [1:], the ":-" of [::-1], or the "1 -" and "^" of a lambda that inverts. */
static bool is_changing_mark(const struct scanner *scanner, bool is_subscript) {
    int c = scanner->token.c, before = scanner->before.c;
    if (!is_subscript) return c == '^' || is_subtraction_from_one(scanner);
    bool has_start = c == ':' && is_digit(before) && before != '0';
    return has_start || (before == ':' && (c == '-' || is_digit(c)));
}

struct look {
    struct stream *stream;
    struct scanner scanner;
    struct spot start;
};

/* Reads on to the end of the present brackets. Returns whether it saw a change. */
static bool pass_brackets(struct look *look) {
    bool is_subscript = look->scanner.token.c == '[', has_change = false;
    for (size_t depth = 1; depth > 0 && stream_is_near(look->stream, look->start);) {
        enum token_kind kind = smz_next_token(look->stream, &look->scanner)->kind;
        if (kind == TOKEN_END) break;
        if (kind == TOKEN_OPEN) depth++;
        if (kind == TOKEN_CLOSE) depth--;
        has_change |= is_changing_member(look->stream, &look->scanner) ||
                      is_changing_mark(&look->scanner, is_subscript);
    }
    return has_change;
}

/* After the first mark of an operator: whether that turns an array's 0s into 1s. */
static bool inverts_cells(struct stream *stream, int mark) {
    bool has_equals = smz_stream_accept(stream, "=");
    smz_stream_accept(stream, " ");
    if (mark == '=') return has_equals && stream_peek(stream) == '0';
    return (mark == '^' || mark == '!' || mark == '<') && stream_peek(stream) == '1';
}

static struct spot follow_chain(struct look *look, size_t open_calls, bool is_array) {
    /* Outside any call, it stops at the end of the line: someone may be typing. */
    while (stream_is_near(look->stream, look->start) &&
           (open_calls > 0 || stream_peek(look->stream) != '\n')) {
        const struct token token = *smz_next_token(look->stream, &look->scanner);
        const struct token *before = &look->scanner.before;
        bool is_member = token.kind == TOKEN_WORD && token.is_glued && before->c == '.';
        bool has_arguments = token.c == '(' && before->kind == TOKEN_WORD;
        bool ends_argument = open_calls > 0 && (token.c == ')' || token.c == ',');
        if (is_member) {
            if (is_changing_member(look->stream, &look->scanner)) return token.spot;
        } else if (token.is_glued && (has_arguments || token.c == '[')) {
            if (pass_brackets(look)) return token.spot;
        } else if (ends_argument) {
            if (token.c == ',') pass_brackets(look); /* the other arguments are not the maze */
            open_calls--;
        } else if (token.c != '.' && token.kind != TOKEN_NEWLINE) {
            return is_array && inverts_cells(look->stream, token.c) ? token.spot : NO_SPOT;
        }
    }
    return NO_SPOT;
}

struct spot smz_find_changing_suffix(struct input *input, size_t open_calls, bool is_array) {
    int next = stream_peek(&input->stream);
    if (open_calls == 0 && (next == '\n' || next == ',')) return NO_SPOT; /* as in all JSON */
    struct look look = {&input->stream, input->scanner, stream_spot(&input->stream)};
    struct spot found = follow_chain(&look, open_calls, is_array);
    stream_rewind(&input->stream, look.start);
    return found;
}
