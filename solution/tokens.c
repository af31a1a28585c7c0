#include "solution/tokens.h"

#include <ctype.h>

struct tokenizer {
    const char *code, *at;
    bool is_indented;
    int line;
    struct token *tokens;
    size_t count;
    int open_brackets; /* within which a line of indented code goes on */
    int indents[100];  /* of the open blocks; Python allows no more */
    size_t block_count;
    const char *unclosed_until[128]; /* by quote: how far a search for its match went in vain */
};

/* Just past the first `end`, or else the end of the text. A sanitizer's strstr would measure all
 * the rest of the text for each comment. */
static const char *past(const char *text, const char *end) {
    for (; *text; text++)
        if (begins(text, end)) return text + strlen(end);
    return text;
}

static void move_to(struct tokenizer *t, const char *place) {
    for (; t->at < place; t->at++) t->line += *t->at == '\n';
}

/* Returns whether it passed the end of a line, other than by a backslash. */
static bool skip_gap(struct tokenizer *t) {
    for (bool has_newline = false;;) {
        const char *at = t->at;
        has_newline |= *at == '\n';
        if (isspace((unsigned char)*at) || *at == DROPPED)
            move_to(t, at + 1);
        else if (begins(at, "\\\n") || begins(at, "\\\r\n"))
            move_to(t, past(at, "\n"));
        else if (begins(at, t->is_indented ? "#" : "//"))
            move_to(t, at + strcspn(at, "\n"));
        else if (!t->is_indented && begins(at, "/*"))
            move_to(t, past(at + 2, "*/"));
        else
            return has_newline;
    }
}

/* Null for a quote that starts no string: one that is never closed, or a Rust lifetime's. */
static const char *end_of_string(struct tokenizer *t) {
    const char *start = t->at, *end = start + 1;
    if (begins(start, "\"\"\"") || begins(start, "'''"))
        return past(start + 3, *start == '"' ? "\"\"\"" : "'''");
    const char **unclosed_until = &t->unclosed_until[(unsigned char)*start];
    if (*unclosed_until && start < *unclosed_until) return NULL;
    while (*end && *end != *start && (*end != '\n' || *start == '`'))
        end += end[0] == '\\' && end[1] ? 2 : 1;
    if (*end != *start) *unclosed_until = end;
    bool is_lifetime = *start == '\'' && start > t->code && strchr("&<", start[-1]) &&
                       isalpha((unsigned char)start[1]) && start[2] != '\'';
    return *end == *start && !is_lifetime ? end + 1 : NULL;
}

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80 && c != DROPPED);
}

/* With any fraction, suffix and separators, as in 1.5e9 or 1'000L, but not the dots of 0..n. */
static const char *end_of_number(const char *at) {
    while (is_in_word(*at) || ((*at == '.' || *at == '\'') && isdigit((unsigned char)at[1]))) at++;
    return at;
}

static const char *end_of_symbol(const char *at) {
    static const char longer[] = "<<= >>= === !== ... ..= //= **= == != <= >= && || ++ -- += -= *= "
                                 "/= %= &= |= ^= := << >> ** // -> => :: .. ?. ?\?";
    size_t size = 3;
    while (size > 1 && (memchr(at, '\0', size) || !is_among(at, size, longer))) size--;
    return at + size;
}

static void read_token(struct tokenizer *t) {
    const char *at = t->at, *end = strchr("\"'`", *at) ? end_of_string(t) : NULL;
    enum token_kind kind = end                           ? STRING
                           : isdigit((unsigned char)*at) ? NUMBER
                           : is_in_word(*at)             ? WORD
                                                         : SYMBOL;
    if (kind == NUMBER) end = end_of_number(at);
    if (kind == SYMBOL) end = end_of_symbol(at);
    if (kind == WORD)
        for (end = at; is_in_word(*end);) end++;
    struct token token = {kind,   at, (int)(end - at), (int)(at - t->code), (int)(end - t->code),
                          t->line};
    APPEND(t->tokens, t->count, token);
    t->open_brackets += is(&token, "( [ {") - (t->open_brackets > 0 && is(&token, ") ] }"));
    move_to(t, end);
}

static void add_implied(struct tokenizer *t, const char *mark) {
    const struct token last = t->tokens[t->count - 1];
    APPEND(t->tokens, t->count, (struct token){SYMBOL, mark, 1, last.end, last.end, last.line});
}

/* Ends a line of indented code, given the indentation of the next. */
static void end_line(struct tokenizer *t, int indent) {
    bool opens = is(&t->tokens[t->count - 1], ":") && indent > t->indents[t->block_count] &&
                 t->block_count + 1 < COUNT_OF(t->indents);
    if (opens) t->indents[++t->block_count] = indent;
    if (!is(&t->tokens[t->count - 1], ";")) add_implied(t, opens ? "{" : ";");
    for (; t->block_count > 0 && indent < t->indents[t->block_count]; t->block_count--)
        add_implied(t, "}");
}

int column_at(const char *code, int offset) {
    int column = 0;
    for (; offset > 0 && code[offset - 1] != '\n'; offset--) column += code[offset - 1] != DROPPED;
    return column;
}

static void pair_brackets(struct token *tokens, size_t count) {
    const struct token *open = NULL;
    int depth = 0;
    for (struct token *token = tokens; token < tokens + count; token++) {
        const char *opener = is(token, ")")   ? "("
                             : is(token, "]") ? "["
                             : is(token, "}") ? "{"
                                              : "";
        if (*opener && depth > DEEPEST_BRACKET) {
            depth--;
        } else if (open && is(open, opener)) {
            depth--;
            token->partner = open;
            tokens[open - tokens].partner = token;
            open = open->within;
        }
        token->within = open;
        if (is(token, "( [ {") && ++depth <= DEEPEST_BRACKET) open = token;
    }
}

static void add_margin(struct tokenizer *t) {
    int place = (int)(t->at - t->code);
    for (int i = 0; i < TOKEN_MARGIN; i++)
        APPEND(t->tokens, t->count, (struct token){NO_TOKEN, "", 0, place, place, t->line});
}

struct tokens read_tokens(const char *code, bool is_indented) {
    struct tokenizer t = {code, code, is_indented, .line = 1};
    add_margin(&t);
    for (skip_gap(&t); *t.at;) {
        read_token(&t);
        bool has_newline = skip_gap(&t);
        if (is_indented && (!*t.at || (has_newline && t.open_brackets == 0)))
            end_line(&t, *t.at ? column_at(code, (int)(t.at - code)) : 0);
    }
    add_margin(&t);
    pair_brackets(t.tokens, t.count);
    return (struct tokens){t.tokens + TOKEN_MARGIN, t.tokens + t.count - TOKEN_MARGIN};
}

void release_tokens(struct tokens *tokens) {
    if (tokens->first) free((void *)(tokens->first - TOKEN_MARGIN));
    *tokens = (struct tokens){0};
}
