#include "solution/braces.h"

static const struct token *first_on_line(const struct token *token) {
    while (token[-1].kind && token[-1].line == token->line) token--;
    return token;
}

static bool has_slash_on_line(const struct token *token, int direction) {
    for (int line = token->line; token->kind && token->line == line; token += direction)
        if (is(token, "/")) return true;
    return false;
}

/* Tokens know neither regular expressions nor the preprocessor, where braces need not pair. */
static bool spoils_count(const struct token *token) {
    if (is(token, "#")) return is(token + 1, "if ifdef ifndef");
    return is(token, "{ }") && has_slash_on_line(token, -1) && has_slash_on_line(token, 1);
}

/* Whether a closing brace starts its line further left than the statement that it would close. */
static bool is_outdented(const char *code, const struct token *opener, const struct token *closer) {
    /* A condition may run over several lines. */
    const struct token *header =
        is(opener - 1, ")") && opener[-1].partner ? opener[-1].partner : opener;
    return closer == first_on_line(closer) &&
           column_at(code, closer->start) < column_at(code, first_on_line(header)->start);
}

struct open_brace find_open_brace(const struct solution *solution) {
    const struct token *open[DEEPEST_BRACKET], *suspect = NULL;
    size_t depth = 0;
    if (!solution->language || solution->language->is_indented) return (struct open_brace){0};
    for (const struct token *token = solution->tokens.first; token < solution->tokens.end;
         token++) {
        bool is_uncountable = spoils_count(token) || (is(token, "{") && depth == COUNT_OF(open)) ||
                              (is(token, "}") && depth == 0);
        if (is_uncountable) return (struct open_brace){0};
        if (is(token, "{")) open[depth++] = token;
        if (!is(token, "}")) continue;
        depth--;
        if (!suspect && is_outdented(solution->code, open[depth], token)) suspect = open[depth];
    }
    if (depth == 0) return (struct open_brace){0};
    if (suspect) return (struct open_brace){suspect->line, .is_by_indentation = true};
    return (struct open_brace){open[depth - 1]->line};
}
