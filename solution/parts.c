#include "solution/parts.h"

enum { MOST_PARTS = 2000 };

static void add_part(struct parts *parts, enum part_kind kind, struct span span) {
    APPEND(parts->at, parts->count, (struct part){.kind = kind, .span = span});
}

static bool starts_line(const struct solution *solution, const struct token *token) {
    const char *gap = solution->code + token[-1].end;
    bool is_joined = gap[strspn(gap, " \t")] == '\\';
    return !is_joined && memchr(gap, '\n', (size_t)(token->start - token[-1].end));
}

/* Whether the line from `first` to `last` leaves nothing for the next line to finish. */
static bool is_complete(const struct language *language, const struct token *first,
                        const struct token *last) {
    bool is_directive = is(first, "#") && first[1].kind == WORD;
    if (is_directive || is(last, "}")) return true;
    if (is(first, "@")) return false; /* a decorator or an annotation */
    bool is_value = last->kind != SYMBOL || is(last, ") ] ++ --") || is(last - 1, ".");
    return is(last, ";") || (language->traits->may_omit_semicolons && is_value);
}

/* For the first token of a line. One that is indented by mistake stays with the code above it. */
static bool continues_part(const struct solution *solution, const struct token *part,
                           const struct token *token) {
    if (is(token, "else elif except catch finally . ?. , = : && || + {")) return true;
    return solution->language->traits->is_indented &&
           column_at(solution->code, token->start) != column_at(solution->code, part->start);
}

static const struct token *end_of_part(const struct solution *solution, struct span rest) {
    const struct token *line = rest.first;
    const struct token *token = next_sibling(line);
    for (; token < rest.end; token = next_sibling(token)) {
        if (!starts_line(solution, token)) continue;
        bool may_end = is_complete(solution->language, line, token - 1);
        if (may_end && !continues_part(solution, rest.first, token)) break;
        line = token;
    }
    return token;
}

static const struct token *find_entry_in(const struct solution *solution, struct span span) {
    for (const struct token *token = span.first; token < span.end; token++)
        if (defines_entry(solution, token)) return token;
    return NULL;
}

/* The outermost block of a part that lies around its `entry`, or a group such as Go's "import
 * (...)". Otherwise null. */
static const struct token *block_to_split(struct span part, const struct token *entry) {
    if (is(part.first, "import var const") && is(part.first + 1, "(")) return part.first + 1;
    const struct token *block = NULL;
    for (; entry && entry->within && entry->within >= part.first; entry = entry->within)
        block = entry->within;
    return block && is(block, "{") ? block : NULL;
}

const struct token *after_decorator(const struct token *token) {
    if (is(token, "[")) return next_sibling(token);
    if (!is(token, "@") || token[1].kind != WORD) return NULL;
    token += 2;
    while (is(token, ".")) token += 2;
    if (is(token, "(")) token = next_sibling(token);
    return skip_optional(token, ";"); /* which the end of a line of Python implies */
}

/* Returns the first token that is left. */
static const struct token *split_decorators(struct parts *parts, const struct token *first,
                                            const struct token *entry) {
    const struct token *next = after_decorator(first);
    while (next && next <= entry && starts_line(parts->solution, next)) {
        add_part(parts, DECORATOR_PART, (struct span){first, next});
        first = next;
        next = after_decorator(first);
    }
    return first;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as DEEPEST_BRACKET */
static void split(struct parts *parts, struct span rest) {
    while (rest.first < rest.end) {
        struct span span = {rest.first, end_of_part(parts->solution, rest)};
        const struct token *entry = find_entry_in(parts->solution, span);
        if (entry) span.first = split_decorators(parts, span.first, entry);
        const struct token *block = block_to_split(span, entry);
        if (block) {
            add_part(parts, HEADER_PART, (struct span){span.first, block + 1});
            split(parts, (struct span){block + 1, block->partner});
        } else {
            add_part(parts, entry ? ENTRY_PART : OTHER_PART, span);
        }
        rest.first = span.end;
    }
}

struct parts find_parts(const struct solution *solution) {
    struct parts parts = {.solution = solution};
    for (const struct token *token = solution->tokens.first; token->kind; token++)
        if (is(token, "( ) [ ] { }") && !token->partner) return parts;
    split(&parts, (struct span){solution->tokens.first, solution->tokens.end});
    if (parts.count > MOST_PARTS) parts.count = 0;
    return parts;
}

const struct part *part_at(const struct parts *parts, int line) {
    for (size_t i = 0; i < parts->count; i++) {
        struct span span = parts->at[i].span;
        if (span.first->line <= line && line <= span.end[-1].line) return &parts->at[i];
    }
    return NULL;
}
