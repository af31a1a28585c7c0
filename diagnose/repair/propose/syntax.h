/* Small questions about the shape of the user's code, which hold in every language. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_SYNTAX_H
#define DIAGNOSE_REPAIR_PROPOSE_SYNTAX_H

#include "diagnose/repair/spans.h"

/* Lists of spellings, for `is` and its like. */
#define JOINS "&& || and or"
#define NEGATIONS "! not"
#define ORDERINGS "< <= > >="
#define EQUALITIES "== != === !=="

/* A test is a whole condition, or a part that "and", "or" or "not" takes. */
bool is_test(const struct outline *outline, const struct expression *value);

/* Whether the tokens are a test with a join beside it, as either side of "a < n && !seen[a]" is. */
bool is_joined_test(const struct outline *outline, struct span span);

/* Whether it is a binary operation with one of the `operators`. It may be null. */
static inline bool is_operation(const struct expression *expression, const char *operators) {
    return expression && expression->kind == BINARY && is(expression->mark, operators) &&
           expression->first->next;
}

/* The "b" of "a < b". */
static inline const struct expression *right_of(const struct expression *operation) {
    return operation->first->next;
}

/* The "r" of "r + 1 - v". */
static inline const struct expression *base_of(const struct expression *value) {
    while (is_operation(value, "+ -")) value = value->first;
    return value;
}

/* The whole "a && b || c" for any of its tests. */
static inline const struct expression *chain_of(const struct expression *part,
                                                const char *operators) {
    while (is_operation(part->parent, operators)) part = part->parent;
    return part;
}

/* As the "grid[r]" of "grid[r][c]" is. */
static inline bool is_subscripted(struct span span) {
    return is(span.end, "[");
}

/* As the "row" of "pose.row" is. */
static inline bool is_member(const struct token *name) {
    return is(name - 1, ". ->");
}

static inline bool is_called(const struct token *name) {
    return is(name + 1, "(");
}

/* As "#define N 100" is. */
static inline bool is_directive(const struct statement *statement) {
    return is(statement->whole.first, "#");
}

/* The "N" of "#define N 100". */
static inline const struct token *macro_name_of(const struct statement *directive) {
    return directive->whole.first + 2;
}

/* Any name but a built-in value or type. */
static inline bool is_variable(const struct token *token) {
    return is_name(token) && !is(token, "true false True False None null self this math Math "
                                        "Integer int long char bool boolean auto");
}

#endif
