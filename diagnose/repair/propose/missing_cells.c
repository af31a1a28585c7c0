/* A move that does not test one of its cells. The new test is a copy of one nearby, with other
 * offsets: "grid[r + 1][c] == 0" gains "&& grid[r + 1][c + 1] == 0". */
#include "diagnose/repair/propose/conditions.h"
#include "diagnose/repair/propose/layout.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/scope.h"

struct missing_cell {
    struct offset at; /* for a horizontal snake, from the cell that the code may count from */
    enum cost cost;
    bool is_rotation_only; /* the evidence says that a rotation ignores its diagonal cell */
};

/* ---- Finding a test to copy ---- */

/* Counts `back` from a place, where 1 is the last test to start by its end. It wraps around. */
static const struct user_test *test_before(const struct user_tests *tests, struct span place,
                                           size_t back) {
    size_t earlier = 0;
    while (earlier < tests->count && tests->at[earlier].expression->whole.first < place.end)
        earlier++;
    if (back > earlier) earlier += tests->count;
    return &tests->at[earlier - back];
}

/* The nearest test of a wall that could stand at a place just as it is; or null. */
static const struct user_test *nearest_cell_test(const struct proposer *proposer,
                                                 const struct user_tests *tests,
                                                 struct span place) {
    for (size_t back = 1; back <= tests->count; back++) {
        const struct user_test *test = test_before(tests, place, back);
        if (!test->row || is_visited_test(proposer, test->expression)) continue;
        if (is_known_at(proposer, test->expression->whole, last_of(place))) return test;
    }
    return NULL;
}

/* The nearest that reads the grid itself, and could stand there with other subscripts; or null. */
static const struct user_test *nearest_grid_test(const struct proposer *proposer,
                                                 const struct user_tests *tests,
                                                 struct span place) {
    for (size_t back = 1; back <= tests->count; back++) {
        const struct user_test *test = test_before(tests, place, back);
        bool has_subscripts = test->row && test->row->parent->kind == INDEX;
        if (!has_subscripts || is_visited_test(proposer, test->expression)) continue;
        struct span grid = {test->expression->whole.first, test->row->whole.first};
        if (is_known_at(proposer, grid, last_of(place))) return test;
    }
    return NULL;
}

/* ---- Writing the new test ---- */

/* One way to write it. */
struct wording {
    const struct user_test *form;   /* what is copied */
    const struct user_test *origin; /* whose row and column the offsets count from */
    struct offset at;
    bool is_negated;
};

/* Writes "r + 1" for the `old` coordinate, where "r" is the base of `origin`. */
static void splice_coordinate(const struct proposer *proposer, struct splices *splices,
                              const struct expression *old, const struct expression *origin,
                              int offset) {
    SCOPED struct text code = text_of("%.*s", SPELLING(base_of(origin)->whole));
    if (offset != 0)
        add_text(&code, "%s%s%s%d", proposer->gap, offset < 0 ? "-" : "+", proposer->gap,
                 abs(offset));
    splice(splices, start_byte(old->whole), end_byte(old->whole), "%s", code.data);
}

/* Turns "a == 0" into "a == 1", "!a" into "a", and "a" into "!a". */
static void splice_negation(const struct proposer *proposer, struct splices *splices,
                            struct span test) {
    const struct token *last = last_of(test);
    bool compares_with_digit = is(last - 1, EQUALITIES) && is(last, "0 1");
    if (compares_with_digit)
        splice(splices, last->start, last->end, "%s", is(last, "0") ? "1" : "0");
    else if (is(test.first, NEGATIONS))
        splice(splices, start_byte(test), test.first[1].start, "%s", "");
    else
        splice(splices, start_byte(test), start_byte(test), "%s", proposer->phrasing->negation);
}

static void add_test(struct text *code, const struct proposer *proposer, struct wording wording) {
    struct span whole = wording.form->expression->whole;
    struct splices splices = {0};
    splice_coordinate(proposer, &splices, wording.form->row, wording.origin->row, wording.at.down);
    splice_coordinate(proposer, &splices, wording.form->col, wording.origin->col, wording.at.right);
    if (wording.is_negated) splice_negation(proposer, &splices, whole);
    add_spliced(code, proposer->solution->code, start_byte(whole), end_byte(whole), &splices);
    release_splices(&splices);
}

/* The ways to test a cell at a place: in two forms, for two orientations, and in two senses. */
struct wordings {
    struct wording at[2 * 2 * 2];
    size_t count;
};

/* A test from the same condition is in the right sense. One from elsewhere may be in either. */
static void add_wordings(struct wordings *wordings, struct wording plain, bool is_sense_known) {
    const struct offset cells[] = {plain.at, {.down = plain.at.right, .right = plain.at.down}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        struct wording wording = plain;
        wording.at = cells[i];
        wordings->at[wordings->count++] = wording;
        if (is_sense_known) continue;
        wording.is_negated = true;
        wordings->at[wordings->count++] = wording;
    }
}

static bool is_in_statement_at(const struct proposer *proposer, const struct user_test *test,
                               struct span place) {
    return statement_of(proposer->outline, test->expression) == home_of(proposer, place.first);
}

static struct wordings wordings_for(const struct proposer *proposer, const struct user_tests *tests,
                                    struct span place, struct offset at) {
    struct wordings wordings = {0};
    const struct user_test *nearest = nearest_cell_test(proposer, tests, place);
    if (!nearest) return wordings;

    struct wording wording = {.form = nearest, .origin = nearest, .at = at};
    add_wordings(&wordings, wording, is_in_statement_at(proposer, nearest, place));
    wording.form = nearest_grid_test(proposer, tests, place);
    if (wording.form) add_wordings(&wordings, wording, false);
    return wordings;
}

