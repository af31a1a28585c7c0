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
    edit.value = FREE;
    add_each_way(catalogue, edit);
    edit.value = FREE_OR_OUTSIDE;
    if (is_behind || is_ahead) add_each_way(catalogue, edit);
    edit.value = FREE_WRAPPED;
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
    add_each_way(catalogue, (struct edit){SKIPS_TESTS, moves, .value = 1 << first, .is_common = 1});
    if (move != LENGTHWISE) {
        add_each_way(catalogue,
                     (struct edit){SKIPS_TESTS, moves, .value = 2 << first, .is_common = true});
        add_each_way(catalogue, (struct edit){SKIPS_TESTS, moves, .value = 3 << first});
        add_each_way(catalogue,
                     (struct edit){NEEDS_JUST_ONE, moves, .role = first, .is_common = true});
    }
    add_each_way(catalogue, (struct edit){NEVER_MOVES, moves, .is_common = true});
    add_wrong_tests(catalogue, move);

    /* A bound that is off by one keeps the move away from an edge. */
    const struct offset beyond[] = {{0, move == LENGTHWISE ? 3 : 2}, {2, 0}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(beyond); i++)
        add_each_way(catalogue,
                     (struct edit){TESTS_EXTRA_CELL, moves, .at = beyond[i], .value = INSIDE});
    /* An "else if" makes the move only where the lengthwise slide is blocked. */
    if (move != LENGTHWISE)
        add_each_way(catalogue,
                     (struct edit){TESTS_EXTRA_CELL, moves, .at = {0, 2}, .value = BLOCKED});

    static const struct offset errors[] = {{0, 1},  {1, 0},  {0, -1}, {-1, 0},
                                           {-1, 1}, {1, -1}, {1, 1}};
    for (size_t i = 0; i < (move == ROTATION ? COUNT_OF(errors) : 2); i++)
        add_each_way(catalogue, (struct edit){LANDS_WRONG, moves, .at = errors[i]});
    if (move != ROTATION) add_each_way(catalogue, (struct edit){WRONG_ORIENTATION, .moves = moves});
}

void fill_catalogue(struct catalogue *catalogue) {
    /* Each kind with the values from `first` to `last`. */
    static const struct {
        enum edit_kind kind;
        int first, last;
        bool is_common;
    } others[] = {
        {SLIDES_BACK, SLIDES_UP | SLIDES_LEFT, SLIDES_UP | SLIDES_LEFT, true},
        {SLIDES_BACK, SLIDES_UP, SLIDES_LEFT, false},
        {WRONG_GOAL, HEAD_ON_CORNER, HEAD_ON_CORNER, true},
        {WRONG_GOAL, VERTICAL_ON_CORNER, GOAL_COUNT - 1, false},
        {GOAL_SKIPS_WALLS, 0, 0, true},
        {WRONG_START, STARTS_VERTICAL, START_COUNT - 1, false},
        {WRONG_READING, TRANSPOSED, NO_WALLS, true},
        {WRONG_READING, INVERTED, INVERTED, false},
        {WRONG_KEY, TAIL_ALONE, TAIL_ALONE, true},
        {WRONG_KEY, HEAD_ALONE, KEY_COUNT - 1, false},
        {USES_STACK, PER_ROUTE, PER_LEVEL, false},
        {WRONG_COUNTER, PER_POSE, PER_LIVE_LEVEL, false},
        {COUNT_OFFSET, 1, 1, true},
        {COUNT_OFFSET, -1, -1, true},
        {COUNT_OFFSET, 2, 2, false},
        {COUNT_OFFSET, -2, -2, false},
        {NARROW_COUNT, SIGNED_BYTE, UNSIGNED_BYTE, false},
        {OWN_NO_ROUTE_ANSWER, 0, 0, true},
    };
    catalogue->count = catalogue->common_count = 0;
    add_move_edits(catalogue, SIDEWAYS);
    add_move_edits(catalogue, LENGTHWISE);
    add_move_edits(catalogue, ROTATION);
    /* One test of the new pose often serves every move. */
    add(catalogue, (struct edit){SKIPS_TESTS, EVERY_MOVE, AS_EITHER, .value = 1 << HEAD});
    add(catalogue, (struct edit){NEEDS_JUST_ONE, EVERY_MOVE, AS_EITHER, .role = TAIL});
    for (int cost = 0; cost <= 2; cost += 2)
        add_each_way(catalogue, (struct edit){WRONG_COST, 1U << ROTATION, .value = cost,
                                              .is_common = cost == 0});
    for (size_t i = 0; i < COUNT_OF(others); i++)
        for (int value = others[i].first; value <= others[i].last; value++)
            add(catalogue,
                (struct edit){others[i].kind, .value = value, .is_common = others[i].is_common});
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
            if (edit->value >> role & 1 && tests[role].need) tests[role].need = INSIDE;
        break;
    case NEEDS_JUST_ONE:
        rule->needs_just_one = true;
        rule->first_of_two = (uint8_t)edit->role;
        if (edit->moves == EVERY_MOVE) tests[EXTRA] = (struct test){tests[HEAD].at, INSIDE};
        break;
    case TESTS_WRONG_CELL:
        tests[EXTRA] = (struct test){edit->at, (uint8_t)edit->value};
        tests[edit->role].need = INSIDE;
        break;
    case TESTS_EXTRA_CELL: tests[EXTRA] = (struct test){edit->at, (uint8_t)edit->value}; break;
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
    case WRONG_COST: rule->cost = (uint8_t)edit->value; break;
    default: break; /* the others change no move */
    }
}

void apply_edit(struct rules *rules, const struct edit *edit) {
    for (size_t vertical = 0; vertical < 2; vertical++)
        for (size_t move = 0; move <= ROTATION; move++)
            if (edit->orientations >> vertical & edit->moves >> move & 1)
                edit_move(&rules->moves[vertical][move], rules->style, edit);
    switch (edit->kind) {
    case SLIDES_BACK:
        rules->moves[0][BACK_SIDEWAYS].is_allowed = edit->value & SLIDES_UP;
        rules->moves[1][BACK_LENGTHWISE].is_allowed = edit->value & SLIDES_UP;
        rules->moves[0][BACK_LENGTHWISE].is_allowed = edit->value & SLIDES_LEFT;
        rules->moves[1][BACK_SIDEWAYS].is_allowed = edit->value & SLIDES_LEFT;
        break;
    case WRONG_GOAL: rules->goal = (enum goal)edit->value; break;
    case GOAL_SKIPS_WALLS: rules->goal_skips_walls = true; break;
    case WRONG_START: rules->start = (enum start)edit->value; break;
    case WRONG_READING: rules->reading = (enum grid_reading)edit->value; break;
    case WRONG_KEY: rules->key = (enum visited_key)edit->value; break;
    case USES_STACK:
    case WRONG_COUNTER:
        rules->uses_stack |= edit->kind == USES_STACK;
        rules->counter = (enum counter)edit->value;
        break;
    case COUNT_OFFSET: rules->count_offset = edit->value; break;
    case NARROW_COUNT: rules->width = (enum counter_width)edit->value; break;
    case OWN_NO_ROUTE_ANSWER: rules->has_own_no_route_answer = true; break;
    case ANY_MOVE_EDIT: break;
    }
}

bool depends_on_arrangement(const struct edit *edit) {
    return edit->kind == USES_STACK || edit->kind == WRONG_COUNTER ||
           (edit->kind == WRONG_KEY && edit->value != TAIL_ALONE);
}
