/* The probe is the part of a driver that altered copies of a solution call.
 *
 * For such a copy, a line of "mazes" goes on with " VARIANT FUEL", and the driver turns any error
 * into the result "stopped". After the result come a tab, the fuel that is left, a tab and the log.
 * A record there is its site and its fields, with BETWEEN_FIELDS and AFTER_RECORD. Each record
 * costs one of fuel, and past LONGEST_LOG none is added.
 *
 * Every probe has the first of these. One for a language that is watched has them all.
 *
 * - tick() stops the call when the fuel is used up.
 * - note(site, values...) logs their fields, and returns the record's number, from 1.
 * - see(site, value) logs a value and returns it, as `each` does for an iterable's items.
 * - called(site, caller, argument) logs the caller, and returns the argument.
 * - stored(site, value, row, indices...) logs a number for the row, the indices, "=" and the value,
 *   unless an index is above 15. It returns the value.
 * - test(site, condition) logs each outcome once, and returns it.
 * - at(site, items, index) returns the index. If that is out of range and nothing more is logged,
 *   the log ends with it and the size. */
#ifndef SOLUTION_PROBE_H
#define SOLUTION_PROBE_H

#include <stdbool.h>

/* Each probe has its own copies. */
enum { BETWEEN_FIELDS = 0x1F, AFTER_RECORD = 0x1E, LONGEST_LOG = 50000, WATCHED_VARIANT = -1 };

/* With no sandbox, code is not altered if it names something outside its process. */
struct outside {
    const char *names;    /* a pattern for whole words */
    const char *harmless; /* if any, one for text within a line that does not count */
};

/* How one expression picks among several values, so that a compiler builds many variants at once:
 * `open`, then for each value `before` TEST `between` VALUE `after`, then `before_last` VALUE
 * `close`. */
struct picking {
    const char *open, *before, *between, *after, *before_last, *close;
    bool is_only_for_conditions;
};

/* (test ? (a) :(b)) */
#define PICKS_BY_QUESTION_MARK                                                            \
    {                                                                                     \
        .open = "(", .before = "", .between = " ? (", .after = ") :", .before_last = "(", \
        .close = "))"                                                                     \
    }
/* (if (test) {a} else {b}) */
#define PICKS_BY_IF                                                                              \
    {                                                                                            \
        .open = "(", .before = "if (", .between = ") {", .after = "} else ", .before_last = "{", \
        .close = "})"                                                                            \
    }

/* Where its queues differ from those of most languages. Names have spaces between them. */
struct containers {
    const char *not_adding;     /* methods that add an item elsewhere, but not here */
    const char *item_is_second; /* those whose item follows another argument: insert(0, item) */
    const char *free_functions; /* those that take the container first: heappush(heap, item) */
    bool pop_gives_nothing;
    bool has_for_in;      /* "for item in queue" gives the items, and not their keys */
    bool extends_by_plus; /* queue += [a, b] */
    bool has_generators;  /* whose "yield" gives an item */
};

struct probe {
    const char *prefix; /* of its functions' names */
    const char *before; /* if any, a line to go before the code */
    struct outside outside;

    /* For repairs. An interpreter has a loader, and a compiler the other two. */
    const char *loader;  /* a solution that plays the chosen one of a list of texts, which is \1 */
    const char *variant; /* the request's, as an expression */
    struct picking picking;

    /* For the watch. */
    const char *local; /* what declares a variable; null if the language is not watched */
    bool needs_types;  /* as in C and C++, whose probes have no `called`, and no `row` */
    struct containers containers;
};

#endif
