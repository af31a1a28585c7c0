/* A breadth-first search that makes mistakes on request, to predict what a wrong solution says. */
#ifndef CLI_JUDGE_FLAWS_H
#define CLI_JUDGE_FLAWS_H

#include "judge/grid.h"

enum flaw {
    CLOCKWISE_SKIPS_DIAGONAL = 1 << 0,
    COUNTERCLOCKWISE_SKIPS_DIAGONAL = 1 << 1,
    CLOCKWISE_SKIPS_HEAD = 1 << 2,
    COUNTERCLOCKWISE_SKIPS_HEAD = 1 << 3,
    SLIDES_UP = 1 << 4,
    SLIDES_LEFT = 1 << 5,
    /* Sideways is down for a horizontal snake, and right for a vertical one. */
    NEVER_SIDEWAYS_DOWN = 1 << 6,
    NEVER_SIDEWAYS_RIGHT = 1 << 7,
    DOWN_SKIPS_TAIL = 1 << 8,
    RIGHT_SKIPS_TAIL = 1 << 9,
    DOWN_SKIPS_HEAD = 1 << 10,
    RIGHT_SKIPS_HEAD = 1 << 11,
    FINISHES_VERTICAL = 1 << 12,
    GOAL_BEFORE_WALLS = 1 << 13,
    ROTATIONS_ARE_FREE = 1 << 14,
    COUNTS_ONE_MORE = 1 << 15,
    SIGNED_BYTE = 1 << 16,
    UNSIGNED_BYTE = 1 << 17,
    NO_ROUTE_IS_ZERO = 1 << 18,
    /* With these, the answer depends on the order in which the moves are tried. */
    KEY_HAS_NO_ORIENTATION = 1 << 19,
    KEY_USES_HEAD = 1 << 20,
    KEY_JOINS_DIGITS = 1 << 21,
    KEY_JOINS_BOTH_CELLS = 1 << 22,
    KEY_HAS_BASE_TEN = 1 << 23
};

enum { MOVE_ORDERS = 6 };

struct model {
    unsigned flaws;
    int move_order;
};

static inline int move_orders_of(unsigned flaws) {
    return flaws >= KEY_HAS_NO_ORIENTATION ? MOVE_ORDERS : 1;
}

int flawed_answer(const struct grid *grid, struct model model);

#endif
