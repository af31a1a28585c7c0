#include "judge/report.h"

void add_line(struct finding *finding, int line) {
    size_t i = 0;
    while (i < MOST_LINES && finding->lines[i] && finding->lines[i] != line) i++;
    if (i < MOST_LINES) finding->lines[i] = line;
}

void release_finding(struct finding *finding) {
    free(finding->example.route);
}

/* Scripts match these. */
struct label {
    const char *topic, *name;
};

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
    if (edit->skipped_roles != 1 << HEAD || edit->moves == 1 << LENGTHWISE) return "no-wall-test";
    return edit->moves == 1 << ROTATION ? "rotation-head" : "tail-only";
}

static const char *topic_of_move(const struct edit *edit) {
    return edit->moves == 1 << ROTATION ? "rotation" : "slide";
}

static struct label label_edit(const struct edit *edit, const struct run *shown) {
    const char *move = topic_of_move(edit);
    switch (edit->kind) {
    case SKIPS_TESTS: return (struct label){move, name_skipped_tests(edit)};
    case NEEDS_JUST_ONE: return (struct label){move, "or-for-and"};
    case TESTS_WRONG_CELL: return (struct label){move, "wrong-cell"};
    case TESTS_EXTRA_CELL: return (struct label){move, "extra-condition"};
    case NEVER_MOVES:
        return (struct label){move, edit->moves == 1 << SIDEWAYS ? "no-sideways" : "missing-move"};
    case LANDS_WRONG: return (struct label){move, "wrong-landing"};
    case WRONG_ORIENTATION: return (struct label){move, "wrong-orientation"};
    case WRONG_COST:
        return (struct label){"count", edit->cost == 0 && edit->orientations == AS_EITHER
                                           ? "free-rotation"
                                           : "rotation-cost"};
    case SLIDES_BACK: return (struct label){"slide", "up-or-left"};
    case WRONG_GOAL:
        return (struct label){"goal",
                              edit->goal == HEAD_ON_CORNER ? "vertical-finish" : "wrong-goal"};
    case GOAL_SKIPS_WALLS: return (struct label){"goal", "goal-before-walls"};
    case WRONG_START: return (struct label){"search", "wrong-start"};
    case WRONG_READING:
        return (struct label){"walls", edit->reading == NO_WALLS   ? "no-walls"
                                       : edit->reading == INVERTED ? "inverted"
                                                                   : "transposed"};
    case WRONG_KEY:
        return (struct label){"search",
                              key_collides(edit->key) ? "key-collision" : "visited-orientation"};
    case USES_STACK: return (struct label){"search", "stack"};
    case WRONG_COUNTER:
        return (struct label){"count",
                              edit->counter == PER_POSE ? "count-per-pose" : "live-length"};
    case COUNT_OFFSET:
        return (struct label){"count", edit->count_offset == 1 ? "off-by-one" : "count-offset"};
    case NARROW_COUNT: return (struct label){"size", "narrow-integer"};
    case OWN_NO_ROUTE_ANSWER: break;
    }
    bool is_zero = shown && shown->outcome.ending == ANSWERED && shown->outcome.answer == 0;
    return (struct label){"no-route", is_zero ? "no-route-zero" : "no-route-answer"};
}

static struct label label_finding(const struct finding *finding) {
    static const struct label labels[FINDING_KIND_COUNT] = {
        [UNFINISHED_MEMO] = {"search", "unfinished-memo"},
        [LEAVES_GRID] = {NULL, "leaves-grid"},
        [EXTRA_STEP] = {NULL, "wrong-landing"},
        [LEFT_OUT_MOVE] = {NULL, "missing-move"},
        [BROKEN_SNAKE] = {"slide", "wrong-landing"},
        [NOT_POSES] = {"search", "not-poses"},
        [WRONG_MARK] = {"search", "wrong-mark"},
        [DROPS_POSES] = {"search", "missing-move"},
        [TURNS_AWAY] = {"search", "missing-move"},
        [WRONG_ENTRY] = {"count", "wrong-entry"},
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
    if (finding->kind == WRONG_RULE) return label_edit(&finding->edit, finding->example.run);
    struct label label = labels[finding->kind];
    if (!label.topic) label.topic = topic_of_move(&finding->edit);
    return label;
}

const char *finding_topic(const struct finding *finding) {
    return label_finding(finding).topic;
}

const char *finding_name(const struct finding *finding) {
    return label_finding(finding).name;
}
