#include "read/token.h"

static const struct comment_style COMMENT_STYLES[] = {
    {"//", NULL}, {"#", NULL}, {"--", NULL}, {"%", NULL}, {"/*", "*/"}, {"<!--", "-->"},
};

/* Steps over a tag or an entity: a name, then up to `last` with none of `never`. */
static bool skip_html(struct text *text, int last, const char *never) {
    enum { LONGEST = 256 };
    struct spot start = text_spot(text);
    int c = text_step(text, text_peek(text));
    bool has_name = is_letter(c) || c == (last == '>' ? '/' : '#');
    for (; has_name && c > 0 && c != '\n' && !strchr(never, c); c = text_step(text, c)) {
        if (text_offset(text) - start.offset > LONGEST) break;
        if (c != last) continue;
        text_step(text, c);
        return true;
    }
    text_rewind(text, start);
    return false;
}

static bool skip_space(struct text *text, int c) {
    if (c == '<') return skip_html(text, '>', "<[]{}");
    if (c == '&') return skip_html(text, ';', "&[]{}(), ");
    if (c != '\\' && !is_blank(c)) return false;
    int next = text_step(text, c);
    if (c == '\\' && (next == 'n' || next == 'r' || next == 't')) text_step(text, next);
    return true;
}

bool smz_step_over_digit(struct text *text) {
    int c = text_step(text, text_peek(text));
    if (c == '.') {
        do c = text_step(text, c);
        while (c == '0');
    }
    if (c == 'e' || c == 'E') {
        c = text_step(text, c);
        if (c == '+' || c == '-') c = text_step(text, c);
        if (c != '0') return false;
        while (c == '0') c = text_step(text, c);
    }
    return true;
}

static enum token_kind scan_word(struct text *text, struct token *token) {
    bool is_number = is_digit(token->c);
    bool is_cell = is_number && token->c <= '1' && smz_step_over_digit(text);
    int last = 0, c = text_peek(text);
    for (; is_letter(c) || is_digit(c) || (is_number && c == '.'); c = text_step(text, c)) last = c;
    /* In Shift JIS, GBK and Big5, a character's second byte can be that of a bracket. */
    if ((last == CHAR_FOREIGN && (c == ']' || c == '}')) || (c == '!' && !is_number))
        text_step(text, c);
    if (is_number) return is_cell && !last ? TOKEN_CELL : TOKEN_NUMBER;
    if (last > '~') token->c = CHAR_LETTER;
    return TOKEN_WORD;
}

static enum token_kind scan_symbol(struct text *text, struct scanner *scanner, int c) {
    /* No comment opens in http://, "#tag" or C#. */
    const struct token *before = &scanner->before;
    bool may_open = !scanner->token.is_glued || !(before->c == ':' || before->kind == TOKEN_QUOTE ||
                                                  (before->kind == TOKEN_WORD && before->c <= '~'));
    if (smz_text_accept(text, "*/") || smz_text_accept(text, "-->")) return TOKEN_COMMENT_END;
    for (size_t i = 0; may_open && i < sizeof COMMENT_STYLES / sizeof *COMMENT_STYLES; i++) {
        scanner->style = &COMMENT_STYLES[i];
        if (smz_text_accept(text, scanner->style->open)) return TOKEN_COMMENT;
    }
    if (smz_text_accept(text, "...")) return TOKEN_ELLIPSIS;
    scanner->has_prompts |= smz_text_starts_with(text, ">>>");
    text_step(text, text_peek(text));
    return c == CHAR_ELLIPSIS ? TOKEN_ELLIPSIS : TOKEN_SYMBOL;
}

static enum token_kind kind_of_punctuation(int c) {
    if (c == ',' || c == ';') return TOKEN_COMMA;
    if (closer_of(c)) return TOKEN_OPEN;
    if (is_closer(c)) return TOKEN_CLOSE;
    if (c == '\n') return TOKEN_NEWLINE;
    return c == ':' || c == '=' ? TOKEN_KEY : is_quote(c) ? TOKEN_QUOTE : TOKEN_SYMBOL;
}

const struct token *smz_next_token(struct text *text, struct scanner *scanner) {
    struct token *token = &scanner->token;
    scanner->before = *token;
    token->is_glued = true;
    while (skip_space(text, token->c = text_peek(text))) token->is_glued = false;
    token->spot = text_spot(text);
    token->kind = kind_of_punctuation(token->c);
    if (token->kind != TOKEN_SYMBOL)
        text_step(text, token->c);
    else if (is_digit(token->c) || is_letter(token->c))
        token->kind = scan_word(text, token);
    else
        token->kind = token->c == CHAR_END ? TOKEN_END : scan_symbol(text, scanner, token->c);
    return token;
}

/* Steps over an indent, and the marks of a prompt, a quoted mail or a comment that goes on. */
static void skip_margin(struct text *text, struct scanner *scanner) {
    if (scanner->has_prompts) smz_text_accept(text, "... ");
    if (text_skip_blanks(text) == '.') smz_text_accept(text, "...: "); /* IPython's */
    int c = text_peek(text);
    while (is_blank(c) || c == '>' || (c == '*' && text_byte(text, 1) != '/'))
        c = text_step(text, c);
    if (scanner->margin && !smz_text_accept(text, scanner->margin->open)) scanner->margin = NULL;
    while (scanner->margin && text_peek(text) == c) text_step(text, c);
}

static bool skip_comment(struct text *text, const char *close, const struct spot *in_doubt) {
    bool has_bracket = false;
    for (int c = text_peek(text); c != CHAR_END; c = text_peek(text)) {
        if (close ? smz_text_accept(text, close) : c == '\n') break;
        has_bracket |= closer_of(c) != 0;
        if (has_bracket && in_doubt && !text_is_near(text, *in_doubt)) return false;
        text_step(text, c);
    }
    return true;
}

const struct token *smz_next_inner_token(struct text *text, struct scanner *scanner,
                                         const struct spot *in_doubt) {
    for (;;) {
        const struct token *token = smz_next_token(text, scanner);
        if (token->kind == TOKEN_NEWLINE)
            skip_margin(text, scanner);
        else if (token->kind == TOKEN_COMMENT &&
                 (text_skip_blanks(text) == CHAR_ELLIPSIS || smz_text_starts_with(text, "...")))
            continue; /* it stands for rows, so it is a token */
        else if (token->kind != TOKEN_COMMENT ||
                 !skip_comment(text, scanner->style->close, in_doubt))
            return token;
    }
}

bool smz_word_has(const struct text *text, const struct token *word, const char *part) {
    uint64_t size = text_offset(text) - word->spot.offset;
    size_t length = strlen(part), same = 0;
    if (word->kind != TOKEN_WORD || size > TEXT_REACH) return false;
    for (size_t at = text->at - (size_t)size; same < length && at + length <= text->at; at++)
        for (same = 0;
             same < length && (text->buffer[at + same] | 0x20) == ((uint8_t)part[same] | 0x20);)
            same++;
    return same == length;
}

bool smz_is_operation(const struct text *text, const struct scanner *scanner) {
    const struct token *sign = &scanner->before, *next = &scanner->token;
    bool is_letter_alone = next->kind == TOKEN_WORD && text_offset(text) == next->spot.offset + 1;
    bool is_operand = next->kind == TOKEN_OPEN || (next->c >= 'a' && next->c <= 'z');
    return (sign->c == '*' || sign->c == '+') && sign->kind == TOKEN_SYMBOL &&
           (is_digit(next->c) || is_letter_alone ||
            (is_operand && sign->is_glued == next->is_glued) ||
            (sign->c == '+' && next->kind == TOKEN_NEWLINE));
}
