/* The names of verdicts and findings, which scripts match, and the upkeep of a finding. */
#include "judge/report.h"

void add_line(struct finding *finding, int line) {
    size_t i = 0;
    while (i < MOST_LINES && finding->lines[i] && finding->lines[i] != line) i++;
    if (i < MOST_LINES) finding->lines[i] = line;
}

void release_finding(struct finding *finding) {
    free(finding->example.route);
}

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {[ACCEPTED] = "accepted",
                                        [WRONG_ANSWER] = "wrong_answer",
                                        [RUNTIME_ERROR] = "runtime_error",
                                        [TIME_LIMIT] = "time_limit",
                                        [COMPILE_ERROR] = "compile_error"};
    return names[verdict];
}

static const char *name_skipped_tests(const struct edit *edit) {
    static const char *const diagonals[] = {[AS_HORIZONTAL] = "diagonal-clockwise",
                                            [AS_VERTICAL] = "diagonal-counterclockwise",
                                            [AS_EITHER] = "diagonal"};
    if (edit->skipped_roles == 1 << DIAGONAL) return diagonals[edit->orientations];
    if (edit->skipped_roles == 1 << TAIL) return "head-only";
    bool skips_head = edit->skipped_roles == 1 << HEAD;
    if (!skips_head || edit->moves == 1 << LENGTHWISE) return "no-wall-test";
    return edit->moves == 1 << ROTATION ? "rotation-head" : "tail-only";
}

static const char *topic_of_move(const struct edit *edit) {
    return edit->moves == 1 << ROTATION ? "rotation" : "slide";
}

static const char *name_wrong_cost(const struct edit *edit) {
    bool is_always_free = edit->cost == 0 && edit->orientations == AS_EITHER;
    return is_always_free ? "free-rotation" : "rotation-cost";
}

static const char *name_wrong_reading(enum grid_reading reading) {
    if (reading == NO_WALLS) return "no-walls";
    return reading == INVERTED ? "inverted" : "transposed";
}

static const char *name_no_route_answer(const struct run *shown) {
    bool is_zero = shown && shown->outcome.ending == ANSWERED && shown->outcome.answer == 0;
    return is_zero ? "no-route-zero" : "no-route-answer";
}

static const char *name_of_edit(const struct edit *edit, const struct run *shown) {
    switch (edit->kind) {
    case SKIPS_TESTS: return name_skipped_tests(edit);
    case NEEDS_JUST_ONE: return "or-for-and";
    case TESTS_WRONG_CELL: return "wrong-cell";
    case TESTS_EXTRA_CELL: return "extra-condition";
    case NEVER_MOVES: return edit->moves == 1 << SIDEWAYS ? "no-sideways" : "missing-move";
    case LANDS_WRONG: return "wrong-landing";
    case WRONG_ORIENTATION: return "wrong-orientation";
    case WRONG_COST: return name_wrong_cost(edit);
    case SLIDES_BACK: return "up-or-left";
    case WRONG_GOAL: return edit->goal == HEAD_ON_CORNER ? "vertical-finish" : "wrong-goal";
    case GOAL_SKIPS_WALLS: return "goal-before-walls";
    case WRONG_START: return "wrong-start";
    case WRONG_READING: return name_wrong_reading(edit->reading);
    case WRONG_KEY: return key_collides(edit->key) ? "key-collision" : "visited-orientation";
    case USES_STACK: return "stack";
    case WRONG_COUNTER: return edit->counter == PER_POSE ? "count-per-pose" : "live-length";
    case COUNT_OFFSET: return edit->count_offset == 1 ? "off-by-one" : "count-offset";
    case NARROW_COUNT: return "narrow-integer";
    case OWN_NO_ROUTE_ANSWER: break;
    }
    return name_no_route_answer(shown);
}

