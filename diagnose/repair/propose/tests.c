/* A test that a condition lacks. It is made from one that the author wrote, so that it is in the
 * file's own idiom. */
#include "diagnose/repair/propose/proposer.h"

/* A test that names a cell, as "grid[r + 1][c] == 0" or "free(r + 1, c)" does. */
struct cell_test {
    const struct expression *test, *row, *col;
};

/* A condition, or a part in brackets, with all its "and" or all its "or". */
struct chain {
    const struct expression *whole;
    bool is_any;
};

struct tests {
    struct chain *chains;
    struct cell_test *cells;
    size_t chain_count, cell_count;
};

/* ---- What the author wrote ---- */

static bool is_single_test(const struct proposer *p, const struct expression *each) {
    bool is_value = is(each->whole.first - 1, "return = =>") && right_of(each, EQUALITIES);
    bool is_in_brackets = each->kind == LIST && each->first && !each->first->next;
    if (each->kind == CHOICE || right_of(each, JOINS) || is(each->whole.first - 1, "! not")) return false;
    return !is_in_brackets && (is_test(p, each) || is_value);
}

static void note_cell(const struct proposer *p, struct tests *tests, const struct expression *test) {
    FOR_EACH_OPEN_EXPRESSION(p, row) {
        const struct expression *parent = row->parent, *col = row->next;
        if (!holds_token(test->whole, row->mark) || !parent || parent->kind > INDEX) continue;
        if (parent->kind == INDEX) {
            const struct expression *outer = parent->parent;
            bool is_grid = outer && outer->kind == INDEX && outer->first == parent &&
                           parent->first->kind != INDEX && !is(outer->whole.end, "[");
            col = is_grid && row != parent->first ? parent->next : NULL;
        }
        if (!col || !is_number(p, row) || !is_number(p, col) || !is(row->whole.end, ", ]")) continue;
        if (name_of(parent) && notes_on(p, name_of(parent))->usage & AS_VISITED) return;
        APPEND(tests->cells, tests->cell_count, ((struct cell_test){test, row, col}));
        return;
    }
}

static struct tests find_tests(const struct proposer *p) {
    struct tests tests = {0};
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        bool is_single = is_single_test(p, each);
        const struct statement *home = statement_of(p->outline, each);
        if (is_single && !right_of(each, ORDERINGS)) note_cell(p, &tests, each);
        if (!home || (!is_single && !right_of(each, JOINS))) continue;
        if (right_of(each->parent, JOINS) && (is_single || is_same_token(each->parent->mark, each->mark))) continue;
        bool is_any = is_single ? turns_away(p->outline, home) : is(each->mark, "|| or");
        APPEND(tests.chains, tests.chain_count, ((struct chain){each, is_any}));
    }
    return tests;
}

/* ---- New tests ---- */

static void negate(struct text *test, const struct proposer *p) {
    static const char *const opposites[][2] = {
        {"== 0", "== 1"}, {"==0", "==1"}, {"!=", "=="}, {" >= ", " < "}, {" not in ", " in "}};
    const char *negation = p->phrasing->negation, *old = test->data;
    struct text negated = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(opposites) && !negated.size; i++) {
        const char *from = opposites[i / 2][i % 2], *to = opposites[i / 2][1 - i % 2];
        const char *at = strstr(old, from);
        if (at) add_text(&negated, "%.*s%s%s", (int)(at - old), old, to, at + strlen(from));
    }
    if (!negated.size && begins(old, negation)) add_text(&negated, "%s", old + strlen(negation));
    if (!negated.size) add_text(&negated, strpbrk(old, "<>") ? "%s(%s)" : "%s%s", negation, old);
    release_text(test);
    *test = negated;
}

/* What a new test is made from: the form of one, and the names that another counts from. */
struct model {
    const struct cell_test *form, *origin;
};

