#include "judge/rules.h"

const uint8_t MOVE_ORDERS[ORDER_COUNT][MOVE_COUNT] = {{0, 1, 2, 3, 4}, {0, 2, 1, 3, 4},
                                                      {1, 0, 2, 3, 4}, {1, 2, 0, 3, 4},
                                                      {2, 0, 1, 3, 4}, {2, 1, 0, 3, 4}};

struct rules true_rules(enum test_style style, int arrangement) {
    uint8_t kept = style == TESTS_NEW_CELLS ? NOTHING : FREE; /* a cell that the snake was on */
    uint8_t left = style == TESTS_WHOLE_BLOCK ? FREE : NOTHING;
    const struct move_rule moves[MOVE_COUNT] = {
        [LENGTHWISE] = {.step = {0, 1}, .tests = {{{0, 1}, kept}, {{0, 2}, FREE}}},
        [SIDEWAYS] = {.step = {1, 0}, .tests = {{{1, 0}, FREE}, {{1, 1}, FREE}}},
        [ROTATION] = {.turns = true,
                      .tests = {{{0, 0}, kept}, {{1, 0}, FREE}, {{1, 1}, FREE}, {{0, 1}, left}}},
        [BACK_LENGTHWISE] = {.step = {0, -1}, .tests = {{{0, -1}, FREE}, {{0, 0}, kept}}},
        [BACK_SIDEWAYS] = {.step = {-1, 0}, .tests = {{{-1, 0}, FREE}, {{-1, 1}, FREE}}},
    };
    struct rules rules = {
        .style = style,
        .arrangement = {{(uint8_t)(arrangement % ORDER_COUNT),
                         (uint8_t)(arrangement / ORDER_COUNT % ORDER_COUNT)},
                        arrangement / (ORDER_COUNT * ORDER_COUNT) % 2,
                        arrangement / (ORDER_COUNT * ORDER_COUNT) / 2},
    };
    for (size_t move = 0; move < MOVE_COUNT; move++) {
        struct move_rule rule = moves[move];
        rule.is_allowed = move <= ROTATION;
        rule.cost = 1;
        rules.moves[0][move] = rules.moves[1][move] = rule;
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

static bool passes(const struct rules *rules, const snakemaze_maze *maze, int side,
                   struct loose_pose from, struct test test) {
    int row = from.row + (from.vertical ? test.at.right : test.at.down);
    int col = from.col + (from.vertical ? test.at.down : test.at.right);
    if (test.need == FREE_WRAPPED) {
        row += row < 0 ? side : 0;
        col += col < 0 ? side : 0;
    }
    if (row < 0 || col < 0 || row >= side || col >= side)
        return test.need == FREE_OR_OUTSIDE || test.need == BLOCKED;
    if (test.need == INSIDE) return true;
    return reads_as_free(rules->reading, maze, row, col) != (test.need == BLOCKED);
}

bool try_move(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose *place,
              enum move move) {
    const struct move_rule *rule = &rules->moves[place->vertical][move];
    if (!rule->is_allowed) return false;
    struct loose_pose from = *place;
    struct loose_pose to = {
        (int8_t)(from.row + (from.vertical ? rule->step.right : rule->step.down)),
        (int8_t)(from.col + (from.vertical ? rule->step.down : rule->step.right)),
        from.vertical != rule->turns};
    int side = side_of(maze);
    if (to.row < -1 || to.col < -1 || to.row >= side || to.col >= side) return false;
    bool is_untested = rules->goal_skips_walls && move != ROTATION && has_arrived(rules, maze, to);
    /* A bit for each role. Of the two that are spared, either may fail, but not both. */
    unsigned spared = rule->needs_just_one ? 3U << rule->first_of_two : 0, failed = 0;
    for (size_t role = 0; role < ROLE_COUNT && !is_untested; role++) {
        if (!rule->tests[role].need || passes(rules, maze, side, from, rule->tests[role])) continue;
        failed |= 1U << role;
        if (failed & ~spared || failed == spared) return false;
    }
    *place = to;
    return true;
}

bool has_arrived(const struct rules *rules, const snakemaze_maze *maze, struct loose_pose place) {
    int last = side_of(maze) - 1;
    int rows_left = last - place.row - place.vertical; /* from the head to the corner */
    int cols_left = last - place.col - !place.vertical;
    switch (rules->goal) {
    case HEAD_ON_CORNER: return rows_left == 0 && cols_left == 0;
    case VERTICAL_ON_CORNER: return rows_left == 0 && cols_left == 0 && place.vertical;
    case ONE_COLUMN_SHORT: return rows_left == 0 && cols_left == 1 && !place.vertical;
    case ONE_ROW_SHORT: return rows_left == 1 && cols_left == 0 && !place.vertical;
    case HEAD_ON_GOAL_TAIL: return rows_left == 0 && cols_left == 1;
    case LAST_ROW: return rows_left == 0 && !place.vertical;
    case LAST_COLUMN: return cols_left == 0 && !place.vertical;
    case END_OF_FIRST_ROW: return place.row == 0 && cols_left == 0 && !place.vertical;
    case START_OF_LAST_ROW: return rows_left == 0 && place.col == 0 && !place.vertical;
    case THE_GOAL:
    case GOAL_COUNT: break;
    }
    return rows_left == 0 && cols_left == 0 && !place.vertical;
}

bool enters_cell(enum move move, bool vertical, enum role role, struct offset *at) {
    static const struct offset cells[][DIAGONAL + 1] = {
        [LENGTHWISE] = {[HEAD] = {0, 2}},
        [SIDEWAYS] = {[TAIL] = {1, 0}, [HEAD] = {1, 1}},
        [ROTATION] = {[HEAD] = {1, 0}, [DIAGONAL] = {1, 1}}};
    struct offset cell = cells[move][role];
    *at = vertical ? (struct offset){cell.right, cell.down} : cell;
    return cell.down + cell.right > 0;
}

char letter_of(enum move move, bool vertical) {
    static const char letters[MOVE_COUNT][3] = {[LENGTHWISE] = "RD",
                                                [SIDEWAYS] = "DR",
                                                [ROTATION] = "CA",
                                                [BACK_LENGTHWISE] = "LU",
                                                [BACK_SIDEWAYS] = "UL"};
    return letters[move][vertical];
}
