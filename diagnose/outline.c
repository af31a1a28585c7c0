#include "diagnose/outline.h"

/* ---- Functions ---- */

static struct span name_in_parameter(struct span parameter, const struct language *language) {
    const struct token *name = parameter.first;
    if (language->traits->has_types_first) {
        /* It is the last word, as in "const int rows[] = ...". */
        const struct token *end = find_in(parameter, "=");
        for (const struct token *token = name; token < end; token = next_sibling(token))
            if (token->kind == WORD) name = token;
    }
    while (name < parameter.end && is(name, "* ** ...")) name++;
    return (struct span){name, next_sibling(name)};
}

struct parameters parameters_of(const struct outline *outline, const struct statement *definition) {
    struct parameters parameters = {0};
    const struct token *open = find_in((struct span){definition->name, definition->whole.end}, "(");
    if (!definition->body || open >= definition->body || !open->partner) return parameters;
    const struct token *first = open + 1;
    int angles = 0; /* within which a comma is a type's, as in pair<int, int> */
    for (const struct token *token = first; token <= open->partner; token = next_sibling(token)) {
        if (is(token, "<")) angles++;
        if (is(token, "> >>")) angles -= token->size;
        bool ends_parameter = token == open->partner || (angles <= 0 && is(token, ","));
        if (!ends_parameter) continue;
        if (token > first && parameters.count < MOST_PARAMETERS)
            parameters.at[parameters.count++] =
                name_in_parameter((struct span){first, token}, outline->solution->language);
        first = token + 1;
    }
    return parameters;
}

const struct statement *callee_of(const struct outline *outline, const struct expression *call) {
    if (call->kind != CALL || !is(call->mark, "(") || call->first->kind == INDEX) return NULL;
    const struct token *name = name_of(call->first);
    const struct statement *statement = statement_of(outline, call);
    const struct statement *caller = enclosing(statement, DEFINITION);
    if (!name || !caller || statement->name == name) return NULL;
    bool is_other_objects = call->first->kind == MEMBER && !is(name - 2, "self this Solution");
    if (is_other_objects) return NULL;
    /* A lambda in C++ is given itself, to call. */
    struct parameters own = parameters_of(outline, caller);
    if (own.count > 0 && is_same_token(own.at[0].first, name)) return caller;
    FOR_EACH_STATEMENT(outline, each) {
        if (each->kind == DEFINITION && is_same_token(each->name, name)) return each;
    }
    return NULL;
}

const struct statement *function_of(const struct statement *statement) {
    do statement = statement->parent;
    while (statement && statement->kind != DEFINITION && statement->kind != SIMPLE);
    return statement && statement->kind == DEFINITION ? statement : NULL;
}

bool is_entry(const struct outline *outline, const struct statement *definition) {
    return definition->kind == DEFINITION && is(definition->name, entry_name(outline->solution));
}

/* ---- Blocks and tests ---- */

static const struct statement *next_in(const struct outline *outline,
                                       const struct statement *parent,
                                       const struct statement *after) {
    const struct statement *end = outline->statements.at + outline->statements.count;
    for (const struct statement *each = after + 1; each < end; each++)
        if (each->parent == parent) return each->kind == BRANCH ? NULL : each;
    return NULL;
}

const struct statement *first_in(const struct outline *outline, const struct statement *parent) {
    return next_in(outline, parent, parent);
}

const struct statement *next_beside(const struct outline *outline,
                                    const struct statement *statement) {
    return next_in(outline, statement->parent, statement);
}

const struct statement *last_in(const struct outline *outline, const struct statement *parent) {
    const struct statement *last = first_in(outline, parent);
    while (last && next_beside(outline, last)) last = next_beside(outline, last);
    return last;
}

bool turns_away(const struct outline *outline, const struct statement *statement) {
    if (statement->kind != CONDITIONAL) return false;
    const struct statement *then = first_in(outline, statement);
    if (!then || !is(then->whole.first, "continue break return")) return false;
    const struct token *value = then->whole.first + 1;
    if (value == then->whole.end) return true;
    return is(value, "; - false False None inf INF Infinity float math");
}

const struct statement *guard_of(const struct statement *statement) {
    for (; statement->parent && statement->kind != DEFINITION; statement = statement->parent) {
        const struct statement *parent = statement->parent;
        bool is_test = parent->kind == CONDITIONAL || parent->kind == BRANCH;
        bool has_condition = parent->header.first < parent->header.end;
        if (is_test && has_condition && statement->kind != BRANCH) return parent;
    }
    return NULL;
}

/* ---- Arrays ---- */

/* As the a[0] of "int x = a[0] + 1" is. */
static bool is_in_assigned_value(const struct expression *part, const struct statement *statement) {
    for (; part->parent && part->parent->whole.first >= statement->whole.first; part = part->parent)
        if (part->parent->kind == ASSIGNMENT && part != part->parent->first) return true;
    return false;
}

bool gives_size(const struct outline *outline, const struct expression *index) {
    if (is(index->whole.first - 1, "new")) return true;
    const struct statement *statement = statement_of(outline, index);
    if (!statement) return true;
    if (statement->kind == DEFINITION) return statement->body && index->mark < statement->body;
    bool declares =
        is_declaration(statement, outline->solution->language) || statement->kind == SCOPE;
    return declares && !is_in_assigned_value(index, statement);
}

/* Whether it assigns to the name, earlier in a block around this use. */
static bool sets_before(const struct expression *assignment, const struct token *use) {
    if (assignment->kind != ASSIGNMENT || !is_same_token(assignment->mark - 1, use)) return false;
    const struct token *block = assignment->mark->within;
    return assignment->whole.end <= use && block && use < block->partner;
}

const struct expression *referent_of(const struct outline *outline, const struct expression *use) {
    if (use->kind != ATOM || use->mark->kind != WORD) return NULL;
    /* With no "&", a name shares an object only until something else is assigned to it. */
    bool may_share = !outline->solution->language->traits->assignment_copies && !is_assigned(use);
    const struct expression *found = NULL;
    FOR_EACH_EXPRESSION(outline, each) {
        if (!sets_before(each, use->mark)) continue;
        if (!may_share && !is(each->mark - 2, "&")) continue;
        const struct expression *value = each->first->next;
        bool is_part_of_table = value && value->kind == INDEX && !mentions(value->whole, ":");
        found = is_part_of_table ? value : NULL;
    }
    return found;
}

struct outline outline_of(const struct solution *solution) {
    size_t count = (size_t)(solution->tokens.end - solution->tokens.first);
    struct outline outline = {.solution = solution,
                              .statements = find_statements(solution),
                              .spelled_like = allocate(count, sizeof(const struct token *)),
                              .alias = allocate(count, sizeof(const struct token *)),
                              .advances = allocate(count, 1)};
    outline.expressions = find_expressions(solution, &outline.statements);
    find_names(&outline);
    return outline;
}

void release_outline(struct outline *outline) {
    free(outline->statements.at);
    release_expressions(&outline->expressions);
    free((void *)outline->spelled_like);
    free((void *)outline->alias);
    free(outline->advances);
}
