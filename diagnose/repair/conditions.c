/* Tests dropped from a condition, or added to it. A new one is made from those that the author
 * wrote, so that it is in the file's own idiom. */
#include "diagnose/repair/changes.h"

static const char JOINS[] = "&& || and or";

/* Tests joined by "and" or "or", within one pair of brackets. */
struct chain {
    struct span whole;
    bool is_any;  /* it is joined by "or", or is one test that turns something away */
    bool is_lone; /* it is one test */
};

/* A cell as a test names it, in grid[r + 1][c] or free(r + 1, c). */
struct cell {
    struct span test, parts[2];
    bool is_any; /* of its chain */
};

struct survey {
    struct proposer *p;
    struct chain *chains;
    size_t chain_count;
    const struct token *side; /* what indexes are compared with, or null */
};

static struct span test_after(struct span rest) {
    return (struct span){rest.first, find_in(rest, JOINS)};
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `test` is declared here */
#define FOR_EACH_TEST(chain, test)                                                       \
    for (struct span test = test_after((chain)->whole); test.first < (chain)->whole.end; \
         test = test_after((struct span){test.end + 1, (chain)->whole.end}))
/* NOLINTEND(bugprone-macro-parentheses) */

/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_chains(struct survey *s, struct span span, bool is_condition, bool turns_away) {
    for (const struct token *mark = NULL; span.first < span.end; span.first = mark + 1) {
        mark = find_in(span, "; , ? : = => return if else");
        const struct token *join = find_in((struct span){span.first, mark}, JOINS);
        bool compares = find_in((struct span){span.first, mark}, "== === != !==") < mark;
        if (mark > span.first && (join < mark || compares || is_condition))
            APPEND(s->chains, s->chain_count,
                   (struct chain){{span.first, mark},
                                  join < mark ? is(join, "|| or") : turns_away,
                                  join == mark});
        for (const struct token *token = span.first; token < mark; token = next_sibling(token))
            if (is(token, "(") && token->partner &&
                find_in((struct span){token + 1, token->partner}, JOINS) < token->partner)
                add_chains(s, (struct span){token + 1, token->partner}, false, false);
    }
}

static void find_chains(struct survey *s) {
    FOR_EACH_OPEN_STATEMENT(s->p, each) {
        const struct statement *then = first_in(s->p, each);
        bool turns_away =
            then && is(then->whole.first, "continue return") && !is_name(then->whole.first + 1);
        if (each->kind == SIMPLE || (each->kind == DEFINITION && !each->body))
            add_chains(s, each->whole, false, false);
        else if (each->header.first && !is(each->whole.first, "for switch"))
            add_chains(s, each->header, true, turns_away);
    }
    FOR_EACH_OPEN_TOKEN(s->p, token) {
        if (!s->side && is(token, "< >= <=") && is_name(token + 1)) s->side = token + 1;
    }
}

static struct span side_span(const struct survey *s) {
    const struct token *end = s->side + 1;
    while (is(end, ". ( [") && (is(end, ".") || end->partner))
        end = is(end, ".") ? end + 2 : next_sibling(end);
    return (struct span){s->side, end};
}

/* The first cell from `from` on in a test. */
static bool find_cell(struct span test, const struct token *from, struct cell *cell) {
    for (const struct token *open = from; open < test.end; open++) {
        if (!is(open, "[ (") || !open->partner || !is_name(open - 1)) continue;
        struct span inside = {open + 1, open->partner};
        const struct token *comma = find_in(inside, ","), *second = open->partner + 1;
        if (is(open, "[") && is(second, "[") && second->partner && !is(second->partner + 1, "["))
            *cell = (struct cell){test, {inside, {second + 1, second->partner}}};
        else if (is(open, "(") && comma < inside.end)
            *cell = (struct cell){test, {{inside.first, comma}, {comma + 1, inside.end}}};
        else
            continue;
        /* The grid may be passed first. */
        comma = find_in(cell->parts[1], ",");
        if (comma < cell->parts[1].end)
            *cell = (struct cell){test,
                                  {{cell->parts[1].first, comma}, {comma + 1, cell->parts[1].end}}};
        return cell->parts[0].first < cell->parts[0].end &&
               cell->parts[1].first < cell->parts[1].end;
    }
    return false;
}

/* Adds a cell's test, moved by so many rows and columns, or else to that far from the tail. */
static void add_moved_test(struct text *text, const struct proposer *p, const struct cell *cell,
                           const int by[2], bool is_from_tail) {
    struct splices splices = {0};
    for (size_t i = 0; i < 2; i++) {
        const struct token *last = cell->parts[i].end - 1;
        bool has_offset = last->kind == NUMBER && is(last - 1, "+ -");
        long offset = by[i];
        if (has_offset && !is_from_tail)
            offset += (is(last - 1, "-") ? -1 : 1) * strtol(last->text, NULL, 10);
        splice(&splices, last[has_offset ? -2 : 0].end, last->end, offset ? "%s%c%s%ld" : "%.0s",
               p->gap, offset < 0 ? '-' : '+', p->gap, labs(offset));
    }
    add_spliced(text, p->solution->code, cell->test.first->start, cell->test.end[-1].end, &splices);
    release_splices(&splices);
}

static void negate(struct text *test, const struct proposer *p) {
    static const char *const opposites[][2] = {
        {"=== 0", "=== 1"}, {"== 0", "== 1"}, {"==0", "==1"}, {"!=", "=="}};
    const char *negation = is_in(p, "python") ? "not " : "!", *old = test->data;
    struct text negated = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(opposites) && !negated.size; i++) {
        const char *from = opposites[i / 2][i % 2], *at = strstr(old, from);
        if (at)
            add_text(&negated, "%.*s%s%s", (int)(at - old), old, opposites[i / 2][!(i % 2)],
                     at + strlen(from));
    }
    if (!negated.size && begins(old, negation)) add_text(&negated, "%s", old + strlen(negation));
    if (!negated.size) add_text(&negated, strpbrk(old, "<>") ? "%s(%s)" : "%s%s", negation, old);
    release_text(test);
    *test = negated;
}

