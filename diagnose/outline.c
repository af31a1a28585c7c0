#include "diagnose/outline.h"

static size_t spelling_of(const struct outline *outline, const struct token *name) {
    const struct token *first = outline->solution->tokens.first;
    return (size_t)(outline->spelled_like[name - first] - first);
}

static void find_spellings(struct outline *outline) {
    const struct tokens tokens = outline->solution->tokens;
    for (const struct token *token = tokens.first; token < tokens.end; token++) {
        const struct token *like = token->kind == WORD ? tokens.first : token;
        while (!is_same_token(like, token)) like++;
        outline->spelled_like[token - tokens.first] = like;
    }
}

/* ---- Functions ---- */

static struct span name_in_parameter(struct span parameter, const struct language *language) {
    const struct token *name = parameter.first;
    for (const struct token *token = name;
         language->traits->has_types_first && token < find_in(parameter, "=");
         token = next_sibling(token))
        if (token->kind == WORD) name = token;
    while (name < parameter.end && is(name, "* ** ...")) name++;
    return (struct span){name, next_sibling(name)};
}

struct parameters parameters_of(const struct outline *outline, const struct statement *definition) {
    struct parameters parameters = {0};
    const struct token *open = find_in((struct span){definition->name, definition->whole.end}, "(");
    if (!definition->body || open >= definition->body || !open->partner) return parameters;
    const struct token *first = open + 1;
    int angles = 0;
    for (const struct token *token = first; token <= open->partner; token = next_sibling(token)) {
        if (is(token, "<")) angles++;
        if (is(token, "> >>")) angles -= token->size;
        if (token < open->partner && (angles > 0 || !is(token, ","))) continue;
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
    if (call->first->kind == MEMBER && !is(name - 2, "self this Solution")) return NULL;
    /* A lambda in C++ is given itself, to call. */
    struct parameters own = parameters_of(outline, caller);
    if (own.count > 0 && is_same_token(own.at[0].first, name)) return caller;
    FOR_EACH_STATEMENT(outline, each) {
        if (each->kind == DEFINITION && each->name && is_same_token(each->name, name)) return each;
    }
    return NULL;
}

const struct statement *function_of(const struct statement *statement) {
    do statement = statement->parent;
    while (statement && statement->kind != DEFINITION && statement->kind != SIMPLE);
    return statement && statement->kind == DEFINITION ? statement : NULL;
}

bool is_entry(const struct outline *outline, const struct statement *definition) {
    const struct solution *solution = outline->solution;
    const char *entry =
        solution->other_name[0] ? solution->other_name : solution->language->entry->name;
    return definition->kind == DEFINITION && definition->name && is(definition->name, entry);
}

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
    const struct statement *then =
        statement->kind == CONDITIONAL ? first_in(outline, statement) : NULL;
    if (!then || !is(then->whole.first, "continue break return")) return false;
    const struct token *value = then->whole.first + 1;
    return value == then->whole.end ||
           is(value, "; - false False None inf INF Infinity float math");
}

const struct statement *guard_of(const struct statement *statement) {
    for (; statement->parent && statement->kind != DEFINITION; statement = statement->parent) {
        const struct statement *parent = statement->parent;
        bool is_test = parent->kind == CONDITIONAL || parent->kind == BRANCH;
        if (is_test && statement->kind != BRANCH && parent->header.first < parent->header.end)
            return parent;
    }
    return NULL;
}

bool gives_size(const struct outline *outline, const struct expression *index) {
    if (is(index->whole.first - 1, "new")) return true;
    const struct statement *statement = statement_of(outline, index);
    if (!statement) return true;
    if (statement->kind == DEFINITION) return statement->body && index->mark < statement->body;
    if (!is_declaration(statement, outline->solution->language) && statement->kind != SCOPE)
        return false;
    for (const struct expression *part = index; part->parent; part = part->parent) {
        if (part->parent->whole.first < statement->whole.first) break;
        if (part->parent->kind == ASSIGNMENT && part != part->parent->first) return false;
    }
    return true;
}

const struct expression *referent_of(const struct outline *outline, const struct expression *use) {
    const struct expression *found = NULL;
    if (use->kind != ATOM || use->mark->kind != WORD) return NULL;
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *block = each->mark->within;
        bool is_in_scope = each->whole.end <= use->mark && block && use->mark < block->partner;
        if (each->kind != ASSIGNMENT || !is_in_scope || !is_same_token(each->mark - 1, use->mark))
            continue;
        bool is_reference = is(each->mark - 2, "&");
        if (!is_reference &&
            (is_assigned(use) || outline->solution->language->traits->assignment_copies))
            continue;
        const struct expression *value = each->first->next;
        found = value && value->kind == INDEX && !mentions(value->whole, ":") ? value : NULL;
    }
    return found;
}

/* ---- Names for one container ---- */

const struct token *container_of(const struct outline *outline, const struct token *name) {
    while (outline->alias[spelling_of(outline, name)])
        name = outline->alias[spelling_of(outline, name)];
    return outline->spelled_like[spelling_of(outline, name)];
}

