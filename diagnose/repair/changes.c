#include "diagnose/repair/changes.h"

struct splices *propose(struct proposer *p, enum slip slip, int cost, const struct token *where) {
    struct change change = {slip, cost, where->line, {0}, p->changes.count};
    APPEND(p->changes.at, p->changes.count, change);
    return &p->changes.at[p->changes.count - 1].splices;
}

/* Prints, imports and the author's own tests have no part in the answer. */
static bool is_beside_the_point(const struct statement *statement) {
    const struct token *first = statement->whole.first;
    return is(first, "print printf cout cerr console System Console println fmt import using use "
                     "package assert") ||
           (is(first, "#") && !is(first + 1, "define")) || is(first + 1, "__name__") ||
           (is(first, "type interface") && first[1].kind == WORD) ||
           (statement->name && is(statement->name, "main Main"));
}

/* The ">" of a list of types such as <int, 3>, or null if the "<" compares. */
static const struct token *end_of_types(const struct token *token) {
    for (int depth = 0;
         token->kind == WORD || token->kind == NUMBER || is(token, "< > >> , :: [ ] * ? . ( )");
         token++) {
        depth += is(token, "<") - is(token, ">") - 2 * is(token, ">>");
        if (is(token, "(") && !is(token - 1, "int void bool <")) break;
        if (depth <= 0) return token;
    }
    return NULL;
}

static void set_open(struct proposer *p, struct span span, bool is_open) {
    for (; span.first < span.end; span.first++)
        p->is_open[span.first - p->solution->tokens.first] = is_open;
}

static void survey(struct proposer *p) {
    const struct solution *solution = p->solution;
    int spaced = 0;
    set_open(p, (struct span){solution->tokens.first, solution->tokens.end}, true);
    for (const struct statement *each = p->statements.at;
         each < p->statements.at + p->statements.count; each++) {
        if (is_beside_the_point(each)) set_open(p, each->whole, false);
        if (each->name && is(each->name, solution->other_name[0] ? solution->other_name
                                                                 : solution->language->entry))
            p->entry = each;
    }
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        const struct token *end =
            is(token, "<") && !solution->language->is_indented ? end_of_types(token) : NULL;
        if (end) set_open(p, (struct span){token, end + 1}, false);
        if (is(token, "|") && is(token - 1, "= ( , move")) /* the parameters of a closure */
            set_open(
                p,
                (struct span){token,
                              find_in((struct span){token + 1, solution->tokens.end - 1}, "|") + 1},
                false);
        bool has_arrow = is(token + 1, "=> ->") || (is(token + 1, ":") && is(token + 3, "=>"));
        if (is(token, ")") && token->partner && has_arrow)
            set_open(p, (struct span){token->partner, token + 1 + 2 * is(token + 1, ":")}, false);
        if (is(token, "[") && is(token + 1, "&")) set_open(p, just(token + 1), false);
        if (is(token, "+")) spaced += token[-1].end < token->start ? 1 : -1;
    }
    p->gap = spaced >= 0 ? " " : "";
}

static bool touches(const struct splices *splices, struct span span) {
    for (const struct splice *each = splices->at; each < END_OF(splices->at, splices->count);
         each++)
        if (span.first->start <= each->start && each->end < span.end[-1].end) return true;
    return false;
}

/* In "if (!seen[r][c]) seen[r][c] = true", a change to just one side may pass, but only because it
 * blunts the visited test. Such changes are emptied, and so dropped. */
static void keep_test_with_mark(struct proposer *p, const struct statement *statement) {
    const struct token *equals = find_in(statement->whole, "=");
    if (!statement->parent || !is(equals - 1, "]") || !is(equals + 1, "true True 1")) return;
    struct span mark = {statement->whole.first, equals}, header = statement->parent->header;
    for (; header.end - header.first >= mark.end - mark.first; header.first++) {
        struct span test = {header.first, header.first + (mark.end - mark.first)};
        for (size_t i = 0; i < p->changes.count && is_same_span(test, mark); i++) {
            struct splices *splices = &p->changes.at[i].splices;
            struct span inner_test = {test.first + 1, test.end},
                        inner_mark = {mark.first + 1, mark.end};
            if (touches(splices, inner_test) != touches(splices, inner_mark))
                release_splices(splices);
        }
    }
}

static int compare_splices(const struct splices *a, const struct splices *b) {
    if (a->count != b->count) return a->count < b->count ? -1 : 1;
    for (size_t i = 0; i < a->count; i++) {
        int order = a->at[i].start - b->at[i].start;
        if (!order) order = a->at[i].end - b->at[i].end;
        if (!order) order = strcmp(a->at[i].text, b->at[i].text);
        if (order) return order;
    }
    return 0;
}

static int by_cost(const void *left, const void *right) {
    const struct change *a = left, *b = right;
    return a->cost != b->cost ? a->cost - b->cost : a->number < b->number ? -1 : 1;
}

static int by_splices(const void *left, const void *right) {
    int order = compare_splices(&((const struct change *)left)->splices,
                                &((const struct change *)right)->splices);
    return order ? order : by_cost(left, right);
}

static int discount_for(const struct change *change, const struct suspects *suspects) {
    int discount = 0, line = change->line;
    enum slip slip = change->slip;
    if (suspects->is_visited_test && (slip == MISSING_MARK || slip == ERASES_BITS ||
                                      slip == BY_IDENTITY || slip == NO_MEMO || slip == COPIED))
        return 6;
    for (size_t i = 0; i < COUNT_OF(suspects->lines); i++) {
        int distance = suspects->lines[i] ? abs(suspects->lines[i] - line) : 99;
        /* A new bound would hide a wrong one in the line above, which is better mended. */
        if (distance == 0) return slip == MISSING_BOUND ? 3 : 5;
        if (distance <= 2) discount = 1;
    }
    return discount;
}

static void rank(struct changes *changes, const struct suspects *suspects) {
    size_t kept = 0;
    if (changes->count == 0) return;
    qsort(changes->at, changes->count, sizeof *changes->at, by_splices);
    for (struct change *each = changes->at; each < changes->at + changes->count; each++) {
        each->cost -= discount_for(each, suspects);
        if (each->splices.count > 0 &&
            (kept == 0 || compare_splices(&each->splices, &changes->at[kept - 1].splices)))
            changes->at[kept++] = *each;
        else
            release_splices(&each->splices);
    }
    changes->count = kept;
    qsort(changes->at, changes->count, sizeof *changes->at, by_cost);
}

struct changes propose_changes(const struct solution *solution, const struct suspects *suspects) {
    static void (*const proposers[])(struct proposer *) = {
        propose_keys,  propose_rewrites,   propose_additions, propose_values,
        propose_names, propose_conditions, propose_moves};
    size_t count = (size_t)(solution->tokens.end - solution->tokens.first);
    struct proposer p = {solution, find_statements(solution),
                         .is_open = allocate(count, sizeof(bool))};
    p.expressions = find_expressions(solution, &p.statements);
    survey(&p);
    for (size_t i = 0; i < COUNT_OF(proposers); i++) proposers[i](&p);
    FOR_EACH_OPEN_STATEMENT(&p, each) {
        if (each->kind == SIMPLE) keep_test_with_mark(&p, each);
    }
    rank(&p.changes, suspects);
    free(p.is_open);
    release_expressions(&p.expressions);
    free(p.statements.at);
    return p.changes;
}

void release_changes(struct changes *changes) {
    for (size_t i = 0; i < changes->count; i++) release_splices(&changes->at[i].splices);
    free(changes->at);
    *changes = (struct changes){0};
}