static const char *topic_of_edit(const struct edit *edit) {
    switch (edit->kind) {
    case SLIDES_BACK: return "slide";
    case WRONG_GOAL:
    case GOAL_SKIPS_WALLS: return "goal";
    case WRONG_READING: return "walls";
    case WRONG_START:
    case WRONG_KEY:
    case USES_STACK: return "search";
    case WRONG_COUNTER:
    case COUNT_OFFSET: return "count";
    case NARROW_COUNT: return "size";
    case OWN_NO_ROUTE_ANSWER: return "no-route";
    case ANY_MOVE_EDIT: break;
    }
    return edit->kind == WRONG_COST ? "count" : topic_of_move(edit);
}

struct label {
    const char *topic, *name;
};

/* For every kind but WRONG_RULE. A null topic is that of the finding's move. */
static const struct label LABELS[FINDING_KIND_COUNT] = {
    [UNFINISHED_MEMO] = {"search", "unfinished-memo"},
    [LEAVES_GRID] = {NULL, "leaves-grid"},
    [EXTRA_STEP] = {NULL, "wrong-landing"},
    [LEFT_OUT_MOVE] = {NULL, "missing-move"},
    [BROKEN_SNAKE] = {"slide", "wrong-landing"},
    [NOT_POSES] = {"search", "not-poses"},
    [WRONG_MARK] = {"search", "wrong-mark"},
    [DROPS_POSES] = {"search", "missing-move"},
    [TURNS_AWAY] = {"search", "missing-move"},
    [WRONG_TABLE_ENTRY] = {"count", "wrong-entry"},
    [OVERFLOWS] = {"count", "wrong-entry"},
    [STOPS_ELSEWHERE] = {"goal", "wrong-goal"},
    [PASSES_GOAL] = {"goal", "wrong-goal"},
    [WRONG_COUNT] = {"count", "miscounts"},
    [EARLY_RETURN] = {"search", "early-return"},
    [NO_RETURN] = {"no-route", "no-return"},
    [NEVER_TRUE] = {"search", "never-true"},
    [WRITES_GRID] = {"walls", "writes-grid"},
    [ONE_ROW_FOR_ALL] = {"search", "shared-rows"},
    [ONE_ANSWER] = {"goal", "one-answer"},
    [NEVER_MINUS_ONE] = {"no-route", "never-minus-one"},
    [NOT_AN_INTEGER] = {"count", "not-an-integer"},
    [UNREAD_OUTPUT] = {"output", "unread-output"},
    [ONLY_MISCOUNTS] = {"count", "only-miscounts"},
    [MISCOUNTS] = {"count", "miscounts"},
    [ONLY_LARGE] = {"size", "only-large"},
    [ONLY_WALLED_GOAL] = {"goal", "only-walled-goal"},
    [ONLY_WITH_ROTATIONS] = {"rotation", "only-with-rotations"},
    [EVEN_WITHOUT_ROTATIONS] = {"slide", "even-without-rotations"},
    [LEFTOVER_STATE] = {"state", "leftover-state"},
    [UNSTEADY] = {"state", "unsteady"},
    [CRASH] = {"crash", "crash"},
    [CRASH_WHILE_LOADING] = {"crash", "crash-while-loading"},
    [CRASH_WITH_NO_ROUTE] = {"crash", "crash-with-no-route"},
    [EMPTY_QUEUE] = {"no-route", "empty-queue"},
    [FIXED_SIZE] = {"size", "fixed-size"},
    [ENDLESS_RECURSION] = {"endless", "endless-recursion"},
    [TOO_MUCH_MEMORY] = {"crash", "memory"},
    [ENDLESS_LOOP] = {"endless", "endless-loop"},
    [SLOW_GROWTH] = {"slow", "slow-growth"},
    [SLOW_ON_THIS_MAZE] = {"slow", "slow-on-this-maze"},
    [SLOW_IN_ALL] = {"slow", "slow-in-all"},
    [SLOW_TO_LOAD] = {"slow", "slow-to-load"},
};

const char *finding_topic(const struct finding *finding) {
    if (finding->kind == WRONG_RULE) return topic_of_edit(&finding->edit);
    const char *topic = LABELS[finding->kind].topic;
    return topic ? topic : topic_of_move(&finding->edit);
}

const char *finding_name(const struct finding *finding) {
    if (finding->kind == WRONG_RULE) return name_of_edit(&finding->edit, finding->example.run);
    return LABELS[finding->kind].name;
}
