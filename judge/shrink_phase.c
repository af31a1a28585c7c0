/* The phase that shrinks the failing maze, within budgets that are all counts. */
#include "judge/engine.h"
#include "judge/shrinker.h"

enum {
    MOST_TRIES = 2000,
    MOST_TRIES_IN_NEW_PROCESSES = 80,
    MOST_CELLS = 1000 * 1000,
    MOST_CRASHES_WHILE_SHRINKING = 18,
    MOST_TIME_OUTS = 6
};

struct shrinking {
    struct shrinker shrinker;
    int cells, cost; /* so far; the cost is in crashes, and a time-out counts as several */
    const struct run *smallest;
    bool is_confirming; /* the last run: the shrunken maze again, alone */
};

static bool is_same_failure(const struct run *a, const struct run *b) {
    return !has_passed(a) && a->outcome.ending == b->outcome.ending &&
           (a->outcome.ending != CRASHED || a->outcome.line == b->outcome.line);
}

/* Smaller mazes than 5x5 have all been tried. And on a large maze, a time-out may be mere slowness,
 * where the size at which it stops would depend on the machine. */
static bool is_worth_shrinking(const struct report *report) {
    if (!report->has_maze || report->passes_alone) return false;
    int side = side_of(report->failure->maze);
    enum ending ending = report->failure->outcome.ending;
    return side > 4 &&
           (side <= MAX_SMALL_SIDE || (ending != OUT_OF_TIME && ending != OUT_OF_MEMORY));
}

static bool has_budget(const struct judge *judge) {
    const struct shrinking *state = judge->phase_state;
    int most = judge->options.process_each_maze ? MOST_TRIES_IN_NEW_PROCESSES : MOST_TRIES;
    return judge->requests_in_phase < most && state->cells < MOST_CELLS &&
           state->cost < MOST_CRASHES_WHILE_SHRINKING;
}

static bool next_smaller(struct judge *judge) {
    struct shrinking *state = judge->phase_state;
    const struct run *failure = judge->report.failure;
    if (state->is_confirming || !is_worth_shrinking(&judge->report)) return false;
    if (judge->requests_in_phase == 0) start_shrinker(&state->shrinker, failure->maze);
    snakemaze_maze *maze = has_budget(judge) ? next_candidate(&state->shrinker) : NULL;
    /* A loop that is endless shows long before the limit. The last run checks that in full. */
    if (maze)
        return ask(judge, maze, failure->outcome.ending == OUT_OF_TIME ? SHORT_TIME_LIMIT : 0);
    state->is_confirming = true;
    return state->smallest && ask(judge, copy_maze(state->smallest->maze), ALONE | AS_EVIDENCE);
}

static void tell_smaller(struct judge *judge, struct run *run) {
    struct shrinking *state = judge->phase_state;
    bool still_fails = is_same_failure(run, judge->report.failure);
    if (state->is_confirming) {
        if (still_fails) show_failure(judge, run);
        return;
    }
    state->cells += side_of(run->maze) * side_of(run->maze);
    if (!has_returned(run))
        state->cost +=
            run->outcome.ending == CRASHED ? 1 : MOST_CRASHES_WHILE_SHRINKING / MOST_TIME_OUTS;
    if (still_fails) {
        state->smallest = run;
        keep_candidate(&state->shrinker, run->maze);
    } else {
        reject_candidate(&state->shrinker);
    }
}

const struct phase shrink_phase = {next_smaller, tell_smaller, sizeof(struct shrinking)};
