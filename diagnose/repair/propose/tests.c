/* A test that a condition lacks. It is made from one that the author wrote, so that it is in the
 * file's own idiom. */
#include "diagnose/repair/propose/proposer.h"

/* A test, with the cell that it names, if any, as "grid[r + 1][c] == 0" and "free(r + 1, c)" do. */
struct written {
    const struct expression *test, *row, *col;
};

struct tests {
    struct written *at;
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_TEST(tests, each)                                                             \
    for (const struct written *each = (tests)->at; each < END_OF((tests)->at, (tests)->count); \
         each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The column that goes with a row, in grid[r][c], free(r, c) or "(r, c) in cells"; or null. */
static const struct expression *column_for(const struct expression *row) {
    const struct expression *parent = row->parent, *outer = parent ? parent->parent : NULL;
    if (!parent || is(parent->mark, "{")) return NULL;
    if (parent->kind == CALL || (parent->kind == LIST && right_of(outer, "in not")))
        return row->next;
    bool is_first_subscript =
        parent->kind == INDEX && row != parent->first && parent->first->kind != INDEX;
    bool has_two =
        outer && outer->kind == INDEX && outer->first == parent && !is(outer->whole.end, "[");
    return is_first_subscript && has_two ? parent->next : NULL;
}

static struct written with_cell(const struct proposer *p, const struct expression *test) {
    FOR_EACH_OPEN_EXPRESSION(p, row) {
        if (!holds_token(test->whole, row->mark) || right_of(test, ORDERINGS)) continue;
        const struct expression *col = column_for(row);
        if (col && usage_of(p, base_of(row)) & usage_of(p, base_of(col)) & AS_NUMBER)
            return (struct written){test, row, col};
    }
    return (struct written){test};
}

static struct tests find_tests(const struct proposer *p) {
    struct tests tests = {0};
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        bool is_value = is(each->whole.first - 1, "return = =>") && right_of(each, EQUALITIES);
        bool is_compound = each->kind == CHOICE || each->kind == LIST || right_of(each, JOINS);
        if (!is_compound && !is(each->whole.first - 1, "! not") && statement_of(p->outline, each) &&
            (is_value || is_test(p, each)))
            APPEND(tests.at, tests.count, with_cell(p, each));
    }
    return tests;
}

/* Whether it stands among tests of which any one will do, or else alone turns something away. */
static bool is_among_any(const struct proposer *p, const struct expression *test) {
    if (right_of(test->parent, JOINS)) return is(test->parent->mark, "|| or");
    return turns_away(p->outline, statement_of(p->outline, test));
}

static const char *join_of(const struct proposer *p, bool is_any) {
    return is_any ? p->phrasing->either : p->phrasing->both;
}

/* The form of one test, for a cell that is counted from the names of another. To be released. */
static struct text test_at(const struct proposer *p, const struct written *form,
                           const struct written *origin, struct offset at, bool is_negated) {
    static const char *const offsets[] = {"~-~1", "", "~+~1", "~+~2"};
    struct span whole = form->test->whole, after = {form->col->whole.end, whole.end};
    struct splices splices = {0};
    for (int i = 0; i < 2; i++) {
        struct span old = (i ? form->col : form->row)->whole,
                    name = base_of(i ? origin->col : origin->row)->whole;
        struct text offset = phrase_of(p, offsets[(i ? at.right : at.down) + 1], NULL);
        splice(&splices, old.first->start, old.end[-1].end, "%.*s%s", SPELLING(name),
               string_of(&offset));
        release_text(&offset);
    }
    const struct token *digit =
        is(after.end - 2, EQUALITIES) && is(after.end - 1, "0 1") ? after.end - 1 : NULL;
    if (is_negated && digit)
        splice(&splices, digit->start, digit->end, is(digit, "0") ? "1" : "0");
    else if (is_negated && is(whole.first, "! not"))
        splice(&splices, whole.first->start, whole.first[1].start, "%s", "");
    else if (is_negated)
        splice(&splices, whole.first->start, whole.first->start, "%s", p->phrasing->negation);
    struct text test = {0};
    add_spliced(&test, p->solution->code, whole.first->start, whole.end[-1].end, &splices);
    release_splices(&splices);
    return test;
}

/* ---- The cell that a move ignores ---- */

/* Where it is for a horizontal snake, from the cell that the code may count from. */
struct missing_cell {
    struct offset at;
    enum cost cost;
    bool is_diagonal;
};

/* In a loop over the moves, only that which changes the orientation needs the diagonal. */
static void propose_in_loop(struct proposer *p, const struct expression *last, const char *test) {
    const struct statement *loop = enclosing(statement_of(p->outline, last), LOOP);
    bool is_any = is_among_any(p, last);
    for (const struct token *new = loop ? loop->whole.first : last->mark; new < last->mark;
         new ++) {
        if (!is_variable(new) || notes_on(p, new)->usage & AS_OWNER ||
            is_name_known_at(p, new, new))
            continue;
        for (const struct token *old = p->entry->whole.first; old < loop->whole.first; old++)
            if (is_variable(old) && are_alike(p, new, old) && is_name_known_at(p, old, new))
                AFTER(propose(p, USUAL, ADDITION), last->whole, " %s (%.*s %s %.*s %s %s)",
                      join_of(p, is_any), WORD_OF(new), is_any ? "!=" : "==", WORD_OF(old),
                      join_of(p, !is_any), test);
    }
}

/* The nearest test of a cell whose names are known at a place, looking backwards first. With
 * `origin`, the nearest that reads the grid itself and could take that one's names. */
static const struct written *nearest_cell(const struct proposer *p, const struct tests *tests,
                                          struct span place, const struct written *origin) {
    size_t before = 0;
    while (before < tests->count && tests->at[before].test->whole.first < place.end) before++;
    for (size_t i = 1; i <= tests->count; i++) {
        const struct written *each = &tests->at[(before + tests->count - i) % tests->count];
        if (!each->row || (origin && each->row->parent->kind != INDEX) ||
            is_visited_test(p, each->test))
            continue;
        if (is_known_at(p,
                        (struct span){each->test->whole.first,
                                      origin ? each->row->whole.first : each->test->whole.end},
                        place.end - 1))
            return each;
    }
    return NULL;
}

/* The ways to write the test of a cell at a place: as the nearest test is written or as one that
 * reads the grid, for either orientation, and in either sense. */
enum { MOST_SPELLINGS = 8 };
struct spellings {
    struct text at[MOST_SPELLINGS];
    bool is_own[MOST_SPELLINGS]; /* in the form of a test of that same statement */
    size_t count;
};

static struct spellings spell_cell(const struct proposer *p, const struct tests *tests,
                                   struct span place, struct offset at) {
    const struct statement *home = statement_at(&p->outline->statements, place.first);
    const struct written *origin = nearest_cell(p, tests, place, NULL);
    const struct written *forms[] = {origin, origin ? nearest_cell(p, tests, place, origin) : NULL};
    const struct offset cells[] = {at, {at.right, at.down}};
    struct spellings spellings = {0};
    for (size_t form = 0; form < 2 && forms[form]; form++) {
        bool is_own = statement_of(p->outline, forms[form]->test) == home;
        for (size_t cell = 0; cell < 2; cell++) {
            for (int is_negated = 0; is_negated <= (is_own && form == 0 ? 0 : 1); is_negated++) {
                spellings.is_own[spellings.count] = is_own;
                spellings.at[spellings.count++] =
                    test_at(p, forms[form], origin, cells[cell], is_negated);
            }
        }
    }
    return spellings;
}

static void propose_after(struct proposer *p, const struct tests *tests,
                          const struct expression *last, struct missing_cell missing) {
    struct spellings spellings = spell_cell(p, tests, last->whole, missing.at);
    for (size_t i = 0; i < spellings.count; i++) {
        struct change *change =
            propose(p, (int)missing.cost + (spellings.is_own[i] ? 0 : 1), ADDITION);
        /* The mirrored move may ignore the mirrored cell. */
        change->rule = spellings.is_own[i] ? p->evidence : NULL;
        change->context = just(last->mark);
        AFTER(change, last->whole, " %s %s", join_of(p, is_among_any(p, last)),
              spellings.at[i].data);
        if (missing.is_diagonal) propose_in_loop(p, last, spellings.at[i].data);
        release_text(&spellings.at[i]);
    }
}

/* A move may be made with no test of its own. */
static void propose_guards(struct proposer *p, const struct tests *tests,
                           const struct statement *move, struct offset at) {
    struct spellings spellings = spell_cell(p, tests, move->whole, at);
    struct text ending = phrase_of(p, p->phrasing->after_condition, &move->whole);
    for (size_t i = 0; i < spellings.count; i++) {
        struct text code = {0};
        add_text(&code, "%s%s%s", p->phrasing->before_condition, spellings.at[i].data, ending.data);
        replace_lines(p, propose(p, LESS_USUAL, ADDITION), move->whole, code.data);
        release_text(&code);
        release_text(&spellings.at[i]);
    }
    release_text(&ending);
}

static void propose_cell(struct proposer *p, const struct tests *tests,
                         struct missing_cell missing) {
    FOR_EACH_TEST(tests, each) {
        bool is_last = !is(each->test->whole.end, JOINS);
        if (is_last && distance_of(p, each->test->whole) <= NOTHING_BLAMED)
            propose_after(p, tests, each->test, missing);
    }
    FOR_EACH_STATEMENT(p->outline, each) {
        bool is_call = each->kind == SIMPLE &&
                       find_in(each->whole, "= := return") == each->whole.end &&
                       mentions(each->whole, "(");
        if (is_call && missing.is_diagonal && distance_of(p, each->whole) == BLAMED)
            propose_guards(p, tests, each, missing.at);
    }
}

/* Code counts from the tail or from the head. */
static void propose_named_cells(struct proposer *p, const struct tests *tests,
                                const struct edit *edit) {
    for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
        for (enum role role = TAIL; role <= DIAGONAL; role++) {
            struct offset at;
            if (!(edit->moves & 1U << move && edit->skipped_roles & 1 << role) ||
                !enters_cell(move, false, role, &at))
                continue;
            propose_cell(p, tests, (struct missing_cell){at, DELETING, role == DIAGONAL});
            at.right--;
            propose_cell(p, tests, (struct missing_cell){at, LESS_USUAL});
        }
    }
}

