/* The phase that shrinks the failing maze, within budgets that are all counts. */
#include "judge/engine.h"

enum {
    MOST_TRIES = 2000,
    MOST_TRIES_IN_NEW_PROCESSES = 80,
    MOST_CELLS = 1000 * 1000,
    MOST_CRASHES_WHILE_SHRINKING = 18,
    MOST_TIME_OUTS = 6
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
    const struct scratch *scratch = &judge->scratch;
    int most = judge->options.process_each_maze ? MOST_TRIES_IN_NEW_PROCESSES : MOST_TRIES;
    return scratch->asked < most && scratch->shrink.cells < MOST_CELLS &&
           scratch->shrink.cost < MOST_CRASHES_WHILE_SHRINKING;
}

static bool next_smaller(struct judge *judge) {
    struct scratch *scratch = &judge->scratch;
    const struct run *failure = judge->report.failure;
    if (scratch->is_done || !is_worth_shrinking(&judge->report)) return false;
    if (scratch->asked == 0) start_shrinker(&scratch->shrinker, failure->maze);
    snakemaze_maze *maze = has_budget(judge) ? next_candidate(&scratch->shrinker) : NULL;
    /* A loop that is endless shows long before the limit. The last run checks that in full. */
    if (maze)
        return ask(judge, maze, failure->outcome.ending == OUT_OF_TIME ? SHORT_TIME_LIMIT : 0);
    scratch->is_done = true;
    return scratch->shrink.smallest &&
           ask(judge, copy_maze(scratch->shrink.smallest->maze), ALONE | AS_EVIDENCE);
}

static void tell_smaller(struct judge *judge, struct run *run) {
    struct scratch *scratch = &judge->scratch;
    bool still_fails = is_same_failure(run, judge->report.failure);
    if (scratch->is_done) {
        if (still_fails) judge->report.failure = run;
        return;
    }
    scratch->shrink.cells += side_of(run->maze) * side_of(run->maze);
    if (!has_returned(run))
        scratch->shrink.cost +=
            run->outcome.ending == CRASHED ? 1 : MOST_CRASHES_WHILE_SHRINKING / MOST_TIME_OUTS;
    if (still_fails) {
        scratch->shrink.smallest = run;
        keep_candidate(&scratch->shrinker, run->maze);
    } else {
        reject_candidate(&scratch->shrinker);
    }
}

const struct phase shrink_phase = {next_smaller, tell_smaller};