/* To be released. */
static struct text test_at(const struct proposer *p, struct model model, struct offset at, bool is_negated) {
    const struct expression *old[] = {model.form->row, model.form->col};
    const struct expression *origin[] = {model.origin->row, model.origin->col};
    const int offsets[] = {at.down, at.right};
    struct text test = {0};
    int start = model.form->test->whole.first->start;
    for (size_t i = 0; i < 2; i++) {
        add_bytes(&test, p->solution->code + start, (size_t)(old[i]->whole.first->start - start));
        add_spelling(&test, p, base_of(origin[i])->whole);
        if (offsets[i]) add_text(&test, "%s%c%s%d", p->gap, offsets[i] < 0 ? '-' : '+', p->gap, abs(offsets[i]));
        start = old[i]->whole.end[-1].end;
    }
    add_bytes(&test, p->solution->code + start, (size_t)(model.form->test->whole.end[-1].end - start));
    if (is_negated) negate(&test, p);
    return test;
}

static const char *join_of(const struct proposer *p, bool is_any) {
    return is_any ? p->phrasing->either : p->phrasing->both;
}

/* Takes over the text. */
static void add_test(const struct proposer *p, struct change *change, const struct chain *chain,
                     struct text test) {
    change->kind = ADDITION;
    if (right_of(chain->whole, JOINS))
        AFTER(change, chain->whole->whole, " %.*s %s", WORD_OF(chain->whole->mark), test.data);
    else
        AFTER(change, chain->whole->whole, " %s %s", join_of(p, chain->is_any), test.data);
    release_text(&test);
}

/* ---- The cell that a move ignores ---- */

/* Where it is for each orientation, from the cell that the code may count from. */
struct missing_cell {
    struct offset at[2];
    enum cost cost;
    bool is_diagonal;
};

/* In a loop over the moves, only that which changes the orientation needs the diagonal. */
static void propose_in_loop(struct proposer *p, const struct chain *chain, const char *test) {
    const struct statement *loop = enclosing(statement_of(p->outline, chain->whole), LOOP);
    if (!loop) return;
    const struct token *place = chain->whole->whole.first;
    for (const struct token *a = loop->whole.first; a < place; a++) {
        if (!is_name(a) || is_known_at(p, just(a), a)) continue; /* the loop brings it in */
        FOR_EACH_OPEN_EXPRESSION(p, old) {
            if (old->kind != ATOM || !is_name(old->mark) || p->outline->spelled_like[old->mark - p->solution->tokens.first] != old->mark) continue;
            if (!is_known_at(p, old->whole, loop->whole.first) || !are_alike(p, a, old->mark)) continue;
            struct text guarded = {0};
            add_text(&guarded, "(%.*s %s %.*s %s %s)", WORD_OF(a), chain->is_any ? "!=" : "==", SPELLING(old->whole), join_of(p, !chain->is_any), test);
            add_test(p, propose(p, LESS_USUAL, NO_CONTEXT), chain, guarded);
        }
    }
}

/* The mirrored move may ignore the mirrored cell. */
static void propose_mirrored(struct proposer *p, const struct tests *tests, const struct chain *chain,
                             struct model model, const struct missing_cell *missing, bool is_negated) {
    struct span own = chain->whole->whole;
    for (size_t i = 0; i < tests->chain_count; i++) {
        const struct chain *other = &tests->chains[i];
        struct span span = other->whole->whole;
        if (other == chain || distance_of(p, span) == ELSEWHERE_IN_FILE || !is_known_at(p, model.origin->row->whole, span.first) || span.end - span.first != own.end - own.first) continue;
        struct change *change = propose(p, (int)missing->cost + 1, NO_CONTEXT);
        add_test(p, change, chain, test_at(p, model, missing->at[0], is_negated));
        add_test(p, change, other, test_at(p, model, missing->at[1], is_negated));
    }
}

static bool is_same_model(const struct proposer *p, struct model a, struct model b) {
    struct text x = test_at(p, a, (struct offset){0}, false), y = test_at(p, b, (struct offset){0}, false);
    bool is_same = strcmp(x.data, y.data) == 0;
    release_text(&x);
    release_text(&y);
    return is_same;
}

static bool fits_at(const struct proposer *p, struct model model, struct span place) {
    const struct statement *function = enclosing(statement_at(&p->outline->statements, place.first), DEFINITION);
    const struct cell_test *form = model.form;
    if (function && function->name && is_same_token(function->name, form->row->whole.first - 2)) return false;
    return is_known_at(p, (struct span){form->test->whole.first, form->row->whole.first}, place.end - 1) &&
           is_known_at(p, (struct span){form->col->whole.end, form->test->whole.end}, place.end - 1) &&
           is_known_at(p, base_of(model.origin->row)->whole, place.end - 1);
}

