#include "solution/tokens.h"

#include <ctype.h>

struct reader {
    const char *code, *at;
    const struct traits *traits;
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

static void move_to(struct reader *reader, const char *place) {
    for (; reader->at < place; reader->at++)
        if (*reader->at == '\n') reader->line++;
}

/* Returns whether it passed the end of a line, other than by a backslash. */
static bool skip_gap(struct reader *reader) {
    bool has_newline = false;
    while (true) {
        const char *at = reader->at;
        if (*at == '\n') has_newline = true;
        if (isspace((unsigned char)*at) || *at == DROPPED)
            move_to(reader, at + 1);
        else if (begins(at, "\\\n") || begins(at, "\\\r\n"))
            move_to(reader, past(at, "\n"));
        else if (begins(at, reader->traits->is_indented ? "#" : "//"))
            move_to(reader, at + strcspn(at, "\n"));
        else if (!reader->traits->is_indented && begins(at, "/*"))
            move_to(reader, past(at + 2, "*/"));
        else
            return has_newline;
    }
}

/* The quote that matches the one at `start`, or else where the search for it ends. */
static const char *find_closing_quote(const char *start) {
    bool may_span_lines = *start == '`';
    const char *at = start + 1;
    while (*at && *at != *start && (*at != '\n' || may_span_lines)) {
        bool is_escape = at[0] == '\\' && at[1];
        at += is_escape ? 2 : 1;
    }
    return at;
}

/* As in &'a str or <'a>, but not c<'z'. */
static bool is_lifetime(const struct reader *reader, const char *quote) {
    if (!reader->traits->has_lifetimes) return false;
    bool follows_type_mark = quote > reader->code && strchr("&<", quote[-1]);
    return *quote == '\'' && follows_type_mark && isalpha((unsigned char)quote[1]) &&
           quote[2] != '\'';
}

/* Null if no string starts here. A quote that is never closed starts none. */
static const char *end_of_string(struct reader *reader) {
    const char *start = reader->at;
    if (!strchr("\"'`", *start)) return NULL;
    if (begins(start, "\"\"\"")) return past(start + 3, "\"\"\"");
    if (begins(start, "'''")) return past(start + 3, "'''");
    const char **unclosed_until = &reader->unclosed_until[(unsigned char)*start];
    if (*unclosed_until && start < *unclosed_until) return NULL;
    const char *close = find_closing_quote(start);
    if (*close != *start) {
        *unclosed_until = close;
        return NULL;
    }
    return is_lifetime(reader, start) ? NULL : close + 1;
}

static bool is_in_word(char c) {
    bool is_beyond_ascii = (unsigned char)c >= 0x80 && c != DROPPED;
    return isalnum((unsigned char)c) || c == '_' || c == '$' || is_beyond_ascii;
}

static const char *end_of_word(const char *at) {
    while (is_in_word(*at)) at++;
    return at;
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

/* Returns the end of the token that starts here. */
static const char *scan(struct reader *reader, enum token_kind *kind) {
    const char *at = reader->at;
    const char *string_end = end_of_string(reader);
    if (string_end) {
        *kind = STRING;
        return string_end;
    }
    if (isdigit((unsigned char)*at)) {
        *kind = NUMBER;
        return end_of_number(at);
    }
    if (is_in_word(*at)) {
        *kind = WORD;
        return end_of_word(at);
    }
    *kind = SYMBOL;
    return end_of_symbol(at);
}

static void read_token(struct reader *reader) {
    struct token token = {.text = reader->at, .line = reader->line};
    const char *end = scan(reader, &token.kind);
    token.size = (int)(end - token.text);
    token.start = (int)(token.text - reader->code);
    token.end = token.start + token.size;
    APPEND(reader->tokens, reader->count, token);
    if (is(&token, "( [ {")) reader->open_brackets++;
    if (is(&token, ") ] }") && reader->open_brackets > 0) reader->open_brackets--;
    move_to(reader, end);
}

static void add_implied(struct reader *reader, const char *mark) {
    const struct token *last = &reader->tokens[reader->count - 1];
    struct token implied = {.kind = SYMBOL,
                            .text = mark,
                            .size = 1,
                            .start = last->end,
                            .end = last->end,
                            .line = last->line};
    APPEND(reader->tokens, reader->count, implied);
}

/* Ends a line of indented code, given the indentation of the next. */
static void end_line(struct reader *reader, int indent) {
    const struct token *last = &reader->tokens[reader->count - 1];
    bool has_room = reader->block_count + 1 < COUNT_OF(reader->indents);
    if (is(last, ":") && indent > reader->indents[reader->block_count] && has_room) {
        reader->indents[++reader->block_count] = indent;
        add_implied(reader, "{");
    } else if (!is(last, ";")) {
        add_implied(reader, ";");
    }
    while (reader->block_count > 0 && indent < reader->indents[reader->block_count]) {
        add_implied(reader, "}");
        reader->block_count--;
    }
}

int column_at(const char *code, int offset) {
    int column = 0;
    for (; offset > 0 && code[offset - 1] != '\n'; offset--)
        if (code[offset - 1] != DROPPED) column++;
    return column;
}

static bool closes(const struct token *token, const struct token *open) {
    if (is(token, ")")) return is(open, "(");
    if (is(token, "]")) return is(open, "[");
    return is(token, "}") && is(open, "{");
}

static void pair_brackets(struct token *tokens, size_t count) {
    const struct token *open = NULL;
    int depth = 0;
    for (struct token *token = tokens; token < tokens + count; token++) {
        if (is(token, ") ] }") && depth > DEEPEST_BRACKET) {
            depth--;
        } else if (open && closes(token, open)) {
            depth--;
            token->partner = open;
            tokens[open - tokens].partner = token;
            open = open->within;
        }
        token->within = open;
        if (!is(token, "( [ {")) continue;
        depth++;
        if (depth <= DEEPEST_BRACKET) open = token;
    }
}

static void add_margin(struct reader *reader) {
    int place = (int)(reader->at - reader->code);
    struct token none = {.text = "", .start = place, .end = place, .line = reader->line};
    for (int i = 0; i < TOKEN_MARGIN; i++) APPEND(reader->tokens, reader->count, none);
}

static void read_all(struct reader *reader) {
    skip_gap(reader);
    while (*reader->at) {
        read_token(reader);
        bool has_newline = skip_gap(reader);
        if (!reader->traits->is_indented) continue;
        if (!*reader->at)
            end_line(reader, 0);
        else if (has_newline && reader->open_brackets == 0)
            end_line(reader, column_at(reader->code, (int)(reader->at - reader->code)));
    }
}

struct tokens read_tokens(const char *code, const struct traits *traits) {
    struct reader reader = {.code = code, .at = code, .traits = traits, .line = 1};
    add_margin(&reader);
    read_all(&reader);
    add_margin(&reader);
    pair_brackets(reader.tokens, reader.count);
    return (struct tokens){reader.tokens + TOKEN_MARGIN,
                           reader.tokens + reader.count - TOKEN_MARGIN};
}

void release_tokens(struct tokens *tokens) {
    if (tokens->first) free((void *)(tokens->first - TOKEN_MARGIN));
    *tokens = (struct tokens){0};
}
