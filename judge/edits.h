/* The mistakes that the judge can imitate, each as one edit to the rules. */
#ifndef JUDGE_EDITS_H
#define JUDGE_EDITS_H

#include "judge/rules.h"

enum edit_kind {
    /* These change `moves` in the `orientations`. */
    SKIPS_TESTS,      /* for walls, of the cells in `skipped_roles` */
    NEEDS_JUST_ONE,   /* of the tests of `role` and the next: "or" in place of "and" */
    TESTS_WRONG_CELL, /* `at` in place of `role` */
    TESTS_EXTRA_CELL, /* `at` */
    NEVER_MOVES,
    LANDS_WRONG,       /* off by `at` */
    WRONG_ORIENTATION, /* after the move */
    WRONG_COST,

    /* These change the rest of the rules. */
    SLIDES_BACK,
    WRONG_GOAL,
    GOAL_SKIPS_WALLS, /* a slide onto the goal is not tested */
    WRONG_START,
    WRONG_READING, /* of the grid */
    WRONG_KEY,     /* in the visited set */
    USES_STACK,    /* in place of a queue */
    WRONG_COUNTER,
    COUNT_OFFSET,
    NARROW_COUNT,        /* it overflows a byte */
    OWN_NO_ROUTE_ANSWER, /* in place of -1 */
};

/* `case ANY_MOVE_EDIT:` stands for the first group, in a switch that should list every kind. */
#define ANY_MOVE_EDIT       \
    SKIPS_TESTS:            \
    case NEEDS_JUST_ONE:    \
    case TESTS_WRONG_CELL:  \
    case TESTS_EXTRA_CELL:  \
    case NEVER_MOVES:       \
    case LANDS_WRONG:       \
    case WRONG_ORIENTATION: \
    case WRONG_COST

enum { SLIDES_UP = 1, SLIDES_LEFT = 2 };
enum { EVERY_MOVE = 1 << LENGTHWISE | 1 << SIDEWAYS | 1 << ROTATION };

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in reading order */
struct edit {
    enum edit_kind kind;
    unsigned moves;        /* a bit for each enum move */
    unsigned orientations; /* AS_HORIZONTAL, AS_VERTICAL or AS_EITHER */
    enum role role;
    struct offset at;
    union {
        int skipped_roles;         /* SKIPS_TESTS, and TESTS_WRONG_CELL if seen: a bit for each */
        enum need need;            /* TESTS_WRONG_CELL, TESTS_EXTRA_CELL */
        int cost;                  /* WRONG_COST */
        int directions;            /* SLIDES_BACK: SLIDES_UP, SLIDES_LEFT or both */
        enum goal goal;            /* WRONG_GOAL */
        enum start start;          /* WRONG_START */
        enum grid_reading reading; /* WRONG_READING */
        enum visited_key key;      /* WRONG_KEY */
        enum counter counter;      /* USES_STACK, WRONG_COUNTER */
        int count_offset;          /* COUNT_OFFSET */
        enum counter_width width;  /* NARROW_COUNT */
    };
    bool is_common; /* the list of cases has decoys made for it */
};

/* The one move that an edit changes. Not for EVERY_MOVE. */
static inline enum move move_of(const struct edit *edit) {
    if (edit->moves == 1 << LENGTHWISE) return LENGTHWISE;
    return edit->moves == 1 << SIDEWAYS ? SIDEWAYS : ROTATION;
}

enum { MAX_EDITS = 600 };

/* Every edit that the judge tries. */
struct catalogue {
    struct edit edits[MAX_EDITS];
    int count;
    int common_count; /* these come first */
    int suite_count;  /* seeded suites are made from the first so many, which must never change */
};

void fill_catalogue(struct catalogue *catalogue);
void apply_edit(struct rules *rules, const struct edit *edit);

/* Whether the answers depend on how the search is arranged. */
bool depends_on_arrangement(const struct edit *edit);

#endif
