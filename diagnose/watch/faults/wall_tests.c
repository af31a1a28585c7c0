/* Which test in the code is meant to keep a move from walls. It has one of three shapes:
 *
 *     if free(r + 1, c):         can_turn = a and b         if grid[r + 1][c]: continue
 *         queue.append(...)      if can_turn: ...           queue.append(...)
 */
#include "diagnose/watch/faults/blame.h"

const struct token *grid_of(const struct outline *outline) {
    FOR_EACH_STATEMENT(outline, each) {
        if (!is_entry(outline, each)) continue;
        struct parameters parameters = parameters_of(outline, each);
        for (size_t i = 0; i < parameters.count; i++)
            if (!is(parameters.at[i].first, "self")) return parameters.at[i].first;
    }
    return NULL;
}

bool is_grid(const struct outline *outline, const struct token *name) {
    const struct token *grid = grid_of(outline);
    return grid && container_of(outline, name) == container_of(outline, grid);
}

static bool is_visited_set(const struct sites *sites, const struct token *name) {
    const struct token *container = container_of(&sites->outline, name);
    FOR_EACH_SITE(sites, site) {
        if (may_mark_visit(site) && container_of(&sites->outline, site->subject) == container)
            return !is_grid(&sites->outline, name);
    }
    return false;
}

/* It looks something up or calls something, other than to see whether a pose was visited. */
static bool may_test_walls(const struct sites *sites, const struct statement *test) {
    for (const struct token *token = test->header.first; token < test->header.end; token++) {
        bool is_asked = is_name(token) && (is(token + 1, "[ (") || is(token - 1, "in"));
        /* Such as the `has` of seen.has(key), but not the `free` of self.free(r, c). */
        bool is_method = is(token + 1, "(") && is(token - 1, ".") && !is(token - 2, "self this");
        if (is_asked && !is_method && !is_visited_set(sites, token)) return true;
    }
    return false;
}

static bool reads_variable(const struct statement *test, const struct token *name) {
    for (const struct token *token = test->header.first; token < test->header.end; token++)
        if (is_same_token(token, name) && !is(token + 1, "( [")) return true;
    return false;
}

/* The line that sets a flag which a test reads, as in `can_turn = a and b`; or 0. Of several flags
 * none is singled out, and the line is the test's own. */
static int line_of_flag(const struct outline *outline, const struct statement *test) {
    const struct token *flag = NULL;
    FOR_EACH_EXPRESSION(outline, each) {
        bool is_earlier_assignment = is(each->mark, "=") && each->mark <= test->header.first;
        if (!is_earlier_assignment || !mentions(each->whole, "&& and || or")) continue;
        const struct token *name = each->mark - 1;
        if (!reads_variable(test, name)) continue;
        if (flag && !is_same_token(flag, name)) return test->header.first->line;
        flag = name;
    }
    return flag ? flag->line : 0;
}

/* Of the innermost "if" around the statement that tests walls, itself or by a flag; or 0. */
static int enclosing_test_line(const struct sites *sites, const struct statement *statement) {
    for (const struct statement *test = guard_of(statement); test; test = guard_of(test)) {
        if (may_test_walls(sites, test)) return test->header.first->line;
        int flag_line = line_of_flag(&sites->outline, test);
        if (flag_line) return flag_line;
    }
    return 0;
}

static bool only_tests_goal(const struct sites *sites, const struct statement *test) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == TESTS_GOAL && site->statement == test)
            return !mentions(test->header, "[");
    }
    return false;
}

static bool leaves_at_wall(const struct sites *sites, const struct statement *statement) {
    bool may_leave =
        statement->kind == CONDITIONAL && mentions(statement->whole, "continue return");
    return may_leave && !only_tests_goal(sites, statement) && may_test_walls(sites, statement);
}

/* Of the nearest "if" before the statement, in the same pass of its loop or call of its function,
 * that leaves on account of walls; or 0. */
static int earlier_test_line(const struct sites *sites, const struct statement *statement) {
    for (; statement; statement = statement->parent) {
        if (statement->kind == LOOP || statement->kind == DEFINITION) break;
        const struct statement *nearest = NULL;
        FOR_EACH_STATEMENT(&sites->outline, each) {
            bool is_earlier_in_block = each->parent == statement->parent && each < statement;
            if (is_earlier_in_block && leaves_at_wall(sites, each)) nearest = each;
        }
        if (nearest) return nearest->header.first->line;
    }
    return 0;
}

int wall_test_line(const struct recording *recording, const struct item *item) {
    const struct statement *statement = origin_of(recording, item)->statement;
    int line = enclosing_test_line(recording->sites, statement);
    return line ? line : earlier_test_line(recording->sites, statement);
}
