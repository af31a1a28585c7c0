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

/* Braces need not pair in an unclosed string, an #if's branches or a regular expression. */
static bool spoils_count(const struct token *token) {
    if (is(token, "` \"")) return true;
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

static bool ends_in_comment(const struct solution *solution) {
    const char *comment = strstr(solution->code + solution->tokens.end[-1].end, "/*");
    return comment && !strstr(comment, "*/");
}

struct open_brace find_open_brace(const struct solution *solution) {
    const struct token *open[DEEPEST_BRACKET];
    size_t depth = 0;
    const struct token *suspect = NULL; /* the last whose closing brace is outdented */
    size_t suspect_count = 0;
    if (!solution->language || solution->language->traits->is_indented)
        return (struct open_brace){0};
    for (const struct token *token = solution->tokens.first; token < solution->tokens.end;
         token++) {
        if (spoils_count(token) || depth == DEEPEST_BRACKET) return (struct open_brace){0};
        if (is(token, "{")) open[depth++] = token;
        if (!is(token, "}")) continue;
        if (depth == 0) return (struct open_brace){0};
        depth--;
        /* The blocks around a suspect are outdented because of it. */
        bool is_around = suspect && open[depth] < suspect;
        if (is_around || !is_outdented(solution->code, open[depth], token)) continue;
        suspect = open[depth];
        suspect_count++;
    }
    if (depth == 0 || ends_in_comment(solution)) return (struct open_brace){0};
    /* With more suspects than missing braces, some are only badly indented. */
    if (suspect && suspect_count <= depth)
        return (struct open_brace){.line = suspect->line, .is_by_indentation = true};
    return (struct open_brace){.line = open[depth - 1]->line};
}

bool has_unclosed_brace(const struct solution *solution) {
    long depth = 0;
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (is(token, "{")) depth++;
        if (is(token, "}")) depth--;
    }
    return depth > 0;
}