/* ---- Where it goes ---- */

/* Whether the token is where a plain variable first appears. */
static bool is_new_variable(const struct proposer *proposer, const struct token *token) {
    return is_variable(token) && !(notes_on(proposer, token)->usage & AS_OWNER) &&
           !is_name_known_at(proposer, token, token);
}

/* In a loop over the moves, only the one that changes the orientation needs the diagonal. So this
 * adds "&& (nv == v || TEST)", for each variable of the loop and each like one from above it. */
static void propose_for_rotation_only(struct proposer *proposer, const struct expression *last,
                                      const char *test) {
    const struct statement *loop = enclosing(statement_of(proposer->outline, last), LOOP);
    if (!loop) return;
    struct sense sense = sense_of(proposer, last);
    struct span in_loop = {loop->whole.first, last->mark};
    struct span above_loop = {proposer->entry->whole.first, loop->whole.first};
    FOR_EACH_TOKEN(in_loop, next) {
        if (!is_new_variable(proposer, next)) continue;
        FOR_EACH_TOKEN(above_loop, old) {
            bool is_like = is_variable(old) && are_alike(proposer, next, old);
            if (!is_like || !is_name_known_at(proposer, old, next)) continue;
            insert_after(propose(proposer, POSSIBLE, ADDITION), last->whole,
                         " %s (%.*s %s %.*s %s %s)", sense.join, WORD_OF(next), sense.equals,
                         WORD_OF(old), sense.other_join, test);
        }
    }
}

/* Adds the test to a condition, after its `last`. */
static void propose_longer_condition(struct proposer *proposer, const struct user_tests *tests,
                                     const struct expression *last, struct missing_cell missing) {
    struct wordings wordings = wordings_for(proposer, tests, last->whole, missing.at);
    for (size_t i = 0; i < wordings.count; i++) {
        SCOPED struct text test = {0};
        add_test(&test, proposer, wordings.at[i]);

        struct change *change = propose(proposer, missing.cost, ADDITION);
        insert_after(change, last->whole, " %s %s", sense_of(proposer, last).join, test.data);
        change->context = just(last->mark);
        if (is_in_statement_at(proposer, wordings.at[i].form, last->whole))
            change->rule.kind = ADDS_TEST_OF_CELL; /* the mirrored move may lack its test too */
        else
            change->cost++;

        if (missing.is_rotation_only) propose_for_rotation_only(proposer, last, test.data);
    }
}

/* Puts an "if" around a move that has no test of its own. */
static void propose_guard(struct proposer *proposer, const struct user_tests *tests,
                          const struct statement *move, struct offset at) {
    struct wordings wordings = wordings_for(proposer, tests, move->whole, at);
    SCOPED struct text ending =
        phrase_of(proposer, proposer->phrasing->after_condition, &move->whole);
    for (size_t i = 0; i < wordings.count; i++) {
        SCOPED struct text code = text_of("%s", proposer->phrasing->before_condition);
        add_test(&code, proposer, wordings.at[i]);
        add_text(&code, "%s", ending.data);
        replace_lines(proposer, propose(proposer, UNLIKELY, ADDITION), move->whole, code.data);
    }
}

/* As "visit(r, c, 1);" is. */
static bool is_bare_call(const struct statement *statement) {
    return statement->kind == SIMPLE && !has_outside_brackets(statement->whole, "= := return") &&
           mentions(statement->whole, "(");
}

static void propose_cell(struct proposer *proposer, const struct user_tests *tests,
                         struct missing_cell missing) {
    FOR_EACH_TEST(tests, each) {
        if (ends_condition(each->expression) && is_suspect(proposer, each->expression->whole))
            propose_longer_condition(proposer, tests, each->expression, missing);
    }
    if (!missing.is_rotation_only) return;
    FOR_EACH_STATEMENT(proposer->outline, each) {
        if (is_bare_call(each) && is_blamed(proposer, each->whole))
            propose_guard(proposer, tests, each, missing.at);
    }
}

/* ---- Which cell ---- */

/* Code counts from the tail or, less often, from the head. */
static void propose_skipped_cell(struct proposer *proposer, const struct user_tests *tests,
                                 enum move move, enum role role) {
    struct missing_cell from_tail = {.cost = LIKELY, .is_rotation_only = role == DIAGONAL};
    if (!enters_cell(move, false, role, &from_tail.at)) return;
    propose_cell(proposer, tests, from_tail);

    struct missing_cell from_head = {.at = from_tail.at, .cost = UNLIKELY};
    from_head.at.right--;
    propose_cell(proposer, tests, from_head);
}

static void propose_skipped_cells(struct proposer *proposer, const struct user_tests *tests,
                                  const struct edit *edit) {
    for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
        for (enum role role = TAIL; role <= DIAGONAL; role++) {
            bool is_skipped = (edit->moves & (1U << move)) && (edit->skipped_roles & (1 << role));
            if (is_skipped) propose_skipped_cell(proposer, tests, move, role);
        }
    }
}

void propose_missing_cells(struct proposer *proposer) {
    struct user_tests tests = find_tests(proposer);
    FOR_EACH_FINDING(proposer->evidence->findings, finding) {
        if (finding->kind == WRONG_RULE && finding->edit.kind == SKIPS_TESTS)
            propose_skipped_cells(proposer, &tests, &finding->edit);
    }
    /* The diagonal cell is the one most often left out, so it is tried with no evidence too, though
     * only at the end of a condition. */
    struct missing_cell commonest = {.at = {.down = 1, .right = 1}, .cost = UNLIKELY};
    propose_cell(proposer, &tests, commonest);
    free(tests.at);
}
