/* Where a fork can stand, so that the code still compiles and means the same. */
#include "diagnose/repair/trial/forks.h"

static struct fork fork_of_values(struct span span) {
    return (struct fork){.kind = OF_VALUES, .span = span};
}

static struct fork fork_of_statements(struct span span) {
    return (struct fork){.kind = OF_STATEMENTS, .span = span};
}

/* ---- Within a declaration ---- */

/* Whether its value may be worked out as the code runs: not for "static", nor in "int &a = b". */
static bool may_have_forked_value(const struct outline *outline,
                                  const struct statement *declaration) {
    struct span own = own_tokens(declaration);
    bool is_constant = !outline->solution->language->traits->has_const_variables &&
                       mentions(own, "const constexpr");
    bool is_reference = is(own.first + 1, "&");
    return !is_constant && !is_reference && !mentions(own, "static");
}

/* As "r + 1" is in "int a = r + 1;" and in "f(r + 1, c)"; but not the "b" of "int a = 0, b;". */
static bool is_whole_value(struct span span, const struct statement *declaration) {
    bool is_declarator = is(span.first - 1, ",") && span.first->within < declaration->whole.first;
    bool starts_value = is(span.first - 1, "= ( , { =>") && !is_declarator;
    bool ends_value = is(span.end, ", ; ) }") || span.end == declaration->whole.end;
    return starts_value && ends_value;
}

/* A list in braces or a lambda has no type that a fork could have. */
static bool is_plain_value(const struct expression *value) {
    return value->kind != OPAQUE && value->kind != ASSIGNMENT && !mentions(value->whole, "{ => ->");
}

static bool holds_piece(struct span span, const struct piece *piece) {
    return covers(span, piece->place) && start_byte(span) <= piece->splice.start &&
           piece->splice.end <= end_byte(span);
}

/* The largest plain value around a piece, or zeros. */
static struct span value_around(const struct outline *outline, const struct statement *declaration,
                                const struct piece *piece) {
    struct span largest = {0};
    if (!may_have_forked_value(outline, declaration)) return largest;
    const struct token *equals = find_in(declaration->whole, "= :=");
    const struct token *end_of_names =
        equals < declaration->whole.end ? equals : declaration->whole.first;
    FOR_EACH_EXPRESSION(outline, each) { /* each comes after its parts */
        if (each->whole.first <= end_of_names || !holds_piece(each->whole, piece)) continue;
        if (is_whole_value(each->whole, declaration) && is_plain_value(each)) largest = each->whole;
    }
    return largest;
}

/* A name that an alternative declares ends with that alternative. So if the value alone cannot be
 * forked, the fork takes in the rest of the block. */
static struct fork fork_in_declaration(const struct outline *outline,
                                       const struct statement *declaration,
                                       const struct piece *piece) {
    struct span value = value_around(outline, declaration, piece);
    if (value.first && !outline->solution->language->probe->picking.is_only_for_conditions)
        return fork_of_values(value);

    struct span rest = declaration->whole;
    const struct token *brace = rest.first->within;
    if (brace && brace->partner) rest.end = brace->partner;
    return fork_of_statements(rest);
}

/* ---- Within any statement ---- */

/* The innermost, or null. */
static const struct statement *statement_around(const struct outline *outline, struct span place) {
    const struct statement *statement = statement_at(&outline->statements, place.first);
    while (statement && !covers(statement->whole, place)) statement = statement->parent;
    return statement;
}

/* Not "while (true)", which a compiler knows never ends, nor one that declares: "if let a = b". */
static bool has_plain_condition(const struct statement *statement) {
    struct span header = statement->header;
    if (!header.first || is(statement->whole.first, "for foreach switch")) return false;
    return !is(header.first, "true") && !has_outside_brackets(header, "; := let instanceof");
}

/* Of Rust's "match", Kotlin's "when", or a "case 0 ->". */
static bool is_arm(const struct statement *statement) {
    const struct statement *parent = statement->parent;
    if (is(statement->whole.first - 1, "->")) return true;
    return parent && parent->body && has_outside_brackets(own_tokens(parent), "match when");
}

/* An "else", a label or an arm makes sense only within its parent. */
static bool can_stand_alone(const struct statement *statement) {
    return statement->kind != BRANCH && statement->kind != LABEL && !is_arm(statement);
}

/* What is between the braces of a function, or zeros for any other statement. */
static struct span inside_function(const struct statement *statement) {
    const struct token *brace = statement->body;
    if (statement->kind != DEFINITION || !brace || !brace->partner) return (struct span){0};
    return (struct span){brace + 1, brace->partner};
}

/* Not a global, a member of a class, or a "#define". */
static bool runs_in_function(const struct statement *statement) {
    return enclosing(statement->parent, DEFINITION) && statement->parent->kind != SCOPE &&
           !is(statement->whole.first, "#");
}

static bool declares_name(const struct outline *outline, const struct statement *statement) {
    return statement->kind == DEFINITION || statement->kind == SCOPE ||
           is_declaration(statement, outline->solution->language);
}

struct fork fork_around(const struct outline *outline, const struct piece *piece) {
    const struct fork none = {0};
    const struct statement *statement = statement_around(outline, piece->place);
    if (statement && has_plain_condition(statement) && covers(statement->header, piece->place))
        return fork_of_values(statement->header);

    while (statement && !can_stand_alone(statement)) statement = statement->parent;
    if (!statement) return none;
    struct span body = inside_function(statement);
    if (covers(body, piece->place)) return fork_of_statements(body);
    if (!runs_in_function(statement)) return none;
    if (declares_name(outline, statement)) return fork_in_declaration(outline, statement, piece);
    return fork_of_statements(statement->whole);
}
