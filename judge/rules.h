/* The puzzle's rules as data, so that a mistake is an edit to a table, and a search that plays by
 * the edited table predicts what a wrong solution answers.
 *
 * Each move is written for a horizontal snake, in cells down and right of its tail. For a vertical
 * snake the two swap. So "lengthwise" is right for one and down for the other. */
#ifndef JUDGE_RULES_H
#define JUDGE_RULES_H

#include "judge/mazes.h"

/* ---- Moves ---- */

/* Only the first three are true moves. */
enum move { LENGTHWISE, SIDEWAYS, ROTATION, BACK_LENGTHWISE, BACK_SIDEWAYS, MOVE_COUNT };

struct offset {
    int8_t down, right;
};

static inline bool is_same_offset(struct offset a, struct offset b) {
    return a.down == b.down && a.right == b.right;
}

/* The cells that a move can test. Tail and head are those of the new pose. */
enum role { TAIL, HEAD, DIAGONAL, OLD_HEAD, EXTRA, ROLE_COUNT };

/* What a test asks of its cell. */
enum need {
    NOTHING, /* not tested */
    INSIDE,  /* only the bounds are tested */
    FREE,
    FREE_OR_OUTSIDE,
    FREE_WRAPPED, /* index -1 is the last, as in Python */
    BLOCKED,      /* a wall or outside, to imitate an "else if" */
};

/* One test of a cell, such as a solution makes before a move. */
struct test {
    struct offset at; /* from the tail, before the move */
    uint8_t need;     /* an enum need */
};

struct move_rule {
    bool is_allowed;
    bool turns;           /* the orientation changes */
    bool needs_just_one;  /* of two tests: "or" in place of "and" */
    uint8_t first_of_two; /* the role of the first of those; the other is the next */
    uint8_t cost;
    struct offset step; /* of the tail */
    struct test tests[ROLE_COUNT];
};

/* Right solutions test a move in one of these ways. They agree until a mistake puts the snake on a
 * wall or in the wrong place. */
enum test_style { TESTS_NEW_CELLS, TESTS_NEW_POSE, TESTS_WHOLE_BLOCK, STYLE_COUNT };

/* Sets of orientations. */
enum { AS_HORIZONTAL = 1, AS_VERTICAL = 2, AS_EITHER = 3 };

/* ---- The search ---- */

/* How a search is arranged, which matters only to a search that is wrong. The three moves have six
 * orders for each orientation, and there are two flags. */
enum { ORDER_COUNT = 6, ARRANGEMENT_COUNT = ORDER_COUNT * ORDER_COUNT * 4 };
extern const uint8_t MOVE_ORDERS[ORDER_COUNT][MOVE_COUNT];
struct arrangement {
    uint8_t orders[2];    /* of the moves, for each orientation */
    bool marks_on_pop;    /* a pose as visited, and not when it is queued */
    bool arrives_on_push; /* it tests for the goal as it queues a pose */
};

enum goal {
    THE_GOAL,
    HEAD_ON_CORNER, /* in either orientation */
    VERTICAL_ON_CORNER,
    ONE_COLUMN_SHORT,
    ONE_ROW_SHORT,
    HEAD_ON_GOAL_TAIL, /* in either orientation */
    LAST_ROW,
    LAST_COLUMN,
    END_OF_FIRST_ROW,
    START_OF_LAST_ROW,
    GOAL_COUNT
};

enum start { THE_START, STARTS_VERTICAL, STARTS_EITHER_WAY, STARTS_ONE_RIGHT, START_COUNT };

enum grid_reading {
    AS_GIVEN,
    TRANSPOSED,            /* grid[col][row] */
    TRANSPOSED_WITH_START, /* the same, and it also tests the cells of the start */
    NO_WALLS,
    INVERTED, /* walls are free, and free cells are walls */
};

/* What the visited set is keyed by. */
enum visited_key {
    WHOLE_POSE,
    TAIL_ALONE,
    HEAD_ALONE,
    TAIL_DIGITS, /* joined, so (1, 11) and (11, 1) are both "111" */
    HEAD_DIGITS,
    BOTH_CELLS_DIGITS,
    TAIL_BASE_TEN, /* 10 * row + col */
    HEAD_BASE_TEN,
};

/* From TAIL_DIGITS on, the key has the orientation, but two poses can share one. */
static inline bool key_collides(enum visited_key key) {
    return key >= TAIL_DIGITS;
}

/* How moves are counted. */
enum counter {
    PER_ROUTE,     /* each pose carries its count */
    PER_LEVEL,     /* once for each level of the queue */
    PER_POSE,      /* once for each pose taken */
    PER_LIVE_LEVEL /* by levels, but `i < queue.size()` is read afresh as the queue changes */
};

enum counter_width { WIDE, SIGNED_BYTE, UNSIGNED_BYTE };

/* ---- The whole ---- */

struct rules {
    struct move_rule moves[2][MOVE_COUNT]; /* horizontal, vertical */
    enum test_style style;
    struct arrangement arrangement;
    enum goal goal;
    bool goal_skips_walls;
    enum start start;
    enum grid_reading reading;
    enum visited_key key;
    bool uses_stack;
    enum counter counter;
    int count_offset;
    enum counter_width width;
    bool has_own_no_route_answer;
};

/* The true rules. `arrangement` is below ARRANGEMENT_COUNT. */
struct rules true_rules(enum test_style style, int arrangement);

/* A pose that wrong rules may have put outside the maze. */
struct loose_pose {
    _Alignas(4) int8_t row; /* so that the whole moves as one word */
    int8_t col;
    bool vertical;
};

/* Whether the rules allow a move, and if so, moves `pose`. */
bool try_move(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose *pose,
              enum move move);
bool has_arrived(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose pose);

/* Whether one of the true moves enters a cell in that role, and where that is from the tail. */
bool enters_cell(enum move move, bool vertical, enum role role, struct offset *at);

/* As in a route: R, D, C or A, or U and L for up and left. */
char letter_of(enum move move, bool vertical);

#endif
