/* One name for another that is much like it. Any name at all would often pass by making a wrong
 * move harmless. */
#include "diagnose/repair/propose/proposer.h"

/* As "nr" and "r" are, or "r1" and "r2", or "roomBelow" and "roomRight". */
static bool are_spelled_alike(const struct token *a, const struct token *b) {
    int shorter = a->size < b->size ? a->size : b->size, start = 0, end = 0;
    while (start < shorter && a->text[start] == b->text[start]) start++;
    while (start + end < shorter && a->text[a->size - 1 - end] == b->text[b->size - 1 - end]) end++;
    int same = start + end, different = a->size + b->size - 2 * same;
    return same >= 3 || (same > 0 && different <= (shorter > 1 ? 2 : 1));
}

/* Whether both stand somewhere between the same two tokens, or take the same member. */
static bool share_neighbours(const struct proposer *p, const struct token *a,
                             const struct token *b) {
    for (const struct token *x = a; x->kind; x++) {
        if (!is_same_token(x, a) || !is(x + 1, "] + - . -> < ==")) continue;
        const struct token *start = is(x + 1, ". ->") ? x + 1 : x - 1;
        for (const struct token *y = b; y->kind; y++) {
            bool is_alike = is_same_token(y, b) && is_same_token(start, y + (start - x)) &&
                            is_same_token(x + 1, y + 1);
            if (is_alike && (start < x || is_same_token(x + 2, y + 2)))
                return notes_on(p, y)->openness == OPEN;
        }
    }
    return false;
}

static bool is_grid(const struct proposer *p, const struct token *name) {
    return mentions_name(own_tokens(p->entry), name);
}

bool are_alike(const struct proposer *p, const struct token *a, const struct token *b) {
    unsigned usage = notes_on(p, a)->usage, other = notes_on(p, b)->usage;
    /* C++ may build a table as if by a call. */
    unsigned structure = AS_TABLE | AS_ROWS | (usage & AS_TABLE ? 0 : AS_FUNCTION | AS_OWNER);
    if (is_same_token(a, b) || (usage ^ other) & structure) return false;
    bool holds_like_entries =
        usage & AS_ROWS ? !((usage ^ other) & AS_FLAG) : usage & other & AS_NUMBER;
    if (usage & AS_TABLE && holds_like_entries) return !is_grid(p, a) && !is_grid(p, b);
    if (usage && other && !(usage & other)) return false;
    return are_spelled_alike(a, b) || (!((usage ^ other) & AS_PLACE) && share_neighbours(p, a, b));
}

/* Whether the file has it as a function's name, if that is wanted, or else as a member's. */
static bool has_role(const struct proposer *p, const struct token *name, bool is_function) {
    for (const struct token *token = p->solution->tokens.first; token->kind; token++) {
        if (!is_same_token(token, name)) continue;
        const struct statement *home = statement_at(&p->outline->statements, token);
        if (is_function ? home && home->name == token && home != p->entry : is(token - 1, ". ->"))
            return true;
    }
    return false;
}

static bool is_replaceable(const struct proposer *p, const struct token *use) {
    bool is_type = is_name(use + 1) || notes_on(p, use + 1)->openness != OPEN || is(use - 1, "new");
    bool is_set = is(use + 1, "= := ++ --") || is_name(use - 1);
    bool is_built_in = is(use + 1, "(") && !has_role(p, use, true);
    return notes_on(p, use)->openness == OPEN && !is_type && !is_set && !is_built_in;
}

static void propose_for_pair(struct proposer *p, const struct token *old,
                             const struct token *better) {
    for (const struct token *use = old; use->kind; use++) {
        if (!is_same_token(use, old) || !is_replaceable(p, use)) continue;
        bool is_member = is(use - 1, ". ->"), is_called = is(use + 1, "(");
        if (is_called || is_member ? !has_role(p, better, is_called)
                                   : !is_name_known_at(p, better, use))
            continue;
        if (!is_called && has_role(p, better, true)) continue;
        struct change *change = propose(p, is(use + 1, "( [") ? USUAL : LESS_USUAL, EDIT);
        change->rule = better;
        change->context = just(use);
        REPLACE(change, just(use), "%.*s", WORD_OF(better));
    }
}

/* A declaration that was meant to set a variable from further out. */
static void propose_assignment(struct proposer *p, const struct statement *declaration) {
    const struct token *first = declaration->whole.first;
    const struct token *equals = find_in(declaration->whole, "= :="), *name = equals - 1;
    if (equals == declaration->whole.end || !is_variable(name) || is(name - 1, ", :") ||
        !is_name_known_at(p, name, first))
        return;
    struct change *change = propose(p, KNOWN_SLIP, EDIT);
    change->reason = SHADOWED;
    REPLACE(change, ((struct span){first, equals + 1}), "%.*s =", WORD_OF(name));
}

void propose_names(struct proposer *p) {
    enum { MOST_NAMES = 80 };
    const struct token *names[MOST_NAMES], *start = p->solution->tokens.first;
    size_t count = 0;
    for (const struct token *token = start; token->kind; token++) {
        bool is_first = p->outline->spelled_like[token - start] == token;
        if (is_first && is_variable(token) && count < MOST_NAMES) names[count++] = token;
        bool is_uncalled = is(token + 1, ") : " JOINS) && notes_on(p, token)->usage & AS_FLAG &&
                           has_role(p, token, true);
        if (is_uncalled) AFTER(propose(p, KNOWN_SLIP, EDIT), just(token), "()");
    }
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            if (are_alike(p, names[i], names[k])) propose_for_pair(p, names[i], names[k]);
    FOR_EACH_STATEMENT(p->outline, each) {
        if (is_declaration(each, p->solution->language) && enclosing(each, DEFINITION))
            propose_assignment(p, each);
    }
}
