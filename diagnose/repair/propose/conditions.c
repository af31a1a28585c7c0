#include "diagnose/repair/propose/conditions.h"
#include "diagnose/repair/propose/notes.h"

/* As the "r" of "free(r, c)" or of "(r, c) in cells" is. */
static bool is_listed(const struct expression *value) {
    const struct expression *list = value->parent;
    if (is(list->mark, "{")) return false;
    return list->kind == CALL || (list->kind == LIST && is_operation(list->parent, "in not"));
}

/* As the "r" of "grid[r][c]" is, but not of "seen[r][c][v]". */
static bool is_first_of_two_subscripts(const struct expression *value) {
    const struct expression *inner = value->parent;
    const struct expression *outer = inner->parent;
    bool is_first = inner->kind == INDEX && value != inner->first && inner->first->kind != INDEX;
    bool has_second = outer && outer->kind == INDEX && outer->first == inner;
    return is_first && has_second && !is_subscripted(outer->whole);
}

/* What would be the column, if this were a row; or null. */
static const struct expression *column_for(const struct expression *row) {
    if (!row->parent) return NULL;
    if (is_listed(row)) return row->next;
    return is_first_of_two_subscripts(row) ? row->parent->next : NULL;
}

static bool counts_from_number(const struct proposer *proposer, const struct expression *value) {
    return usage_of(proposer, base_of(value)) & AS_NUMBER;
}

static struct user_test test_of(const struct proposer *proposer,
                                const struct expression *expression) {
    struct user_test test = {.expression = expression};
    /* As "dist[r][c] > steps" does, it asks about a count and not about a wall. */
    if (is_operation(expression, ORDERINGS)) return test;
    FOR_EACH_OPEN_EXPRESSION(proposer, row) {
        if (!holds_token(expression->whole, row->mark)) continue;
        const struct expression *col = column_for(row);
        if (col && counts_from_number(proposer, row) && counts_from_number(proposer, col))
            return (struct user_test){.expression = expression, .row = row, .col = col};
    }
    return test;
}

/* As in "return grid[r][c] == 0" and "isFree = grid[r][c] == 0". */
static bool is_test_for_later(const struct expression *value) {
    return is(value->whole.first - 1, "return = =>") && is_operation(value, EQUALITIES);
}

/* Of "!seen[r][c]", the whole counts, and not the part after the "!". */
static bool is_single_test(const struct proposer *proposer, const struct expression *value) {
    bool is_compound = value->kind == CHOICE || value->kind == LIST || is_operation(value, JOINS);
    bool follows_negation = is(value->whole.first - 1, NEGATIONS);
    if (is_compound || follows_negation || !statement_of(proposer->outline, value)) return false;
    return is_test_for_later(value) || is_test(proposer->outline, value);
}

struct user_tests find_tests(const struct proposer *proposer) {
    struct user_tests tests = {0};
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        if (is_single_test(proposer, each)) APPEND(tests.at, tests.count, test_of(proposer, each));
    }
    return tests;
}

static bool bars_move(const struct proposer *proposer, const struct expression *test) {
    if (is_operation(test->parent, JOINS)) return is(test->parent->mark, "|| or");
    return turns_away(proposer->outline, statement_of(proposer->outline, test));
}

struct sense sense_of(const struct proposer *proposer, const struct expression *test) {
    const struct sense letting = {.join = proposer->phrasing->both,
                                  .other_join = proposer->phrasing->either,
                                  .equals = "==",
                                  .below = "<",
                                  .at_least = ">="};
    const struct sense barring = {.join = proposer->phrasing->either,
                                  .other_join = proposer->phrasing->both,
                                  .equals = "!=",
                                  .below = ">=",
                                  .at_least = "<"};
    return bars_move(proposer, test) ? barring : letting;
}
