#include "judge/rules.h"

const uint8_t MOVE_ORDERS[ORDER_COUNT][MOVE_COUNT] = {
    {LENGTHWISE, SIDEWAYS, ROTATION, BACK_LENGTHWISE, BACK_SIDEWAYS},
    {LENGTHWISE, ROTATION, SIDEWAYS, BACK_LENGTHWISE, BACK_SIDEWAYS},
    {SIDEWAYS, LENGTHWISE, ROTATION, BACK_LENGTHWISE, BACK_SIDEWAYS},
    {SIDEWAYS, ROTATION, LENGTHWISE, BACK_LENGTHWISE, BACK_SIDEWAYS},
    {ROTATION, LENGTHWISE, SIDEWAYS, BACK_LENGTHWISE, BACK_SIDEWAYS},
    {ROTATION, SIDEWAYS, LENGTHWISE, BACK_LENGTHWISE, BACK_SIDEWAYS},
};

static struct arrangement arrangement_of(int index) {
    enum { MARKS_ON_POP = 1, ARRIVES_ON_PUSH = 2 };
    int flags = index / (ORDER_COUNT * ORDER_COUNT);
    return (struct arrangement){
        .orders = {(uint8_t)(index % ORDER_COUNT), (uint8_t)(index / ORDER_COUNT % ORDER_COUNT)},
        .marks_on_pop = flags & MARKS_ON_POP,
        .arrives_on_push = flags & ARRIVES_ON_PUSH,
    };
}

struct rules true_rules(enum test_style style, int arrangement) {
    uint8_t kept = style == TESTS_NEW_CELLS ? NOTHING : FREE;   /* a cell that the snake stays on */
    uint8_t left = style == TESTS_WHOLE_BLOCK ? FREE : NOTHING; /* one that it leaves */
    const struct move_rule moves[MOVE_COUNT] = {
        [LENGTHWISE] = {.step = {0, 1},
                        .tests = {[TAIL] = {{0, 1}, kept}, [HEAD] = {{0, 2}, FREE}}},
        [SIDEWAYS] = {.step = {1, 0}, .tests = {[TAIL] = {{1, 0}, FREE}, [HEAD] = {{1, 1}, FREE}}},
        [ROTATION] = {.turns = true,
                      .tests = {[TAIL] = {{0, 0}, kept},
                                [HEAD] = {{1, 0}, FREE},
                                [DIAGONAL] = {{1, 1}, FREE},
                                [OLD_HEAD] = {{0, 1}, left}}},
        [BACK_LENGTHWISE] = {.step = {0, -1},
                             .tests = {[TAIL] = {{0, -1}, FREE}, [HEAD] = {{0, 0}, kept}}},
        [BACK_SIDEWAYS] = {.step = {-1, 0},
                           .tests = {[TAIL] = {{-1, 0}, FREE}, [HEAD] = {{-1, 1}, FREE}}},
    };
    struct rules rules = {.style = style, .arrangement = arrangement_of(arrangement)};
    for (size_t move = 0; move < MOVE_COUNT; move++) {
        struct move_rule rule = moves[move];
        rule.is_allowed = move <= ROTATION;
        rule.cost = 1;
        rules.moves[0][move] = rule;
        rules.moves[1][move] = rule;
    }
    return rules;
}

static bool reads_as_free(enum grid_reading reading, const snakemaze_maze *maze, int row, int col) {
    switch (reading) {
    case AS_GIVEN: return !is_wall(maze, row, col);
    case NO_WALLS: return true;
    case INVERTED: return is_wall(maze, row, col);
    default: return !is_wall(maze, col, row);
    }
}

/* An offset is written for a horizontal snake. */
static struct offset oriented(struct offset offset, bool vertical) {
    return vertical ? (struct offset){.down = offset.right, .right = offset.down} : offset;
}

static bool passes(const struct rules *rules, const snakemaze_maze *maze, int side,
                   struct loose_pose from, struct test test) {
    struct offset at = oriented(test.at, from.vertical);
    int row = from.row + at.down;
    int col = from.col + at.right;
    if (test.need == FREE_WRAPPED) {
        if (row < 0) row += side;
        if (col < 0) col += side;
    }
    bool is_outside = row < 0 || col < 0 || row >= side || col >= side;
    if (is_outside) return test.need == FREE_OR_OUTSIDE || test.need == BLOCKED;
    if (test.need == INSIDE) return true;
    bool is_free = reads_as_free(rules->reading, maze, row, col);
    return test.need == BLOCKED ? !is_free : is_free;
}

