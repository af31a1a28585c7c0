#include "read/token.h"

static const struct comment_style COMMENT_STYLES[] = {
    {"//", NULL}, {"#", NULL}, {"--", NULL}, {"%", NULL}, {"/*", "*/"}, {"<!--", "-->"},
};

/* Steps over a tag or an entity: a name, then up to `last` with none of `never`. */
static bool skip_html(struct stream *stream, int last, const char *never) {
    enum { LONGEST = 256 };
    struct spot start = stream_spot(stream);
    int c = stream_step(stream, stream_peek(stream));
    bool has_name = is_letter(c) || c == (last == '>' ? '/' : '#');
    for (; has_name && c > 0 && c != '\n' && !strchr(never, c); c = stream_step(stream, c)) {
        if (stream_offset(stream) - start.offset > LONGEST) break;
        if (c != last) continue;
        stream_step(stream, c);
        return true;
    }
    stream_rewind(stream, start);
    return false;
}

static bool skip_space(struct stream *stream, int c) {
    if (c == '<') return skip_html(stream, '>', "<[]{}");
    if (c == '&') return skip_html(stream, ';', "&[]{}(), ");
    if (c != '\\' && !is_blank(c)) return false;
    int next = stream_step(stream, c);
    if (c == '\\' && (next == 'n' || next == 'r' || next == 't')) stream_step(stream, next);
    return true;
}

bool smz_step_over_digit(struct stream *stream) {
    int c = stream_step(stream, stream_peek(stream));
    if (c == '.') {
        do c = stream_step(stream, c);
        while (c == '0');
    }
    if (c == 'e' || c == 'E') {
        c = stream_step(stream, c);
        if (c == '+' || c == '-') c = stream_step(stream, c);
        if (c != '0') return false;
        while (c == '0') c = stream_step(stream, c);
    }
    return true;
}

static enum token_kind scan_word(struct stream *stream, struct token *token) {
    bool is_number = is_digit(token->c);
    bool is_cell = is_number && token->c <= '1' && smz_step_over_digit(stream);
    int last = 0, c = stream_peek(stream);
    size_t letters = 0;
    for (; is_letter(c) || is_digit(c) || (is_number && c == '.'); c = stream_step(stream, c))
        letters += is_letter(last = c);
    /* In Shift JIS, GBK and Big5, a character's second byte can be that of a bracket. */
    if ((last == CHAR_FOREIGN && (c == ']' || c == '}')) || (c == '!' && !is_number))
        stream_step(stream, c);
    if (is_number) return is_cell && !last ? TOKEN_CELL : TOKEN_NUMBER;
    token->has_letters = letters > 1;
    if (last > '~') token->c = CHAR_LETTER;
    return TOKEN_WORD;
}

static enum token_kind scan_symbol(struct stream *stream, struct scanner *scanner, int c) {
    /* No comment opens in http://, "#tag", C# or [0,#,0]. */
    const struct token *before = &scanner->before;
    bool may_open = !scanner->token.is_glued || !(before->c == ':' || before->kind == TOKEN_QUOTE ||
                                                  (before->kind == TOKEN_WORD && before->c <= '~'));
    if (before->kind == TOKEN_COMMA || before->kind == TOKEN_OPEN)
        may_open &= stream_byte(stream, 1) != ',' && !is_closer(stream_byte(stream, 1));
    if (smz_stream_accept(stream, "*/") || smz_stream_accept(stream, "-->"))
        return TOKEN_COMMENT_END;
    for (size_t i = 0; may_open && i < sizeof COMMENT_STYLES / sizeof *COMMENT_STYLES; i++) {
        scanner->style = &COMMENT_STYLES[i];
        if (smz_stream_accept(stream, scanner->style->open)) return TOKEN_COMMENT;
    }
    if (smz_stream_accept(stream, "...")) return TOKEN_ELLIPSIS;
    scanner->has_prompts |= smz_stream_starts_with(stream, ">>>");
    stream_step(stream, stream_peek(stream));
    return c == CHAR_ELLIPSIS ? TOKEN_ELLIPSIS : TOKEN_SYMBOL;
}

static enum token_kind kind_of_punctuation(int c) {
    if (c == ',' || c == ';') return TOKEN_COMMA;
    if (closer_of(c)) return TOKEN_OPEN;
    if (is_closer(c)) return TOKEN_CLOSE;
    if (c == '\n') return TOKEN_NEWLINE;
    return c == ':' || c == '=' ? TOKEN_KEY : is_quote(c) ? TOKEN_QUOTE : TOKEN_SYMBOL;
}