static const char *join_of(const struct proposer *p, const struct chain *chain) {
    if (is_in(p, "python")) return chain->is_any ? "or" : "and";
    return chain->is_any ? "||" : "&&";
}

/* Takes over the text. */
static void propose_last_test(struct proposer *p, const struct chain *chain, struct text *test,
                              bool is_negated, int cost) {
    const struct token *last = chain->whole.end - 1;
    if (is_negated) negate(test, p);
    AFTER(propose(p, MISSING_TEST, cost, last), last, " %s %s", join_of(p, chain), test->data);
    release_text(test);
}

static bool has_test(const struct chain *chain, struct span wanted) {
    FOR_EACH_TEST(chain, test) {
        if (is_same_span(test, wanted)) return true;
    }
    return false;
}

static void propose_cells(struct proposer *p, const struct chain *chain, const struct chain *source,
                          struct span test) {
    struct cell cell;
    if (!find_cell(test, test.first, &cell)) return;
    for (int i = 0; i < 9; i++) {
        int by[2] = {i / 3 - 1, i % 3 - 1};
        bool is_own = chain == source, is_diagonal = i == 8;
        if (i == 4 || (!is_own && !is_diagonal)) continue;
        struct text text = {0};
        add_moved_test(&text, p, &cell, by, !is_own);
        propose_last_test(p, chain, &text, chain->is_any != source->is_any,
                          is_own ? UNUSUAL - 1 : UNUSUAL);
    }
}

static void propose_borrowed_tests(struct survey *s, const struct chain *chain) {
    const struct statement *function =
        enclosing(statement_at(&s->p->statements, chain->whole.first), DEFINITION);
    for (const struct chain *source = s->chains; source < END_OF(s->chains, s->chain_count);
         source++) {
        bool is_near =
            enclosing(statement_at(&s->p->statements, source->whole.first), DEFINITION) == function;
        FOR_EACH_TEST(source, test) {
            if (test.first == test.end || test.end - test.first > 20) continue;
            if (is_near) propose_cells(s->p, chain, source, test);
            if (has_test(chain, test) || !is_near) continue;
            bool is_flag = test.end - test.first <= 6 && find_in(test, "< > <= >=") == test.end;
            for (int is_flipped = 0; is_flipped <= is_flag; is_flipped++) {
                struct text text = {0};
                add_text(&text, "%.*s", SPELLING(test));
                propose_last_test(s->p, chain, &text,
                                  (chain->is_any != source->is_any) != is_flipped,
                                  is_flag ? UNUSUAL - 1 : UNUSUAL + 1);
            }
        }
    }
}

static void propose_bounds(struct survey *s, const struct chain *chain, struct span test) {
    struct proposer *p = s->p;
    struct cell cell;
    for (const struct token *from = test.first; find_cell(test, from, &cell);
         from = cell.parts[1].end) {
        for (size_t i = 0; i < 4 && s->side; i++) {
            struct splices *splices =
                propose(p, MISSING_BOUND, i < 2 ? FAIRLY_USUAL + 1 : UNUSUAL - 1, test.first);
            BEFORE(splices, test.first, "%.*s%s%s%s", SPELLING(cell.parts[i % 2]), p->gap,
                   chain->is_any == (i < 2) ? ">=" : "<", p->gap);
            if (i < 2) BEFORE(splices, test.first, "%.*s", SPELLING(side_span(s)));
            BEFORE(splices, test.first, "%s %s ", i < 2 ? "" : "0", join_of(p, chain));
        }
    }
}

