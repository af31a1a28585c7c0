#include "judge/edits.h"

static void add(struct catalogue *catalogue, struct edit edit) {
    if (catalogue->count == MAX_EDITS) return; /* a test checks that there is room to spare */
    /* Behind the common ones so far, or at the end. */
    int at = edit.is_common ? catalogue->common_count++ : catalogue->count;
    struct edit *slot = &catalogue->edits[at];
    memmove(slot + 1, slot, (size_t)(catalogue->count++ - at) * sizeof *slot);
    *slot = edit;
}

/* People make a mistake in one branch, or copy it into both. */
static void add_each_way(struct catalogue *catalogue, struct edit edit) {
    for (edit.orientations = AS_EITHER; edit.orientations > 0; edit.orientations--)
        add(catalogue, edit);
}

/* The edit with each way of treating a cell beyond the edge. */
static void add_each_need(struct catalogue *catalogue, struct edit edit) {
    bool is_behind = edit.at.down < 0 || edit.at.right < 0;
    bool is_ahead = edit.at.down > 1 || edit.at.right > 1;
    edit.need = FREE;
    add_each_way(catalogue, edit);
    edit.need = FREE_OR_OUTSIDE;
    if (is_behind || is_ahead) add_each_way(catalogue, edit);
    edit.need = FREE_WRAPPED;
    if (is_behind) add_each_way(catalogue, edit);
}

/* Tests of cells that are near the right ones. */
static void add_wrong_tests(struct catalogue *catalogue, enum move move) {
    static const struct offset nearby[] = {{0, 2}, {1, 0},  {1, 1},  {1, 2},  {2, 0},
                                           {2, 1}, {-1, 0}, {-1, 1}, {1, -1}, {0, 3}};
    const struct move_rule rule = true_rules(TESTS_NEW_CELLS, 0).moves[0][move];
    for (size_t i = 0; i < COUNT_OF(nearby); i++) {
        struct edit edit = {TESTS_EXTRA_CELL, 1U << move, .at = nearby[i]};
        bool is_tested = false;
        for (size_t role = TAIL; role <= DIAGONAL; role++)
            is_tested |= rule.tests[role].need && is_same_offset(rule.tests[role].at, edit.at);
        if (is_tested) continue;
        if (edit.at.down >= 0 && edit.at.right >= 0) add_each_need(catalogue, edit);
        edit.kind = TESTS_WRONG_CELL;
        for (edit.role = TAIL; edit.role <= DIAGONAL; edit.role++) {
            struct offset right = rule.tests[edit.role].at;
            int down = edit.at.down - right.down, across = edit.at.right - right.right;
            bool is_mirrored = edit.at.down == right.right && edit.at.right == right.down;
            bool is_near = down * down + across * across <= 4 || is_mirrored;
            if (rule.tests[edit.role].need && is_near) add_each_need(catalogue, edit);
        }
    }
}

static void add_move_edits(struct catalogue *catalogue, enum move move) {
    unsigned moves = 1U << move;
    enum role first = move == SIDEWAYS ? TAIL : HEAD; /* of the cells that the move enters */
    int one = 1 << first, other = 1 << (first + 1);
    add_each_way(catalogue,
                 (struct edit){SKIPS_TESTS, moves, .skipped_roles = one, .is_common = true});
    if (move != LENGTHWISE) {
        add_each_way(catalogue,
                     (struct edit){SKIPS_TESTS, moves, .skipped_roles = other, .is_common = true});
        add_each_way(catalogue, (struct edit){SKIPS_TESTS, moves, .skipped_roles = one | other});
        add_each_way(catalogue,
                     (struct edit){NEEDS_JUST_ONE, moves, .role = first, .is_common = true});
    }
    add_each_way(catalogue, (struct edit){NEVER_MOVES, moves, .is_common = true});
    add_wrong_tests(catalogue, move);

    /* A bound that is off by one keeps the move away from an edge. */
    const struct offset beyond[] = {{0, move == LENGTHWISE ? 3 : 2}, {2, 0}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(beyond); i++)
        add_each_way(catalogue,
                     (struct edit){TESTS_EXTRA_CELL, moves, .at = beyond[i], .need = INSIDE});
    /* An "else if" makes the move only where the lengthwise slide is blocked. */
    if (move != LENGTHWISE)
        add_each_way(catalogue,
                     (struct edit){TESTS_EXTRA_CELL, moves, .at = {0, 2}, .need = BLOCKED});

    static const struct offset errors[] = {{0, 1},  {1, 0},  {0, -1}, {-1, 0},
                                           {-1, 1}, {1, -1}, {1, 1}};
    for (size_t i = 0; i < (move == ROTATION ? COUNT_OF(errors) : 2); i++)
        add_each_way(catalogue, (struct edit){LANDS_WRONG, moves, .at = errors[i]});
    if (move != ROTATION) add_each_way(catalogue, (struct edit){WRONG_ORIENTATION, .moves = moves});
}

