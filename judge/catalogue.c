/* Lists every edit that the judge tries. Seeded suites depend on the order, so it must not change.
 */
#include "judge/edits.h"

/* A common edit goes behind the common ones so far, and any other at the end. */
static void add(struct catalogue *catalogue, struct edit edit) {
    if (catalogue->count == MAX_EDITS) return; /* a test checks that there is room to spare */
    int at = edit.is_common ? catalogue->common_count : catalogue->count;
    struct edit *slot = &catalogue->edits[at];
    memmove(slot + 1, slot, (size_t)(catalogue->count - at) * sizeof *slot);
    *slot = edit;
    catalogue->count++;
    if (edit.is_common) catalogue->common_count++;
}

/* ---- Mistakes in one move ---- */

/* People copy a mistake into both orientations, or make it in just one. */
static void add_each_way(struct catalogue *catalogue, enum move move, struct edit edit) {
    static const unsigned ways[] = {AS_EITHER, AS_VERTICAL, AS_HORIZONTAL};
    edit.moves = 1U << move;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        edit.orientations = ways[i];
        add(catalogue, edit);
    }
}

static bool is_behind(struct offset cell) {
    return cell.down < 0 || cell.right < 0;
}

/* The edit with each way of treating a cell beyond the edge. */
static void add_each_need(struct catalogue *catalogue, enum move move, struct edit edit) {
    bool is_ahead = edit.at.down > 1 || edit.at.right > 1;
    edit.need = FREE;
    add_each_way(catalogue, move, edit);
    edit.need = FREE_OR_OUTSIDE;
    if (is_behind(edit.at) || is_ahead) add_each_way(catalogue, move, edit);
    edit.need = FREE_WRAPPED;
    if (is_behind(edit.at)) add_each_way(catalogue, move, edit);
}

static void add_skipped_tests(struct catalogue *catalogue, enum move move) {
    enum role first = move == SIDEWAYS ? TAIL : HEAD; /* of the cells that the move enters */
    struct edit skip = {.kind = SKIPS_TESTS, .skipped_roles = 1 << first, .is_common = true};
    add_each_way(catalogue, move, skip);
    if (move == LENGTHWISE) return; /* it enters no second cell */

    skip.skipped_roles = 1 << (first + 1);
    add_each_way(catalogue, move, skip);
    int both = 1 << first | 1 << (first + 1);
    add_each_way(catalogue, move, (struct edit){.kind = SKIPS_TESTS, .skipped_roles = both});
    add_each_way(catalogue, move,
                 (struct edit){.kind = NEEDS_JUST_ONE, .role = first, .is_common = true});
}

static bool tests_cell(const struct move_rule *rule, struct offset cell) {
    for (enum role role = TAIL; role <= DIAGONAL; role++)
        if (rule->tests[role].need != NOTHING && is_same_offset(rule->tests[role].at, cell))
            return true;
    return false;
}

/* A cell at most two away, or the one with row and column swapped. */
static bool is_easily_confused(struct offset cell, struct offset meant) {
    int down = cell.down - meant.down;
    int right = cell.right - meant.right;
    bool is_mirrored = cell.down == meant.right && cell.right == meant.down;
    return down * down + right * right <= 2 * 2 || is_mirrored;
}

/* Tests of cells that are near the right ones. */
static void add_wrong_tests(struct catalogue *catalogue, enum move move) {
    static const struct offset nearby[] = {{0, 2}, {1, 0},  {1, 1},  {1, 2},  {2, 0},
                                           {2, 1}, {-1, 0}, {-1, 1}, {1, -1}, {0, 3}};
    const struct move_rule rule = true_rules(TESTS_NEW_CELLS, 0).moves[0][move];
    for (size_t i = 0; i < COUNT_OF(nearby); i++) {
        struct offset cell = nearby[i];
        if (tests_cell(&rule, cell)) continue;
        if (!is_behind(cell))
            add_each_need(catalogue, move, (struct edit){.kind = TESTS_EXTRA_CELL, .at = cell});
        for (enum role role = TAIL; role <= DIAGONAL; role++) {
            struct test meant = rule.tests[role];
            if (meant.need == NOTHING || !is_easily_confused(cell, meant.at)) continue;
            add_each_need(catalogue, move,
                          (struct edit){.kind = TESTS_WRONG_CELL, .role = role, .at = cell});
        }
    }
}

/* A bound that is off by one keeps the move away from an edge. */
static void add_tight_bounds(struct catalogue *catalogue, enum move move) {
    const struct offset beyond[] = {{0, move == LENGTHWISE ? 3 : 2}, {2, 0}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(beyond); i++)
        add_each_way(catalogue, move,
                     (struct edit){.kind = TESTS_EXTRA_CELL, .at = beyond[i], .need = INSIDE});
}

static void add_wrong_landings(struct catalogue *catalogue, enum move move) {
    enum { SLIDE_ERRORS = 2 }; /* the first so many; a rotation may have any */
    static const struct offset errors[] = {{0, 1},  {1, 0},  {0, -1}, {-1, 0},
                                           {-1, 1}, {1, -1}, {1, 1}};
    size_t count = move == ROTATION ? COUNT_OF(errors) : SLIDE_ERRORS;
    for (size_t i = 0; i < count; i++)
        add_each_way(catalogue, move, (struct edit){.kind = LANDS_WRONG, .at = errors[i]});
    if (move != ROTATION) add_each_way(catalogue, move, (struct edit){.kind = WRONG_ORIENTATION});
}