static void propose_for_test(struct survey *s, const struct chain *chain, struct span test) {
    struct proposer *p = s->p;
    bool is_last = test.end == chain->whole.end;
    propose_bounds(s, chain, test);
    if (find_in(test, "< > <= >= == === != !== in ! not") == test.end)
        BEFORE(propose(p, WRONG_SENSE, FAIRLY_USUAL + 1, test.first), test.first,
               is_in(p, "python") ? "not " : "!");
    const struct token *equals = find_in(test, "== != === !==");
    if (equals > test.first && equals + 1 < test.end && is_in(p, "java javascript typescript") &&
        equals[1].kind != NUMBER) {
        struct span a = {test.first, equals}, b = {equals + 1, test.end};
        const char *const forms[] = {"%s%.*s.equals(%.*s)", "%sArrays.equals(%.*s, %.*s)"};
        for (size_t i = 0; i < 2 && is_in(p, "java"); i++)
            REPLACE(propose(p, BY_IDENTITY, USUAL + 1, equals), test, forms[i],
                    is(equals, "!=") ? "!" : "", SPELLING(a), SPELLING(b));
        if (!is_in(p, "java"))
            REPLACE(propose(p, BY_IDENTITY, FAIRLY_USUAL, equals), test,
                    "String(%.*s) %.*s String(%.*s)", SPELLING(a), WORD_OF(equals), SPELLING(b));
    }
    if (chain->is_lone) return;
    splice(propose(p, EXTRA_TEST, FAIRLY_USUAL, test.first),
           is_last ? test.first[-2].end : test.first->start,
           is_last ? test.end[-1].end : test.end[1].start, "%s", "");
    if (is_last) return;
    struct span next = test_after((struct span){test.end + 1, chain->whole.end});
    if (next.first == next.end) return;
    if (is(test.end, "|| or"))
        surround(propose(p, PRECEDENCE, USUAL + 1, test.end), (struct span){test.first, next.end},
                 "(", ")");
    /* A bound must come before the cell that it guards. */
    struct span rest = {next.first, chain->whole.end};
    struct splices *splices = propose(p, EXCHANGED, UNUSUAL, test.first);
    REPLACE(splices, test, "%.*s", SPELLING(rest));
    REPLACE(splices, rest, "%.*s", SPELLING(test));
}

static void propose_other_joins(struct proposer *p, const struct chain *chain) {
    struct chain other = {.is_any = !chain->is_any};
    struct splices *splices = propose(p, WRONG_OPERATOR, FAIRLY_USUAL, chain->whole.first);
    FOR_EACH_TEST(chain, test) {
        if (test.end < chain->whole.end) REPLACE(splices, just(test.end), "%s", join_of(p, &other));
    }
}

/* A rotation may stand beside a slide with no test of its own. */
static void propose_guards(struct survey *s, const struct statement *statement) {
    struct proposer *p = s->p;
    const struct chain *nearest = NULL;
    struct cell cell, found;
    if (statement->kind != SIMPLE || is_keyword(statement->whole.first) ||
        find_in(statement->whole, "= :=") < statement->whole.end)
        return;
    for (const struct chain *chain = s->chains;
         chain < END_OF(s->chains, s->chain_count) && chain->whole.first < statement->whole.first;
         chain++) {
        FOR_EACH_TEST(chain, test) {
            if (!find_cell(test, test.first, &found)) continue;
            nearest = chain;
            cell = found;
        }
    }
    if (!nearest) return;
    struct text test = {0}, then = {0}, code = {0};
    add_moved_test(&test, p, &cell, (const int[]){1, 1}, true);
    if (nearest->is_any) negate(&test, p);
    add_statement(&then, p, statement);
    add_conditional(&code, p, test.data, then.data);
    replace_statement(p, propose(p, MISSING_TEST, UNUSUAL + 1, statement->whole.first), statement,
                      code.data);
    release_text(&test);
    release_text(&then);
    release_text(&code);
}

/* A condition that assigns, or a statement that only compares. */
static void propose_other_equals(struct proposer *p, const struct statement *statement) {
    if (statement->kind == CONDITIONAL || statement->kind == BRANCH)
        for (const struct token *token = statement->header.first; token != statement->header.end;
             token++)
            if (is(token, "=")) AFTER(propose(p, WRONG_OPERATOR, 1, token), token, "=");
    if (statement->kind != SIMPLE || is_keyword(statement->whole.first)) return;
    const struct token *equals = find_in(statement->whole, "= == ===");
    if (is(equals, "== ===")) REPLACE(propose(p, WRONG_OPERATOR, 1, equals), just(equals), "=");
}

void propose_conditions(struct proposer *p) {
    struct survey s = {p, NULL, 0, NULL};
    find_chains(&s);
    for (const struct chain *chain = s.chains; chain < END_OF(s.chains, s.chain_count); chain++) {
        FOR_EACH_TEST(chain, test) {
            if (test.first < test.end) propose_for_test(&s, chain, test);
        }
        propose_other_joins(p, chain);
        propose_borrowed_tests(&s, chain);
    }
    FOR_EACH_OPEN_STATEMENT(p, each) {
        propose_guards(&s, each);
        propose_other_equals(p, each);
    }
    free(s.chains);
}
