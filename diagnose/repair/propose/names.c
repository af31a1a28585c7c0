/* One name for another that is much like it. Any name at all would often pass by making a wrong move
 * harmless. */
#include "diagnose/repair/propose/proposer.h"

/* As "nr" and "r" are, or "r1" and "r2", or "seenFlat" and "seenUp". */
static bool are_spelled_alike(const struct token *a, const struct token *b) {
    int shorter = a->size < b->size ? a->size : b->size, start = 0, end = 0;
    while (start < shorter && a->text[start] == b->text[start]) start++;
    while (start + end < shorter && a->text[a->size - 1 - end] == b->text[b->size - 1 - end]) end++;
    int same = start + end;
    return same >= 3 || (same > 0 && a->size + b->size - 2 * same <= (shorter > 1 ? 2 : 1));
}

static bool has_name(const struct expression *value, const struct token *name) {
    const struct token *own = value ? name_of(base_of(value)) : NULL;
    return own && is_same_token(own, name);
}

/* Whether b comes just after a somewhere, as in (r, c + 1) or [r][c], or a is set from b. */
static bool are_paired(const struct proposer *p, const struct token *a, const struct token *b) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        const struct expression *parent = each->parent;
        if (!parent || each == parent->first ? !is(each->whole.end, ", =") : parent->kind == BINARY) continue;
        bool is_subscript = parent && parent->kind == INDEX && parent->parent && parent->parent->kind == INDEX;
        if (has_name(each, a) && has_name(is_subscript ? parent->next : each->next, b)) return true;
    }
    return false;
}

static bool share_member(const struct proposer *p, const struct token *a, const struct token *b) {
    for (const struct token *x = p->solution->tokens.first; x->kind; x++) {
        if (!is_same_token(x, a) || !is(x + 1, ". ->")) continue;
        for (const struct token *y = p->solution->tokens.first; y->kind; y++)
            if (is_same_token(y, b) && is_same_span((struct span){x + 1, x + 3}, (struct span){y + 1, y + 3})) return true;
    }
    return false;
}

static bool is_defined(const struct proposer *p, const struct token *function) {
    FOR_EACH_STATEMENT(p->outline, each) {
        if (each->name && is_same_token(each->name, function)) return true;
    }
    return false;
}

static bool are_used_alike(const struct proposer *p, const struct token *a, const struct token *b) {
    unsigned usage = notes_on(p, a)->usage, other = notes_on(p, b)->usage;
    unsigned structure = AS_TABLE | AS_ROWS | AS_FUNCTION | AS_OWNER;
    if (usage & AS_TABLE) structure = AS_TABLE | AS_ROWS; /* C++ may build one as if by a call */
    if (is_same_token(a, b) || (usage & structure) != (other & structure)) return false;
    if (is_defined(p, a) != is_defined(p, b)) return false;
    if (usage & AS_TABLE) return true;
    if (usage & AS_FUNCTION) return is_defined(p, a);
    return !usage || !other || usage & other;
}

bool are_alike(const struct proposer *p, const struct token *a, const struct token *b) {
    if (!are_used_alike(p, a, b)) return false;
    if (notes_on(p, a)->usage & AS_TABLE && !((notes_on(p, a)->usage ^ notes_on(p, b)->usage) & AS_TEST)) return true;
    if (notes_on(p, a)->usage & AS_OWNER && !(notes_on(p, a)->usage & AS_TABLE)) return share_member(p, a, b);
    return are_spelled_alike(a, b) || are_paired(p, a, b) || are_paired(p, b, a);
}

/* Whether a name stands somewhere between the same two tokens as `use` does. */
static bool has_same_neighbours(const struct proposer *p, const struct token *name, const struct token *use) {
    for (const struct token *token = p->solution->tokens.first; token->kind; token++)
        if (is_same_token(token, name) && is_same_token(token - 1, use - 1) && is_same_token(token + 1, use + 1)) return true;
    return false;
}

/* Only the first of each spelling, among members or else among variables. */
static bool is_first_use(const struct proposer *p, const struct expression *use) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == use->kind && has_name(each, name_of(use))) return each == use;
    }
    return false;
}