/* ---- Bounds, and the orientation of a goal ---- */

static void propose_bounds(struct proposer *p, const struct tests *tests,
                           const struct written *cell) {
    const struct expression *first = cell->test;
    while (right_of(first->parent, JOINS)) first = first->parent;
    bool is_any = is_among_any(p, cell->test);
    for (int i = 0; i < 2; i++) {
        struct span index = (i ? cell->col : cell->row)->whole;
        if (mentions(index, "-"))
            BEFORE(propose(p, LESS_USUAL, ADDITION), first->whole, "%.*s %s 0 %s ", SPELLING(index),
                   is_any ? "<" : ">=", join_of(p, is_any));
        FOR_EACH_TEST(tests, bound) {
            const struct expression *side = right_of(bound->test, "< >=");
            if (side && usage_of(p, side) && is_known_at(p, side->whole, first->whole.first))
                BEFORE(propose(p, LESS_USUAL, ADDITION), first->whole, "%.*s %s %.*s %s ",
                       SPELLING(index), is_any ? ">=" : "<", SPELLING(side->whole),
                       join_of(p, is_any));
        }
    }
}

static void propose_orientation(struct proposer *p, const struct tests *tests,
                                const struct expression *last) {
    FOR_EACH_TEST(tests, each) {
        const struct expression *test = each->test, *value = right_of(test, EQUALITIES);
        struct span flag =
            (value || test->kind == UNARY) && test->first ? test->first->whole : test->whole;
        if (each->row || flag.end - flag.first > 4 || !is_known_at(p, test->whole, last->mark) ||
            right_of(test, ORDERINGS))
            continue;
        const char *join = right_of(last->parent, "and") ? "and" : p->phrasing->both;
        AFTER(propose(p, LESS_USUAL, ADDITION), last->whole, " %s %.*s", join,
              SPELLING(test->whole));
        if (value && is(value->mark, "0 1"))
            AFTER(propose(p, LESS_USUAL, ADDITION), last->whole, " %s %.*s %.*s %d", join,
                  SPELLING(flag), WORD_OF(test->mark), is(value->mark, "0"));
        else if (!value)
            AFTER(propose(p, LESS_USUAL, ADDITION), last->whole, " %s %s%.*s", join,
                  test->kind == UNARY ? "" : p->phrasing->negation, SPELLING(flag));
    }
}

void propose_tests(struct proposer *p) {
    struct tests tests = find_tests(p);
    bool goes_outside = p->symptoms & CRASHES;
    FOR_EACH_FINDING(p->evidence->findings, finding) {
        if (finding->kind == WRONG_RULE && finding->edit.kind == SKIPS_TESTS)
            propose_named_cells(p, &tests, &finding->edit);
        goes_outside |= finding->kind == LEAVES_GRID;
    }
    /* With or without evidence, the diagonal is the commonest. */
    propose_cell(p, &tests, (struct missing_cell){{1, 1}, LESS_USUAL});
    FOR_EACH_TEST(&tests, each) {
        bool is_far =
            mentions(each->test->whole, "-") || distance_of(p, each->test->whole) == BLAMED;
        bool is_goal =
            right_of(each->test, "== ===") && is_far && !is(each->test->whole.end, JOINS);
        if (each->row && goes_outside && distance_of(p, each->test->whole) <= NOTHING_BLAMED)
            propose_bounds(p, &tests, each);
        if (is_goal) propose_orientation(p, &tests, each->test);
    }
    free(tests.at);
}