static void add_other_edits(struct catalogue *catalogue) {
    add(catalogue,
        (struct edit){SLIDES_BACK, .directions = SLIDES_UP | SLIDES_LEFT, .is_common = true});
    add(catalogue, (struct edit){SLIDES_BACK, .directions = SLIDES_UP});
    add(catalogue, (struct edit){SLIDES_BACK, .directions = SLIDES_LEFT});
    for (enum goal goal = HEAD_ON_CORNER; goal <= LAST_COLUMN; goal++)
        add(catalogue,
            (struct edit){WRONG_GOAL, .goal = goal, .is_common = goal == HEAD_ON_CORNER});
    add(catalogue, (struct edit){GOAL_SKIPS_WALLS, .is_common = true});
    for (enum start start = STARTS_VERTICAL; start < START_COUNT; start++)
        add(catalogue, (struct edit){WRONG_START, .start = start});
    for (enum grid_reading way = TRANSPOSED; way < READING_COUNT; way++)
        add(catalogue, (struct edit){WRONG_READING, .reading = way, .is_common = way != INVERTED});
    for (enum visited_key key = TAIL_ALONE; key < KEY_COUNT; key++)
        add(catalogue, (struct edit){WRONG_KEY, .key = key, .is_common = key == TAIL_ALONE});
    add(catalogue, (struct edit){USES_STACK, .counter = PER_ROUTE});
    add(catalogue, (struct edit){USES_STACK, .counter = PER_LEVEL});
    add(catalogue, (struct edit){WRONG_COUNTER, .counter = PER_POSE});
    add(catalogue, (struct edit){WRONG_COUNTER, .counter = PER_LIVE_LEVEL});
    for (int by = 1; by <= 2; by++) {
        add(catalogue, (struct edit){COUNT_OFFSET, .count_offset = by, .is_common = by == 1});
        add(catalogue, (struct edit){COUNT_OFFSET, .count_offset = -by, .is_common = by == 1});
    }
    add(catalogue, (struct edit){NARROW_COUNT, .width = SIGNED_BYTE});
    add(catalogue, (struct edit){NARROW_COUNT, .width = UNSIGNED_BYTE});
    add(catalogue, (struct edit){OWN_NO_ROUTE_ANSWER, .is_common = true});
}

void fill_catalogue(struct catalogue *catalogue) {
    catalogue->count = catalogue->common_count = 0;
    add_move_edits(catalogue, SIDEWAYS);
    add_move_edits(catalogue, LENGTHWISE);
    add_move_edits(catalogue, ROTATION);
    /* One test of the new pose often serves every move. */
    add(catalogue, (struct edit){SKIPS_TESTS, EVERY_MOVE, AS_EITHER, .skipped_roles = 1 << HEAD});
    add(catalogue, (struct edit){NEEDS_JUST_ONE, EVERY_MOVE, AS_EITHER, .role = TAIL});
    for (int cost = 0; cost <= 2; cost += 2)
        add_each_way(catalogue, (struct edit){WRONG_COST, 1U << ROTATION, .cost = cost,
                                              .is_common = cost == 0});
    add_other_edits(catalogue);
    catalogue->suite_count = catalogue->count;
    for (enum goal goal = END_OF_FIRST_ROW; goal < GOAL_COUNT; goal++)
        add(catalogue, (struct edit){WRONG_GOAL, .goal = goal});
}

