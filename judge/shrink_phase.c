/* The phase that shrinks the failing maze, within budgets that are all counts. */
#include "judge/phases.h"
#include "judge/shrinker.h"

enum {
    MOST_TRIES = 2000,
    MOST_TRIES_IN_NEW_PROCESSES = 80,
    MOST_CELLS = 1000 * 1000,
};

/* A run that does not return costs a new process, and one that meets a limit costs time too. */
enum { CRASH_COST = 1, LIMIT_COST = 3, MOST_COST = 18 };

struct shrinking {
    struct shrinker shrinker;
    int cells; /* of all the mazes tried */
    int cost;  /* of all the runs */
    const struct run *smallest;
    bool is_confirming; /* the last run: the shrunken maze again, alone */
};

static bool is_same_failure(const struct run *run, const struct run *failure) {
    if (has_passed(run) || run->outcome.ending != failure->outcome.ending) return false;
    return run->outcome.ending != CRASHED || run->outcome.line == failure->outcome.line;
}

static bool is_worth_shrinking(const struct judge *judge) {
    enum { MAX_EXHAUSTED_SIDE = 4 }; /* the list has tried every kind of maze up to here */
    const struct report *report = &judge->report;
    if (!report->has_maze || judge->repeatability != REPEATS) return false;
    int side = side_of(report->failure->maze);
    enum ending ending = report->failure->outcome.ending;
    /* Then the size at which it stops failing would depend on the machine. */
    bool may_be_merely_slow =
        side > MAX_SMALL_SIDE && (ending == OUT_OF_TIME || ending == OUT_OF_MEMORY);
    return side > MAX_EXHAUSTED_SIDE && !may_be_merely_slow;
}

static bool has_budget(const struct judge *judge) {
    const struct shrinking *state = judge->phase_state;
    int most = judge->options.process_each_maze ? MOST_TRIES_IN_NEW_PROCESSES : MOST_TRIES;
    return judge->requests_in_phase < most && state->cells < MOST_CELLS && state->cost < MOST_COST;
}

static bool next_smaller(struct judge *judge) {
    struct shrinking *state = judge->phase_state;
    const struct run *failure = judge->report.failure;
    if (state->is_confirming || !is_worth_shrinking(judge)) return false;
    if (judge->requests_in_phase == 0) start_shrinker(&state->shrinker, failure->maze);
    snakemaze_maze *maze = has_budget(judge) ? next_candidate(&state->shrinker) : NULL;
    /* A loop that is endless shows long before the limit. The last run checks that in full. */
    if (maze)
        return ask(judge, maze, failure->outcome.ending == OUT_OF_TIME ? SHORT_TIME_LIMIT : 0);
    state->is_confirming = true;
    if (!state->smallest) return false;
    return ask(judge, copy_maze(state->smallest->maze), ALONE | AS_EVIDENCE);
}

static void tell_smaller(struct judge *judge, struct run *run) {
    struct shrinking *state = judge->phase_state;
    bool still_fails = is_same_failure(run, judge->report.failure);
    if (state->is_confirming) {
        if (still_fails) show_failure(judge, run);
        return;
    }
    state->cells += side_of(run->maze) * side_of(run->maze);
    if (!has_returned(run)) state->cost += run->outcome.ending == CRASHED ? CRASH_COST : LIMIT_COST;
    if (still_fails) {
        state->smallest = run;
        keep_candidate(&state->shrinker, run->maze);
    } else {
        reject_candidate(&state->shrinker);
    }
}

const struct phase shrink_phase = {
    .next = next_smaller,
    .tell = tell_smaller,
    .state_size = sizeof(struct shrinking),
};