static void add_move_edits(struct catalogue *catalogue, enum move move) {
    add_skipped_tests(catalogue, move);
    add_each_way(catalogue, move, (struct edit){.kind = NEVER_MOVES, .is_common = true});
    add_wrong_tests(catalogue, move);
    add_tight_bounds(catalogue, move);
    /* An "else if" makes the move only where the lengthwise slide is blocked. */
    if (move != LENGTHWISE)
        add_each_way(catalogue, move,
                     (struct edit){.kind = TESTS_EXTRA_CELL, .at = {0, 2}, .need = BLOCKED});
    add_wrong_landings(catalogue, move);
}

/* ---- Other mistakes ---- */

static void add_all(struct catalogue *catalogue, const struct edit *edits, size_t count) {
    for (size_t i = 0; i < count; i++) add(catalogue, edits[i]);
}

/* One test of the new pose often serves every move. */
static const struct edit SHARED_TEST_EDITS[] = {
    {.kind = SKIPS_TESTS,
     .moves = EVERY_MOVE,
     .orientations = AS_EITHER,
     .skipped_roles = 1 << HEAD},
    {.kind = NEEDS_JUST_ONE, .moves = EVERY_MOVE, .orientations = AS_EITHER, .role = TAIL},
};

/* Those that change the rest of the rules. */
static const struct edit SEARCH_EDITS[] = {
    {.kind = SLIDES_BACK, .directions = SLIDES_UP | SLIDES_LEFT, .is_common = true},
    {.kind = SLIDES_BACK, .directions = SLIDES_UP},
    {.kind = SLIDES_BACK, .directions = SLIDES_LEFT},
    {.kind = WRONG_GOAL, .goal = HEAD_ON_CORNER, .is_common = true},
    {.kind = WRONG_GOAL, .goal = VERTICAL_ON_CORNER},
    {.kind = WRONG_GOAL, .goal = ONE_COLUMN_SHORT},
    {.kind = WRONG_GOAL, .goal = ONE_ROW_SHORT},
    {.kind = WRONG_GOAL, .goal = HEAD_ON_GOAL_TAIL},
    {.kind = WRONG_GOAL, .goal = LAST_ROW},
    {.kind = WRONG_GOAL, .goal = LAST_COLUMN},
    {.kind = GOAL_SKIPS_WALLS, .is_common = true},
    {.kind = WRONG_START, .start = STARTS_VERTICAL},
    {.kind = WRONG_START, .start = STARTS_EITHER_WAY},
    {.kind = WRONG_START, .start = STARTS_ONE_RIGHT},
    {.kind = WRONG_READING, .reading = TRANSPOSED, .is_common = true},
    {.kind = WRONG_READING, .reading = TRANSPOSED_WITH_START, .is_common = true},
    {.kind = WRONG_READING, .reading = NO_WALLS, .is_common = true},
    {.kind = WRONG_READING, .reading = INVERTED},
    {.kind = WRONG_KEY, .key = TAIL_ALONE, .is_common = true},
    {.kind = WRONG_KEY, .key = HEAD_ALONE},
    {.kind = WRONG_KEY, .key = TAIL_DIGITS},
    {.kind = WRONG_KEY, .key = HEAD_DIGITS},
    {.kind = WRONG_KEY, .key = BOTH_CELLS_DIGITS},
    {.kind = WRONG_KEY, .key = TAIL_BASE_TEN},
    {.kind = WRONG_KEY, .key = HEAD_BASE_TEN},
    {.kind = USES_STACK, .counter = PER_ROUTE},
    {.kind = USES_STACK, .counter = PER_LEVEL},
    {.kind = WRONG_COUNTER, .counter = PER_POSE},
    {.kind = WRONG_COUNTER, .counter = PER_LIVE_LEVEL},
    {.kind = COUNT_OFFSET, .count_offset = 1, .is_common = true},
    {.kind = COUNT_OFFSET, .count_offset = -1, .is_common = true},
    {.kind = COUNT_OFFSET, .count_offset = 2},
    {.kind = COUNT_OFFSET, .count_offset = -2},
    {.kind = NARROW_COUNT, .width = SIGNED_BYTE},
    {.kind = NARROW_COUNT, .width = UNSIGNED_BYTE},
    {.kind = OWN_NO_ROUTE_ANSWER, .is_common = true},
};

/* A new edit goes here, where seeded suites do not see it. It must not be common, which would move
 * it to the front. */
static const struct edit EDITS_OUTSIDE_SUITES[] = {
    {.kind = WRONG_GOAL, .goal = END_OF_FIRST_ROW},
    {.kind = WRONG_GOAL, .goal = START_OF_LAST_ROW},
};

void fill_catalogue(struct catalogue *catalogue) {
    catalogue->count = 0;
    catalogue->common_count = 0;
    add_move_edits(catalogue, SIDEWAYS);
    add_move_edits(catalogue, LENGTHWISE);
    add_move_edits(catalogue, ROTATION);
    add_all(catalogue, SHARED_TEST_EDITS, COUNT_OF(SHARED_TEST_EDITS));
    add_each_way(catalogue, ROTATION,
                 (struct edit){.kind = WRONG_COST, .cost = 0, .is_common = true});
    add_each_way(catalogue, ROTATION, (struct edit){.kind = WRONG_COST, .cost = 2});
    add_all(catalogue, SEARCH_EDITS, COUNT_OF(SEARCH_EDITS));
    catalogue->suite_count = catalogue->count;
    add_all(catalogue, EDITS_OUTSIDE_SUITES, COUNT_OF(EDITS_OUTSIDE_SUITES));
}