static void shift(struct offset *offset, struct offset by) {
    offset->down = (int8_t)(offset->down + by.down);
    offset->right = (int8_t)(offset->right + by.right);
}

static void edit_move(struct move_rule *rule, enum test_style style, const struct edit *edit) {
    struct test *tests = rule->tests;
    bool tests_pose = style != TESTS_NEW_CELLS; /* then the tests follow the pose */
    switch (edit->kind) {
    case SKIPS_TESTS: /* even a careless solution keeps within the maze */
        for (size_t role = 0; role < ROLE_COUNT; role++)
            if (edit->skipped_roles >> role & 1 && tests[role].need) tests[role].need = INSIDE;
        break;
    case NEEDS_JUST_ONE:
        rule->needs_just_one = true;
        rule->first_of_two = (uint8_t)edit->role;
        if (edit->moves == EVERY_MOVE) tests[EXTRA] = (struct test){tests[HEAD].at, INSIDE};
        break;
    case TESTS_WRONG_CELL:
        tests[EXTRA] = (struct test){edit->at, (uint8_t)edit->need};
        tests[edit->role].need = INSIDE;
        break;
    case TESTS_EXTRA_CELL: tests[EXTRA] = (struct test){edit->at, (uint8_t)edit->need}; break;
    case NEVER_MOVES: rule->is_allowed = false; break;
    case LANDS_WRONG:
        shift(&rule->step, edit->at);
        for (size_t role = TAIL; role <= HEAD && tests_pose; role++)
            shift(&tests[role].at, edit->at);
        break;
    case WRONG_ORIENTATION:
        rule->turns = true;
        if (tests_pose) shift(&tests[HEAD].at, (struct offset){1, -1});
        break;
    case WRONG_COST: rule->cost = (uint8_t)edit->cost; break;
    default: break; /* the others change no move */
    }
}

void apply_edit(struct rules *rules, const struct edit *edit) {
    for (size_t vertical = 0; vertical < 2; vertical++)
        for (size_t move = 0; move <= ROTATION; move++)
            if ((edit->orientations & 1U << vertical) && (edit->moves & 1U << move))
                edit_move(&rules->moves[vertical][move], rules->style, edit);
    switch (edit->kind) {
    case SLIDES_BACK:
        rules->moves[0][BACK_SIDEWAYS].is_allowed = edit->directions & SLIDES_UP;
        rules->moves[1][BACK_LENGTHWISE].is_allowed = edit->directions & SLIDES_UP;
        rules->moves[0][BACK_LENGTHWISE].is_allowed = edit->directions & SLIDES_LEFT;
        rules->moves[1][BACK_SIDEWAYS].is_allowed = edit->directions & SLIDES_LEFT;
        break;
    case WRONG_GOAL: rules->goal = edit->goal; break;
    case GOAL_SKIPS_WALLS: rules->goal_skips_walls = true; break;
    case WRONG_START: rules->start = edit->start; break;
    case WRONG_READING: rules->reading = edit->reading; break;
    case WRONG_KEY: rules->key = edit->key; break;
    case USES_STACK:
    case WRONG_COUNTER:
        rules->uses_stack |= edit->kind == USES_STACK;
        rules->counter = edit->counter;
        break;
    case COUNT_OFFSET: rules->count_offset = edit->count_offset; break;
    case NARROW_COUNT: rules->width = edit->width; break;
    case OWN_NO_ROUTE_ANSWER: rules->has_own_no_route_answer = true; break;
    case ANY_MOVE_EDIT: break;
    }
}

bool depends_on_arrangement(const struct edit *edit) {
    return edit->kind == USES_STACK || edit->kind == WRONG_COUNTER ||
           (edit->kind == WRONG_KEY && edit->key != TAIL_ALONE);
}