enum { MOST_MODELS = 4 };
struct models {
    struct model at[MOST_MODELS];
    size_t count;
};

/* First each test as it is, from the place's own backwards. Then their forms, with the names of the
 * first of those. */
static struct models models_for(const struct proposer *p, const struct tests *tests, struct span place) {
    struct models models = {0};
    size_t before = 0, count = tests->cell_count;
    while (before < count && tests->cells[before].test->whole.first < place.end) before++;
    for (size_t i = 1; i <= 2 * count && models.count < MOST_MODELS; i++) {
        const struct cell_test *cell = &tests->cells[(before + 2 * count - i) % count];
        struct model model = {cell, i > count && models.count ? models.at[0].origin : cell};
        bool is_new = fits_at(p, model, place) && (i <= count || cell->row->parent->kind == INDEX);
        for (size_t k = 0; k < models.count && is_new; k++) is_new = !is_same_model(p, model, models.at[k]);
        if (is_new) models.at[models.count++] = model;
    }
    return models;
}

/* Whether a move is made by adding to it, as in push(r + down, c). A test of that very cell passes
 * only by catching an illegal move one step late. */
static bool is_old_place(const struct proposer *p, const struct expression *name) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        const struct statement *home = statement_of(p->outline, each);
        if (right_of(each, "+") && is(each->whole.end, ",") && home && home->kind == SIMPLE && is_same_span(each->first->whole, name->whole)) return true;
    }
    return false;
}

static void propose_for_chain(struct proposer *p, const struct tests *tests, const struct chain *chain, const struct missing_cell *missing) {
    struct span whole = chain->whole->whole;
    if (distance_of(p, whole) == ELSEWHERE_IN_FILE) return;
    struct models models = models_for(p, tests, whole);
    for (size_t k = 0; k < models.count; k++) {
        struct model model = models.at[k];
        if (is_same_offset(missing->at[0], (struct offset){0}) && is_old_place(p, base_of(model.origin->row))) continue;
        int senses = holds_token(whole, model.form->test->mark) ? 1 : 2;
        for (int is_negated = 0; is_negated < senses; is_negated++) {
            for (size_t i = 0; i < 2; i++)
                add_test(p, propose(p, (int)missing->cost + senses - 1, NO_CONTEXT), chain, test_at(p, model, missing->at[i], is_negated));
            propose_mirrored(p, tests, chain, model, missing, is_negated);
            struct text test = test_at(p, model, missing->at[0], is_negated);
            if (missing->is_diagonal) propose_in_loop(p, chain, test.data);
            release_text(&test);
        }
    }
}

/* A move may be made with no test of its own. */
static void propose_guard(struct proposer *p, const struct tests *tests, const struct statement *statement, const struct missing_cell *missing) {
    
    bool is_action = statement->kind == SIMPLE && !is_declaration(statement, p->solution->language) && mentions(statement->whole, "(") && !is(statement->whole.first, "return");
    if (!is_action || distance_of(p, statement->whole) != BLAMED) return;
    struct models models = models_for(p, tests, statement->whole);
    for (size_t i = 0; i < 4 * models.count; i++) {
        struct model model = models.at[i / 4];
        struct text test = test_at(p, model, missing->at[i / 2 % 2], i % 2), then = {0}, code = {0};
        add_spelling(&then, p, statement->whole);
        add_phrase(&code, p, p->phrasing->conditional, (const char *[]){"", test.data, then.data});
        replace_lines(p, propose(p, (int)missing->cost + 2, NO_CONTEXT), statement->whole, code.data);
        release_text(&test);
        release_text(&then);
        release_text(&code);
    }
}

static void propose_cell(struct proposer *p, const struct tests *tests, struct missing_cell missing) {
    for (size_t i = 0; i < tests->chain_count; i++)
        propose_for_chain(p, tests, &tests->chains[i], &missing);
    FOR_EACH_OPEN_STATEMENT(p, each) propose_guard(p, tests, each, &missing);
}

