/* One name for another. There are too many pairs to try, so those that are used alike come first.
 */
#include "diagnose/repair/changes.h"

struct name {
    const struct token *token; /* its first use */
    int uses;
    enum { PLAIN, INDEXED, CALLED, HAS_MEMBERS } shape;
    bool is_member;
};

struct names {
    struct name *at;
    size_t count;
};

static struct name *find_name(const struct names *names, const struct token *token) {
    for (struct name *name = names->at; name < END_OF(names->at, names->count); name++)
        if (is_same_token(name->token, token) && name->is_member == is(token - 1, ". ->"))
            return name;
    return NULL;
}

static bool is_variable(const struct token *token) {
    return is_name(token) &&
           !is(token,
               "int bool boolean char long void auto self this True False true false None null nil "
               "len Solution std Math Int Integer number string usize i32");
}

static struct names list_names(struct proposer *p) {
    struct names names = {0};
    FOR_EACH_OPEN_TOKEN(p, token) {
        if (!is_variable(token) || is_name(token + 1) ||
            (is(token + 1, "<") && !is_open(p, token + 1)))
            continue;
        if (!find_name(&names, token))
            APPEND(names.at, names.count, (struct name){token, 0, PLAIN, is(token - 1, ". ->")});
        struct name *name = find_name(&names, token);
        name->uses++;
        if (is(token + 1, ". ->") && name->shape != INDEXED) name->shape = HAS_MEMBERS;
        if (is(token + 1, "(") && name->shape == PLAIN) name->shape = CALLED;
        if (is(token + 1, "[")) name->shape = INDEXED;
    }
    return names;
}

/* The letters that are left once a common start and end are taken off both. */
static int difference(const struct token *a, const struct token *b) {
    int shorter = a->size < b->size ? a->size : b->size, common = 0, tail = 0;
    while (common < shorter && a->text[common] == b->text[common]) common++;
    while (common + tail < shorter && a->text[a->size - 1 - tail] == b->text[b->size - 1 - tail])
        tail++;
    return common + tail == 0 ? 99 : a->size + b->size - shorter - common - tail;
}

/* Whether the two stand side by side somewhere, as in (r, c) or [r][c], or one is set from the
 * other. */
static bool are_paired(const struct proposer *p, const struct token *a, const struct token *b) {
    for (const struct token *token = p->solution->tokens.first; token->kind; token++) {
        if (!is_same_token(token, a) && !is_same_token(token, b)) continue;
        const struct token *other = is_same_token(token, a) ? b : a;
        const struct token *next =
            token + 1 + 2 * (is(token + 1, "+ -") && token[2].kind == NUMBER);
        next += is(next, "]") && is(next + 1, "[") ? 2
                : is(next, ", =")                  ? 1 + is_name(next + 2)
                                                   : 0;
        next += 2 * is(next + 1, ". ->");
        if (next > token + 1 && is_same_token(next, other)) return true;
    }
    return false;
}

static bool is_defined(const struct proposer *p, const struct token *function) {
    for (const struct statement *each = p->statements.at;
         each < p->statements.at + p->statements.count; each++)
        if (each->name && is_same_token(each->name, function)) return true;
    return false;
}

/* Whether a token of a declaration is in a value, and not among the names that it declares. */
static bool is_in_value(const struct statement *declaration, const struct token *token) {
    bool is_value = false;
    for (const struct token *each = declaration->whole.first; each <= token;
         each = next_sibling(each))
        is_value = is(each, "= :=") ||
                   (is(each, "( { [") && is_name(each - 1) && !is(each - 1, "auto")) ||
                   (is_value && !is(each, ","));
    return is_value;
}

static int cost_of(const struct proposer *p, const struct name *old, const struct name *better) {
    int letters = difference(old->token, better->token);
    if (old == better || old->is_member != better->is_member) return 0;
    if (old->uses == 1 && letters <= 2 && old->token->size > 2) return 1; /* misspelled */
    if (old->shape == CALLED && !is_defined(p, old->token) && !is_defined(p, better->token))
        return 0;
    if (old->shape != better->shape) return old->uses == 1 ? RARE : 0;
    if (are_paired(p, old->token, better->token)) return USUAL + 1;
    if (letters <= 1 || (letters <= 5 && old->shape != PLAIN)) return FAIRLY_USUAL;
    if (old->shape == CALLED && (old->uses == 1 || better->uses == 1)) return 0;
    return old->shape == PLAIN && !old->is_member ? RARE + 2 : UNUSUAL + 1;
}

