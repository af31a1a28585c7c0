/* Which names stand for one container, and which count up or down. */
#include "diagnose/outline.h"

/* What is known of a name is kept at the first token with its spelling. */
static size_t index_of(const struct outline *outline, const struct token *name) {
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

/* ---- Names for one container ---- */

const struct token *container_of(const struct outline *outline, const struct token *name) {
    while (outline->alias[index_of(outline, name)]) name = outline->alias[index_of(outline, name)];
    return outline->spelled_like[index_of(outline, name)];
}

static void join(struct outline *outline, const struct token *a, const struct token *b) {
    if (!a || !b || !is_name(a) || !is_name(b)) return;
    a = container_of(outline, a);
    b = container_of(outline, b);
    if (a != b) outline->alias[index_of(outline, a)] = b;
}

/* The q of move(q), list(q), &q, [...q] or q[:]. Null for any other value. */
static const struct expression *unwrapped(const struct expression *value) {
    switch (value->kind) {
    case UNARY: return is(value->mark, "& ... * new") ? value->first : NULL;
    case LIST: return is(value->mark + 1, "... *") ? value->first : NULL;
    case INDEX: return is(value->mark + 1, ":") ? value->first : NULL;
    case CALL: break;
    default: return NULL;
    }
    const struct token *function = name_of(value->first);
    bool copies = function && is(function, "move list set deque sorted from ArrayList LinkedList");
    return copies ? value->first->next : NULL;
}

/* The name whose items a value has, or null. */
static const struct token *source_of(const struct expression *value) {
    while (value && unwrapped(value)) value = unwrapped(value);
    return value && value->kind != INDEX ? name_of(value) : NULL;
}

static void join_assigned(struct outline *outline, const struct expression *assignment) {
    const struct expression *target = assignment->first;
    const struct expression *value = target->next;
    if (!value || !is(assignment->mark, "=")) return;
    if (target->kind == BINARY) target = target->first->next; /* Node *next = ... */
    if (!target) return;
    if (target->kind != LIST || value->kind != LIST) {
        join(outline, source_of(target), source_of(value));
        return;
    }
    /* a, b = b, a */
    target = target->first;
    value = value->first;
    for (; target && value; target = target->next) {
        join(outline, source_of(target), source_of(value));
        value = value->next;
    }
}

static void join_passed(struct outline *outline, const struct expression *call) {
    const struct expression *argument = call->first->next;
    const struct token *name = name_of(call->first);
    if (!argument || !name) return;
    if (is(name, "swap addAll memcpy")) {
        bool is_method = call->first->kind == MEMBER && !argument->next; /* a.swap(b) */
        const struct expression *other = is_method ? call->first->first : argument->next;
        join(outline, source_of(argument), source_of(other));
    }
    const struct statement *callee = callee_of(outline, call);
    if (!callee) return;
    struct parameters parameters = parameters_of(outline, callee);
    size_t argument_count = part_count(call) - 1;
    bool passes_self = call->first->kind == MEMBER && parameters.count > argument_count;
    for (size_t i = passes_self ? 1 : 0; i < parameters.count && argument; i++) {
        join(outline, source_of(argument), parameters.at[i].first);
        argument = argument->next;
    }
}

/* ---- Cursors ---- */

/* As in tail++, (tail) or tail % size. */
static bool starts_with_cursor(const struct expression *subscript) {
    if (subscript->kind == UNARY && !is(subscript->mark, "-")) return true;
    return subscript->kind == LIST || is(subscript->mark, "%");
}

const struct token *cursor_of(const struct expression *subscript) {
    while (subscript && starts_with_cursor(subscript)) subscript = subscript->first;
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
    outline->advances[index_of(outline, name)] |= is_in_header ? IN_LOOP_HEADER : ELSEWHERE;
}

unsigned how_it_advances(const struct outline *outline, const struct token *name) {
    return name ? outline->advances[index_of(outline, name)] : 0;
}

void find_names(struct outline *outline) {
    find_spellings(outline);
    FOR_EACH_EXPRESSION(outline, each) {
        if (each->kind == ASSIGNMENT) join_assigned(outline, each);
        if (each->kind == CALL) join_passed(outline, each);
        if (each->kind == ASSIGNMENT || is(each->mark, "++ --")) note_advance(outline, each);
        bool is_loop_header = is(each->mark, "in") && is(each->whole.first - 1, "for");
        if (is_loop_header)
            outline->advances[index_of(outline, each->whole.first)] |= IN_LOOP_HEADER;
    }
}