/* A name within a template, such as `${r},${c}`. */
static void propose_in_template(struct proposer *p, const struct expression *string, const struct token *old, const struct token *better) {
    const struct token *token = string->mark;
    for (int i = 1; i + old->size < token->size; i++) {
        bool is_there = token->text[i - 1] == '{' && memcmp(token->text + i, old->text, (size_t)old->size) == 0 && strchr("} +", token->text[i + old->size]);
        if (is_there && is_known_at(p, just(better), token))
            add_piece(propose(p, LESS_USUAL, NO_CONTEXT), string->whole, token->start + i, token->start + i + old->size, "%.*s", WORD_OF(better));
    }
}

static void propose_for_pair(struct proposer *p, const struct expression *old,
                             const struct expression *better) {
    const struct token *name = name_of(better);
    bool is_alike = are_alike(p, name_of(old), name);
    int cost = notes_on(p, name)->usage & (AS_TABLE | AS_FUNCTION) ? USUAL : is_alike ? LESS_USUAL : LESS_USUAL + 1;
    FOR_EACH_OPEN_EXPRESSION(p, use) {
        if (use->kind == ATOM && use->mark->kind == STRING && old->kind == ATOM)
            propose_in_template(p, use, old->mark, name);
        if (use->kind != old->kind || !has_name(use, name_of(old))) continue;
        bool is_opened = is(use->whole.end, "[ ( . ->") && !is_name(use->whole.first - 1);
        if (!is_read(p, use) && !is_opened) continue;
        if (!is_alike && !(is_number(p, old) && is_number(p, better) && has_same_neighbours(p, name, name_of(use)))) continue;
        if (use->kind == MEMBER || is_known_at(p, just(name), use->mark))
            REPLACE(propose(p, cost, just(name_of(use))), just(name_of(use)), "%.*s", WORD_OF(name));
    }
}

static bool is_ever_assigned(const struct proposer *p, const struct token *table) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == INDEX && is_assigned(each) && has_name(each, table)) return true;
    }
    return false;
}

/* The subscripts of another use, as in seen[nr][nc] for seen[r][c]. */
static void propose_other_use(struct proposer *p, const struct expression *use) {
    const struct token *name = name_of(use);
    bool is_whole = !is(use->whole.end, "[") && !gives_size(p->outline, use);
    if (!name || !is_whole || !is_ever_assigned(p, name)) return;
    FOR_EACH_OPEN_EXPRESSION(p, other) {
        if (other->kind != use->kind || !has_name(other, name)) continue;
        if (is(other->whole.end, "[") || gives_size(p->outline, other) || is_same_span(other->whole, use->whole)) continue;
        if (is_known_at(p, other->whole, use->whole.first))
            REPLACE(propose(p, LESS_USUAL, NO_CONTEXT), use->whole, "%.*s", SPELLING(other->whole));
    }
}

/* A declaration that was meant to set a variable from further out. */
static void propose_assignment(struct proposer *p, const struct statement *declaration) {
    const struct token *first = declaration->whole.first;
    const struct token *equals = find_in(declaration->whole, "= :="), *name = equals - 1;
    if (equals == declaration->whole.end || !is_name(name)) return;
    if (!is_known_at(p, just(name), first)) return;
    struct change *change = propose(p, KNOWN_SLIP, NO_CONTEXT);
    change->reason = SHADOWED;
    REPLACE(change, ((struct span){first, equals + 1}), "%.*s =", WORD_OF(name));
}

void propose_names(struct proposer *p) {
    const struct expression **names = NULL;
    size_t count = 0;
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == INDEX) propose_other_use(p, each);
        if (each->kind != ATOM && each->kind != MEMBER) continue;
        bool is_uncalled = is_test(p, each) && name_of(each) && (is_defined(p, name_of(each)) || is(name_of(each), "empty"));
        if (is_uncalled) AFTER(propose(p, KNOWN_SLIP, each->whole), each->whole, "()");
        if (name_of(each) && is_variable(name_of(each)) && is_first_use(p, each))
            APPEND(names, count, each);
    }
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            if (names[i]->kind == names[k]->kind && are_used_alike(p, name_of(names[i]), name_of(names[k])))
                propose_for_pair(p, names[i], names[k]);
    free((void *)names);
    FOR_EACH_OPEN_STATEMENT(p, each) {
        if (is_declaration(each, p->solution->language) && enclosing(each, DEFINITION))
            propose_assignment(p, each);
    }
}