static void join(struct outline *outline, const struct token *a, const struct token *b) {
    if (!a || !b || !is_name(a) || !is_name(b)) return;
    a = container_of(outline, a);
    b = container_of(outline, b);
    if (a != b) outline->alias[spelling_of(outline, a)] = b;
}

/* The name whose items a value has: that of q, &q, move(q), list(q), [...q], q[:] or q - seen. */
static const struct token *source_of(const struct expression *value) {
    while (value) {
        const struct token *name = value->kind == CALL ? name_of(value->first) : NULL;
        bool is_copied = name && is(name, "move list set deque sorted from ArrayList LinkedList");
        bool is_unwrapped = (value->kind == UNARY && is(value->mark, "& ... * new")) ||
                            (value->kind == LIST && is(value->mark + 1, "... *")) ||
                            (value->kind == INDEX && is(value->mark + 1, ":"));
        if (is_copied)
            value = value->first->next;
        else if (is_unwrapped)
            value = value->first;
        else
            return value->kind == INDEX ? NULL : name_of(value);
    }
    return NULL;
}

static void join_assigned(struct outline *outline, const struct expression *assignment) {
    const struct expression *target = assignment->first, *value = target->next;
    if (!value || !is(assignment->mark, "=")) return;
    if (target->kind == BINARY) target = target->first->next; /* Node *next = ... */
    if (!target) return;
    if (target->kind != LIST || value->kind != LIST) {
        join(outline, source_of(target), source_of(value));
        return;
    }
    for (target = target->first, value = value->first; target && value;
         target = target->next, value = value->next)
        join(outline, source_of(target), source_of(value));
}

static void join_passed(struct outline *outline, const struct expression *call) {
    const struct expression *argument = call->first->next;
    const struct token *name = name_of(call->first);
    if (!argument || !name) return;
    if (is(name, "swap addAll memcpy")) {
        const struct expression *other =
            call->first->kind == MEMBER && !argument->next ? call->first->first : argument->next;
        join(outline, source_of(argument), source_of(other));
    }
    const struct statement *callee = callee_of(outline, call);
    struct parameters parameters = callee ? parameters_of(outline, callee) : (struct parameters){0};
    size_t given = part_count(call) - 1; /* Python passes `self` unseen */
    for (size_t i = parameters.count > given && call->first->kind == MEMBER ? 1 : 0;
         i < parameters.count && argument; i++, argument = argument->next)
        join(outline, source_of(argument), parameters.at[i].first);
}

/* ---- Cursors ---- */

const struct token *cursor_of(const struct expression *subscript) {
    while (subscript && ((subscript->kind == UNARY && !is(subscript->mark, "-")) ||
                         subscript->kind == LIST || is(subscript->mark, "%")))
        subscript = subscript->first;
    return subscript && subscript->kind != INDEX ? name_of(subscript) : NULL;
}

static bool adds_to_itself(const struct expression *assignment, const struct token *name) {
    for (const struct token *token = assignment->mark; token < assignment->whole.end; token++)
        if (is_same_token(token, name) && is(token + 1, "+") && is(token + 2, "1")) return true;
    return false;
}

static void note_advance(struct outline *outline, const struct expression *change) {
    const struct token *name = cursor_of(change->first);
    const struct statement *statement = statement_of(outline, change);
    if (!name || !statement) return;
    if (!is(change->mark, "++ -- += -=") && !adds_to_itself(change, name)) return;
    bool is_in_header = statement->kind == LOOP && holds_token(statement->header, name);
    outline->advances[spelling_of(outline, name)] |= is_in_header ? IN_LOOP_HEADER : ELSEWHERE;
}

unsigned how_it_advances(const struct outline *outline, const struct token *name) {
    return name ? outline->advances[spelling_of(outline, name)] : 0;
}

struct outline outline_of(const struct solution *solution) {
    size_t count = (size_t)(solution->tokens.end - solution->tokens.first);
    struct outline outline = {.solution = solution,
                              .statements = find_statements(solution),
                              .spelled_like = allocate(count, sizeof(const struct token *)),
                              .alias = allocate(count, sizeof(const struct token *)),
                              .advances = allocate(count, 1)};
    outline.expressions = find_expressions(solution, &outline.statements);
    find_spellings(&outline);
    FOR_EACH_EXPRESSION(&outline, each) {
        if (each->kind == ASSIGNMENT) join_assigned(&outline, each);
        if (each->kind == CALL) join_passed(&outline, each);
        if (each->kind == ASSIGNMENT || is(each->mark, "++ --")) note_advance(&outline, each);
        if (is(each->mark, "in") && is(each->whole.first - 1, "for"))
            outline.advances[spelling_of(&outline, each->whole.first)] |= IN_LOOP_HEADER;
    }
    return outline;
}

void release_outline(struct outline *outline) {
    free(outline->statements.at);
    release_expressions(&outline->expressions);
    free((void *)outline->spelled_like);
    free((void *)outline->alias);
    free(outline->advances);
}
