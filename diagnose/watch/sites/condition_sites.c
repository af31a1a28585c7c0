/* The conditions that guard a move or test for the goal, and the returns that may answer. */
#include "diagnose/watch/sites/finders.h"

bool is_repeated(const struct sites *sites, const struct statement *statement) {
    const struct statement *function = enclosing(statement, DEFINITION);
    return enclosing(statement, LOOP) || (function && !is_entry(&sites->outline, function));
}

/* As "free(r, c)", "grid[r][c]" or "r < n" does, and "vertical" does not. */
static bool may_test_maze(struct span operand) {
    return mentions(operand, "[ ( in < <= > >=");
}

/* "vertical and free(...)" is never true if the snake never turns, which is no fault of that test.
 * So such operands are left out from its start; if one comes later, nothing is left. */
static struct span without_orientation(struct span condition) {
    if (has_outside_brackets(condition, "|| or")) return condition;
    for (struct span rest = condition; rest.first < rest.end;) {
        struct span operand = {rest.first, find_in(rest, "&& and")};
        rest.first = operand.end + 1;
        if (may_test_maze(operand)) continue;
        if (operand.first > condition.first) return (struct span){0};
        condition.first = rest.first;
    }
    return condition;
}

static bool is_watched_test(const struct sites *sites, const struct statement *test) {
    FOR_EACH_SITE(sites, site) {
        if (site->statement == test && is_test_site(site)) return true;
    }
    return false;
}

static void add_test(struct sites *sites, enum site_kind kind, const struct statement *test) {
    bool declares = has_outside_brackets(test->header, "; = := instanceof");
    if (declares || is_watched_test(sites, test)) return;
    /* A guard against odd input runs once, and is never true in right code either. */
    if (!is_repeated(sites, test)) return;
    struct span condition = kind == TESTS_MOVE ? without_orientation(test->header) : test->header;
    add_site(sites, (struct site){.kind = kind, .value = condition, .statement = test});
}

void find_guard_sites(struct sites *sites) {
    size_t count = sites->count;
    for (size_t i = 0; i < count; i++) {
        enum site_kind kind = sites->at[i].kind;
        if (kind != ADDS && kind != CALLS && kind != STORES) continue;
        for (const struct statement *test = guard_of(sites->at[i].statement); test;
             test = guard_of(test))
            if (mentions(test->header, "[ ( in")) add_test(sites, TESTS_MOVE, test);
    }
}

/* The entry, or a function that it leaves its loop to. */
static bool may_answer(const struct sites *sites, const struct statement *function) {
    if (is_entry(&sites->outline, function)) return true;
    FOR_EACH_SITE(sites, site) {
        bool takes_in_loop = is_taking(site) && enclosing(site->statement, LOOP);
        if (takes_in_loop && function_of(site->statement) == function)
            return mentions(function->whole, "while");
    }
    return false;
}

/* As "return -1" and "return INF" do. */
static bool gives_up(struct span value) {
    return is(value.first, "- false False") ||
           mentions(value, "inf INF Infinity MAX_VALUE INT_MAX");
}

static void find_exit(struct sites *sites, const struct statement *exit) {
    const struct statement *function = function_of(exit);
    if (!function) return;
    struct span value = {exit->whole.first + 1, find_in(exit->whole, ";")};
    bool answers = may_answer(sites, function);
    if (answers && is(exit->whole.first, "return") && !is(value.first, "{"))
        add_site(sites, (struct site){.kind = RETURNS, .value = value, .subject = function->name});

    bool is_searching = answers || has_site(sites, ENTERS, function->name);
    const struct statement *test = guard_of(exit);
    if (!test || !is_searching || gives_up(value)) return;
    if (mentions(test->header, "== === equals")) add_test(sites, TESTS_GOAL, test);
}

void find_exit_sites(struct sites *sites) {
    FOR_EACH_STATEMENT(&sites->outline, each) {
        if (is(each->whole.first, "return break")) find_exit(sites, each);
    }
}
