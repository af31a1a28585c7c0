/* The tests that the author wrote. A missing test is made from one of these, so that it is in the
 * file's own idiom. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_CONDITIONS_H
#define DIAGNOSE_REPAIR_PROPOSE_CONDITIONS_H

#include "diagnose/repair/propose/proposer.h"
#include "diagnose/repair/propose/syntax.h"

struct user_test {
    const struct expression *expression;
    /* The cell that it names, as "grid[r + 1][c] == 0" and "free(r + 1, c)" do; or null. */
    const struct expression *row, *col;
};

struct user_tests {
    struct user_test *at;
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_TEST(tests, each)                                                               \
    for (const struct user_test *each = (tests)->at; each < END_OF((tests)->at, (tests)->count); \
         each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Those with no join inside them, in the order of the file. To be freed. */
struct user_tests find_tests(const struct proposer *proposer);

/* A condition either lets a move through, as in "if (r < n && isFree) move()", or bars it, as in
 * "if (r >= n || isWall) continue". A test that is added to it must be in the same sense. */
struct sense {
    const char *join, *other_join;
    const char *equals;           /* for two values that must be equal: "==" or "!=" */
    const char *below, *at_least; /* for a value that must be below a limit, or at least 0 */
};

/* Of the condition that a test stands in. */
struct sense sense_of(const struct proposer *proposer, const struct expression *test);

static inline bool ends_condition(const struct expression *test) {
    return !is(test->whole.end, JOINS);
}

#endif
