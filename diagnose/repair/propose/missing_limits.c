/* A condition that lets too much through: it reads a cell without asking if that is in the grid, or
 * it takes the goal in either orientation. */
#include "diagnose/repair/propose/conditions.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/scope.h"

enum { LONGEST_FLAG = 4 }; /* in tokens, as "pose[2]" has */

/* ---- The edges of the grid ---- */

static bool goes_outside(const struct proposer *proposer) {
    FOR_EACH_FINDING(proposer->evidence->findings, finding) {
        if (finding->kind == LEAVES_GRID) return true;
    }
    return proposer->symptoms & CRASHES;
}

/* Starts the condition with "r - 1 >= 0 &&", or with "r + 1 < n &&" for each "n" that the author
 * has used as a limit. */
static void propose_bounds(struct proposer *proposer, const struct user_tests *tests,
                           const struct expression *test, struct span coordinate) {
    struct span condition = chain_of(test, JOINS)->whole;
    struct sense sense = sense_of(proposer, test);
    if (mentions(coordinate, "-"))
        insert_before(propose(proposer, UNLIKELY, ADDITION), condition, "%.*s %s 0 %s ",
                      SPELLING(coordinate), sense.at_least, sense.join);
    FOR_EACH_TEST(tests, other) {
        if (!is_operation(other->expression, "< >=")) continue;
        const struct expression *limit = right_of(other->expression);
        if (usage_of(proposer, limit) == 0 || !is_known_at(proposer, limit->whole, condition.first))
            continue;
        insert_before(propose(proposer, UNLIKELY, ADDITION), condition, "%.*s %s %.*s %s ",
                      SPELLING(coordinate), sense.below, SPELLING(limit->whole), sense.join);
    }
}

/* ---- The orientation at the goal ---- */

/* As the end of "r == n - 1 && c == n - 2" is. */
static bool may_end_goal_test(const struct proposer *proposer, const struct expression *test) {
    if (!is_operation(test, "== ===") || !ends_condition(test)) return false;
    return mentions(test->whole, "-") || is_blamed(proposer, test->whole);
}

/* The "v" of "v == 0", of "!v" and of "v". */
static struct span flag_of(const struct expression *test) {
    bool has_operator = is_operation(test, EQUALITIES) || test->kind == UNARY;
    return has_operator && test->first ? test->first->whole : test->whole;
}

static bool may_ask_orientation(const struct user_test *test) {
    return !test->row && !is_operation(test->expression, ORDERINGS) &&
           length_of(flag_of(test->expression)) <= LONGEST_FLAG;
}

/* Adds "v == 1" for "v == 0", "v" for "!v", and "!v" for "v". For "v == 'H'" it adds nothing. */
static void add_opposite(struct text *code, const struct proposer *proposer,
                         const struct expression *test) {
    struct span flag = flag_of(test);
    if (!is_operation(test, EQUALITIES)) {
        add_text(code, "%s%.*s", test->kind == UNARY ? "" : proposer->phrasing->negation,
                 SPELLING(flag));
        return;
    }
    const struct token *value = right_of(test)->mark;
    if (is(value, "0 1"))
        add_text(code, "%.*s %.*s %s", SPELLING(flag), WORD_OF(test->mark),
                 is(value, "0") ? "1" : "0");
}

/* Ends the goal's condition with each test that may be of the orientation, or with its opposite. */
static void propose_orientations(struct proposer *proposer, const struct user_tests *tests,
                                 const struct expression *last) {
    /* C++ has both spellings. */
    const char *join = is_operation(last->parent, "and") ? "and" : proposer->phrasing->both;
    FOR_EACH_TEST(tests, each) {
        const struct expression *test = each->expression;
        if (!may_ask_orientation(each) || !is_known_at(proposer, test->whole, last->mark)) continue;
        insert_after(propose(proposer, UNLIKELY, ADDITION), last->whole, " %s %.*s", join,
                     SPELLING(test->whole));

        SCOPED struct text opposite = {0};
        add_opposite(&opposite, proposer, test);
        if (opposite.size > 0)
            insert_after(propose(proposer, UNLIKELY, ADDITION), last->whole, " %s %s", join,
                         opposite.data);
    }
}

void propose_missing_limits(struct proposer *proposer) {
    struct user_tests tests = find_tests(proposer);
    FOR_EACH_TEST(&tests, each) {
        const struct expression *test = each->expression;
        if (each->row && goes_outside(proposer) && is_suspect(proposer, test->whole)) {
            propose_bounds(proposer, &tests, test, each->row->whole);
            propose_bounds(proposer, &tests, test, each->col->whole);
        }
        if (may_end_goal_test(proposer, test)) propose_orientations(proposer, &tests, test);
    }
    free(tests.at);
}