/* Code counts from the old tail, the old head, the new tail or the new head. */
static void propose_named_cell(struct proposer *p, const struct tests *tests, enum move move, enum role role) {
    struct offset cell, origins[4] = {{0, 0}, {0, 1}};
    if (!enters_cell(move, false, role, &cell)) return;
    origins[2] = (struct offset){move == SIDEWAYS, move == LENGTHWISE};
    origins[3] = (struct offset){move != LENGTHWISE, (int8_t)(move == ROTATION ? 0 : origins[2].right + 1)};
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        int8_t down = (int8_t)(cell.down - origins[i].down), right = (int8_t)(cell.right - origins[i].right);
        propose_cell(p, tests, (struct missing_cell){{{down, right}, {right, down}}, i < 2 ? USUAL : LESS_USUAL, role == DIAGONAL && i == 0});
    }
}

static void propose_cells(struct proposer *p, const struct tests *tests) {
    FOR_EACH_FINDING(p->evidence->findings, finding) {
        const struct edit *edit = &finding->edit;
        if (finding->kind != WRONG_RULE || edit->kind != SKIPS_TESTS) continue;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++)
            for (enum role role = TAIL; role <= DIAGONAL; role++)
                if (edit->moves & 1U << move && edit->skipped_roles & 1 << role)
                    propose_named_cell(p, tests, move, role);
    }
    /* With or without evidence, the diagonal is the commonest. */
    propose_cell(p, tests, (struct missing_cell){{{1, 1}, {1, 1}}, LESS_USUAL});
}

/* ---- Bounds, and tests that stand elsewhere ---- */

static void propose_bounds(struct proposer *p, const struct cell_test *cell) {
    const struct expression *side = NULL;
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        const struct expression *limit = right_of(each, "< >=");
        if (limit && limit->kind <= MEMBER && is_name(limit->whole.first) && is_known_at(p, limit->whole, cell->test->mark) && (!side || each->mark < cell->test->mark))
            side = limit;
    }
    const struct expression *chain = cell->test;
    if (!statement_of(p->outline, chain)) return;
    while (right_of(chain->parent, JOINS)) chain = chain->parent;
    bool is_any = right_of(chain, JOINS) ? is(chain->mark, "|| or") : turns_away(p->outline, statement_of(p->outline, chain));
    bool goes_outside = p->evidence->symptoms & CRASHES;
    FOR_EACH_FINDING(p->evidence->findings, finding) goes_outside |= finding->kind == LEAVES_GRID;
    struct span test = chain->whole;
    for (int i = 0; i < 2; i++) {
        struct span index = (i ? cell->col : cell->row)->whole;
        if (side && goes_outside)
            BEFORE(propose(p, LESS_USUAL, NO_CONTEXT), test, "%.*s %s %.*s %s ", SPELLING(index), is_any ? ">=" : "<", SPELLING(side->whole), join_of(p, is_any));
        if (goes_outside || mentions(index, "-"))
        BEFORE(propose(p, LESS_USUAL, NO_CONTEXT), test, "%.*s %s 0 %s ", SPELLING(index), is_any ? "<" : ">=", join_of(p, is_any));
    }
}

/* Such as the orientation, which a goal may forget. */
static void propose_borrowed(struct proposer *p, const struct chain *chain, const struct expression *test) {
    struct span whole = chain->whole->whole;
    if (holds_token(whole, test->mark) || !is_known_at(p, test->whole, whole.first)) return;
    bool is_flag = test->whole.end - test->whole.first <= 6 && !mentions(test->whole, "( " ORDERINGS);
    for (int is_negated = 0; is_negated < 2 && is_flag; is_negated++) {
        struct text text = {0};
        add_spelling(&text, p, test->whole);
        if (is_negated) negate(&text, p);
        add_test(p, propose(p, LESS_USUAL + 1, NO_CONTEXT), chain, text);
    }
}

void propose_tests(struct proposer *p) {
    struct tests tests = find_tests(p);
    propose_cells(p, &tests);
    for (size_t i = 0; i < tests.cell_count; i++)
        if (distance_of(p, tests.cells[i].test->whole) <= NOTHING_BLAMED)
            propose_bounds(p, &tests.cells[i]);
    FOR_EACH_OPEN_EXPRESSION(p, test) {
        for (size_t i = 0; i < tests.chain_count && is_single_test(p, test); i++)
            propose_borrowed(p, &tests.chains[i], test);
    }
    free(tests.chains);
    free(tests.cells);
}