/* Whether a name is met before `place`, in a block that is still open there, or outside functions.
 */
static bool is_known_at(const struct proposer *p, const struct name *name,
                        const struct token *place) {
    if (name->is_member || name->shape == CALLED) return true;
    for (const struct token *token = p->solution->tokens.first; token->kind; token++) {
        if (!is_same_token(token, name->token) || is(token - 1, ".")) continue;
        const struct statement *there = statement_at(&p->statements, token);
        if (!there || (is(there->whole.first, "#") && token > there->whole.first + 2)) continue;
        bool is_header = there->body && token < there->body;
        const struct statement *scope = is_header && there->name != token ? there : there->parent;
        if (p->solution->language->is_indented) scope = enclosing(scope, DEFINITION);
        if (!scope || is(scope->whole.first, "enum")) return true;
        if ((token < place || scope->kind == SCOPE) && scope->whole.first <= place &&
            place < scope->whole.end)
            return true;
    }
    return false;
}

/* In a condition, or else in a simple statement; with `is_exchange`, both ways. */
static void propose_throughout(struct proposer *p, const struct token *old,
                               const struct token *better, struct span span, bool is_exchange) {
    struct splices *splices = propose(p, is_exchange ? EXCHANGED : WRONG_NAME, UNUSUAL - 1, old);
    for (const struct token *token = span.first; token < span.end; token++) {
        if (!is_open(p, token)) continue;
        if (is_same_token(token, old)) REPLACE(splices, just(token), "%.*s", WORD_OF(better));
        if (is_exchange && is_same_token(token, better))
            REPLACE(splices, just(token), "%.*s", WORD_OF(old));
    }
}

static void propose_for_use(struct proposer *p, const struct token *token,
                            const struct name *better, int cost) {
    const struct statement *statement = statement_at(&p->statements, token);
    bool is_declared = is_name(token - 1) || is(token - 1, "const let var def function") ||
                       !is_open(p, token - 1) ||
                       (token->within && is(token->within - 1, "const let var auto &"));
    if (statement && is_declaration(statement, p->solution->language) &&
        !is_in_value(statement, token))
        return;
    if (statement && statement->kind == DEFINITION && token < statement->body) return;
    if (!statement || is_declared || !is_known_at(p, better, token)) return;
    REPLACE(propose(p, WRONG_NAME, cost, token), just(token), "%.*s", WORD_OF(better->token));
    struct span span = statement->kind == SIMPLE ? statement->whole : statement->header;
    if (is_declaration(statement, p->solution->language) ||
        is(span.first ? span.first : token, "const let"))
        span.first = find_in(span, "= := of in");
    if (cost > FAIRLY_USUAL || token < span.first || token >= span.end) return;
    propose_throughout(p, token, better->token, span, false);
    propose_throughout(p, token, better->token, span, true);
}

/* A declaration that was meant to set a variable from further out. */
static void propose_assignment(struct proposer *p, const struct statement *declaration) {
    const struct token *first = declaration->whole.first,
                       *equals = find_in(declaration->whole, "= :="), *name = equals - 1;
    if (equals == declaration->whole.end || !is_name(name) ||
        !is_known_at(p, &(struct name){name}, first))
        return;
    struct splices *splices = propose(p, SHADOWED, USUAL, name);
    splice(splices, first->start, name->start, "%s", "");
    REPLACE(splices, just(equals), "=");
}

void propose_names(struct proposer *p) {
    struct names names = list_names(p);
    FOR_EACH_OPEN_STATEMENT(p, each) {
        if (is_declaration(each, p->solution->language) && enclosing(each, DEFINITION))
            propose_assignment(p, each);
    }
    for (const struct name *old = names.at; old < END_OF(names.at, names.count); old++) {
        for (const struct name *better = names.at; better < END_OF(names.at, names.count);
             better++) {
            int cost = cost_of(p, old, better);
            for (const struct token *token = old->token; cost && token->kind; token++)
                if (is_same_token(token, old->token) && is_open(p, token) &&
                    is(token - 1, ". ->") == old->is_member)
                    propose_for_use(p, token, better, cost);
        }
    }
    free(names.at);
}