const struct token *smz_next_token(struct stream *stream, struct scanner *scanner) {
    struct token *token = &scanner->token;
    scanner->before = *token;
    token->is_glued = true;
    while (skip_space(stream, token->c = stream_peek(stream))) token->is_glued = false;
    token->spot = stream_spot(stream);
    token->kind = kind_of_punctuation(token->c);
    if (token->kind != TOKEN_SYMBOL)
        stream_step(stream, token->c);
    else if (is_digit(token->c) || is_letter(token->c))
        token->kind = scan_word(stream, token);
    else
        token->kind = token->c == CHAR_END ? TOKEN_END : scan_symbol(stream, scanner, token->c);
    return token;
}

/* Steps over an indent, and the marks of a prompt, a quoted mail or a comment that goes on. */
static void skip_margin(struct stream *stream, struct scanner *scanner) {
    if (scanner->has_prompts) smz_stream_accept(stream, "... ");
    if (stream_skip_blanks(stream) == '.') smz_stream_accept(stream, "...: "); /* IPython's */
    int c = stream_peek(stream);
    while (is_blank(c) || c == '>' || (c == '*' && stream_byte(stream, 1) != '/'))
        c = stream_step(stream, c);
    if (scanner->margin && !smz_stream_accept(stream, scanner->margin->open))
        scanner->margin = NULL;
    while (scanner->margin && stream_peek(stream) == c) stream_step(stream, c);
}

/* A stray # or % hides a row. If it hides half of one, it becomes a TOKEN_ELLIPSIS. */
static bool skip_comment(struct stream *stream, struct scanner *scanner,
                         const struct spot *unproven_from) {
    const char *close = scanner->style->close;
    size_t openers = 0, closers = 0, quotes = 0, letters = 0;
    for (int c = stream_peek(stream); c != CHAR_END; c = stream_peek(stream)) {
        if (close ? smz_stream_accept(stream, close) : c == '\n') break;
        openers += closer_of(c) != 0;
        closers += c == ']' || c == '}';
        quotes += is_quote(c);
        letters += is_letter(c);
        if (openers && unproven_from && !stream_is_near(stream, *unproven_from)) return false;
        stream_step(stream, c);
    }
    if (letters || scanner->style->open[1] || closers + quotes == 0) return true;
    scanner->hidden_line = stream->line;
    if (closers > openers || quotes % 2) scanner->token.kind = TOKEN_ELLIPSIS;
    return scanner->token.kind == TOKEN_COMMENT;
}

const struct token *smz_next_inner_token(struct stream *stream, struct scanner *scanner,
                                         const struct spot *unproven_from) {
    for (;;) {
        const struct token *token = smz_next_token(stream, scanner);
        if (token->kind == TOKEN_NEWLINE)
            skip_margin(stream, scanner);
        else if (token->kind == TOKEN_COMMENT && (stream_skip_blanks(stream) == CHAR_ELLIPSIS ||
                                                  smz_stream_starts_with(stream, "...")))
            continue; /* it stands for rows, so it is a token */
        else if (token->kind != TOKEN_COMMENT || !skip_comment(stream, scanner, unproven_from))
            return token;
    }
}

bool smz_word_has(const struct stream *stream, const struct token *word, const char *part) {
    uint64_t size = stream_offset(stream) - word->spot.offset;
    if (word->kind != TOKEN_WORD || size > STREAM_REACH) return false;
    size_t length = strlen(part), same = 0;
    for (size_t at = stream->at - (size_t)size; same < length && at + length <= stream->at; at++)
        for (same = 0;
             same < length && (stream->buffer[at + same] | 0x20) == ((uint8_t)part[same] | 0x20);)
            same++;
    return same == length;
}

bool smz_word_is(const struct stream *stream, const struct token *word, const char *whole) {
    return stream_offset(stream) - word->spot.offset == strlen(whole) &&
           smz_word_has(stream, word, whole);
}

bool smz_is_operation(const struct stream *stream, const struct scanner *scanner) {
    const struct token *sign = &scanner->before, *next = &scanner->token;
    bool is_letter_alone =
        next->kind == TOKEN_WORD && stream_offset(stream) == next->spot.offset + 1;
    bool is_operand = next->kind == TOKEN_OPEN || (next->c >= 'a' && next->c <= 'z');
    return (sign->c == '*' || sign->c == '+') && sign->kind == TOKEN_SYMBOL &&
           (is_digit(next->c) || is_letter_alone ||
            (is_operand && sign->is_glued == next->is_glued) ||
            (sign->c == '+' && next->kind == TOKEN_NEWLINE));
}
