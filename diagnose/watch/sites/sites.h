/* The places in a solution's code that are worth recording, and a copy of the code in which each of
 * them also writes to the driver's log. */
#ifndef DIAGNOSE_WATCH_SITES_SITES_H
#define DIAGNOSE_WATCH_SITES_SITES_H

#include "diagnose/outline.h"

enum site_kind {
    ADDS, /* an item to a queue or a list, or the item's first piece */
    TAKES,
    PEEKS, /* it reads the next item, perhaps several times */
    /* For a queue whose items are stored piece by piece, as in q[tail][1] = c. */
    ADDS_PIECE,
    ADDS_AT, /* the subscript */
    PEEKS_AT,

    MARKS,  /* it adds to a visited set, or a map */
    STORES, /* into a table */
    CALLS,  /* a function that adds, or that is recursive */
    ENTERS, /* a recursive function */
    TESTS_MOVE,
    TESTS_GOAL,
    RETURNS,
    INDEXES /* on the line of a crash */
};

/* How its value is logged. */
enum site_form {
    ONE_VALUE,
    EACH_VALUE,    /* of something that is iterated */
    COPIED_ROW,    /* which memcpy or memset returns */
    LOOP_VARIABLE, /* which is logged at the start of the loop's body */
    ARGUMENT,      /* of a method of the container */
    ARGUMENTS      /* from which the container makes a value */
};

struct site {
    enum site_kind kind;
    enum site_form form;
    struct span value;
    const struct token *subject; /* the container, the table or the function; or null */
    const struct statement *statement;
    const struct expression *expression; /* the call, or what is indexed or stored to; or null */
    const struct expression *referent; /* of a store to cell[0]: the dp[i][j] of cell = dp[i][j] */
    int position;                      /* of a piece within its item */
};

struct sites {
    struct outline outline;
    struct site *at;
    size_t count;
};

/* `crash_line` may be 0. */
struct sites find_sites(const struct solution *solution, int crash_line);
void release_sites(struct sites *sites);

/* What the subscripts and members of a target start from: the dp of dp[i][j].moves. */
static inline const struct expression *root_of(const struct expression *target) {
    if (target->kind == MEMBER) target = target->first;
    while (target->kind == INDEX) target = target->first;
    return target;
}

/* 2 for dp[i][j].moves, and 0 for null. */
static inline int subscripts_in(const struct expression *target) {
    int count = 0;
    if (target && target->kind == MEMBER) target = target->first;
    for (; target && target->kind == INDEX; target = target->first) count++;
    return count;
}

/* Whether it is in a loop, or in a function other than the entry. */
bool is_repeated(const struct sites *sites, const struct statement *statement);

/* Those of a recursive function that change from call to call. */
struct parameters changing_parameters(const struct outline *outline,
                                      const struct statement *function);

/* The log names each site by its index. */
void add_watched_code(struct text *code, const struct sites *sites);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_SITE(sites, each) \
    for (const struct site *each = (sites)->at; each < END_OF((sites)->at, (sites)->count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int line_of(const struct site *site) {
    return site->value.first->line;
}

static inline bool is_test_site(const struct site *site) {
    return site->kind == TESTS_MOVE || site->kind == TESTS_GOAL;
}

static inline bool is_taking(const struct site *site) {
    return site->kind == TAKES || site->kind == PEEKS || site->kind == PEEKS_AT;
}

#endif