static bool passes_tests(const struct rules *rules, const snakemaze_maze *maze, int side,
                         struct loose_pose from, const struct move_rule *rule) {
    bool may_spare_one = rule->needs_just_one;
    for (int role = TAIL; role < ROLE_COUNT; role++) {
        struct test test = rule->tests[role];
        if (test.need == NOTHING || passes(rules, maze, side, from, test)) continue;
        bool is_one_of_two = role == rule->first_of_two || role == rule->first_of_two + 1;
        if (!may_spare_one || !is_one_of_two) return false;
        may_spare_one = false;
    }
    return true;
}

bool try_move(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose *pose,
              enum move move) {
    const struct move_rule *rule = &rules->moves[pose->vertical][move];
    if (!rule->is_allowed) return false;
    struct loose_pose from = *pose;
    struct offset step = oriented(rule->step, from.vertical);
    struct loose_pose to = {
        .row = (int8_t)(from.row + step.down),
        .col = (int8_t)(from.col + step.right),
        .vertical = rule->turns ? !from.vertical : from.vertical,
    };
    /* Wrong rules may take the tail as far as index -1. */
    int side = side_of(maze);
    if (to.row < -1 || to.col < -1 || to.row >= side || to.col >= side) return false;
    bool is_untested = rules->goal_skips_walls && move != ROTATION && has_arrived(rules, maze, to);
    if (!is_untested && !passes_tests(rules, maze, side, from, rule)) return false;
    *pose = to;
    return true;
}

bool has_arrived(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose pose) {
    int last = side_of(maze) - 1;
    int head_row = pose.vertical ? pose.row + 1 : pose.row;
    int head_col = pose.vertical ? pose.col : pose.col + 1;
    int rows_left = last - head_row;
    int cols_left = last - head_col;
    switch (rules->goal) {
    case HEAD_ON_CORNER: return rows_left == 0 && cols_left == 0;
    case VERTICAL_ON_CORNER: return rows_left == 0 && cols_left == 0 && pose.vertical;
    case ONE_COLUMN_SHORT: return rows_left == 0 && cols_left == 1 && !pose.vertical;
    case ONE_ROW_SHORT: return rows_left == 1 && cols_left == 0 && !pose.vertical;
    case HEAD_ON_GOAL_TAIL: return rows_left == 0 && cols_left == 1;
    case LAST_ROW: return rows_left == 0 && !pose.vertical;
    case LAST_COLUMN: return cols_left == 0 && !pose.vertical;
    case END_OF_FIRST_ROW: return pose.row == 0 && cols_left == 0 && !pose.vertical;
    case START_OF_LAST_ROW: return rows_left == 0 && pose.col == 0 && !pose.vertical;
    case THE_GOAL:
    case GOAL_COUNT: break;
    }
    return rows_left == 0 && cols_left == 0 && !pose.vertical;
}

bool enters_cell(enum move move, bool vertical, enum role role, struct offset *at) {
    static const struct offset cells[][DIAGONAL + 1] = {
        [LENGTHWISE] = {[HEAD] = {0, 2}},
        [SIDEWAYS] = {[TAIL] = {1, 0}, [HEAD] = {1, 1}},
        [ROTATION] = {[HEAD] = {1, 0}, [DIAGONAL] = {1, 1}}};
    struct offset cell = cells[move][role];
    *at = oriented(cell, vertical);
    return cell.down != 0 || cell.right != 0; /* the table has zeros for the others */
}

char letter_of(enum move move, bool vertical) {
    /* For a horizontal snake, and for a vertical one. */
    static const char letters[MOVE_COUNT][3] = {[LENGTHWISE] = "RD",
                                                [SIDEWAYS] = "DR",
                                                [ROTATION] = "CA",
                                                [BACK_LENGTHWISE] = "LU",
                                                [BACK_SIDEWAYS] = "UL"};
    return letters[move][vertical];
}
