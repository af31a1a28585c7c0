/* Applies an edit to the rules. catalogue.c lists the edits. */
#include "judge/edits.h"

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
            if ((edit->skipped_roles & 1 << role) && tests[role].need != NOTHING)
                tests[role].need = INSIDE;
        break;
    case NEEDS_JUST_ONE:
        rule->needs_just_one = true;
        rule->first_of_two = (uint8_t)edit->role;
        /* Even with "or", a solution keeps within the maze. In the other moves, the two cells are
         * inside or outside together. But EVERY_MOVE has the lengthwise slide too, where a free
         * tail would let the head out. */
        if (edit->moves == EVERY_MOVE)
            tests[EXTRA] = (struct test){.at = tests[HEAD].at, .need = INSIDE};
        break;
    case TESTS_WRONG_CELL:
        tests[EXTRA] = (struct test){.at = edit->at, .need = (uint8_t)edit->need};
        tests[edit->role].need = INSIDE;
        break;
    case TESTS_EXTRA_CELL:
        tests[EXTRA] = (struct test){.at = edit->at, .need = (uint8_t)edit->need};
        break;
    case NEVER_MOVES: rule->is_allowed = false; break;
    case LANDS_WRONG:
        shift(&rule->step, edit->at);
        if (tests_pose) {
            shift(&tests[TAIL].at, edit->at);
            shift(&tests[HEAD].at, edit->at);
        }
        break;
    case WRONG_ORIENTATION:
        rule->turns = true;
        if (tests_pose) shift(&tests[HEAD].at, (struct offset){1, -1});
        break;
    case WRONG_COST: rule->cost = (uint8_t)edit->cost; break;
    default: break; /* the others change no move */
    }
}

static void edit_moves(struct rules *rules, const struct edit *edit) {
    for (size_t vertical = 0; vertical < 2; vertical++)
        for (size_t move = 0; move <= ROTATION; move++)
            if ((edit->orientations & 1U << vertical) && (edit->moves & 1U << move))
                edit_move(&rules->moves[vertical][move], rules->style, edit);
}

void apply_edit(struct rules *rules, const struct edit *edit) {
    switch (edit->kind) {
    case ANY_MOVE_EDIT: edit_moves(rules, edit); break;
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
        rules->uses_stack = true;
        rules->counter = edit->counter;
        break;
    case WRONG_COUNTER: rules->counter = edit->counter; break;
    case COUNT_OFFSET: rules->count_offset = edit->count_offset; break;
    case NARROW_COUNT: rules->width = edit->width; break;
    case OWN_NO_ROUTE_ANSWER: rules->has_own_no_route_answer = true; break;
    }
}

bool depends_on_arrangement(const struct edit *edit) {
    return edit->kind == USES_STACK || edit->kind == WRONG_COUNTER ||
           (edit->kind == WRONG_KEY && edit->key != TAIL_ALONE);
}
