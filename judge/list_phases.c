/* The phases that run a list of mazes. */
#include "judge/phases.h"

/* ---- The user's own mazes ---- */

static bool next_given(struct judge *judge) {
    size_t index = (size_t)judge->requests_in_phase;
    if (index == judge->options.given_count) return false;
    bool failed_to_start = judge->report.failure && !judge->report.has_maze;
    if (failed_to_start) return false;
    return ask(judge, copy_maze(judge->options.given[index]), WITH_OUTPUT);
}

static void tell_given(struct judge *judge, struct run *run) {
    judge->report.given = judge->first_run;
    note_result(judge, run);
}

const struct phase given_phase = {.next = next_given, .tell = tell_given};

/* ---- The list of cases ---- */

struct listing {
    const struct run *retry; /* it ran out of memory among other mazes */
    bool has_crashed_with_route;
};

/* The next maze, to be freed. Null at the end. */
static snakemaze_maze *take_listed(struct judge *judge) {
    struct listing *listing = judge->phase_state;
    const struct run *retry = listing->retry;
    listing->retry = NULL;
    return retry ? copy_maze(retry->maze) : next_case(&judge->cases);
}

/* Once the time is used up, this goes on to the end of the list, and counts each maze as failed. */
static bool next_listed(struct judge *judge) {
    for (snakemaze_maze *maze = take_listed(judge); maze; maze = take_listed(judge)) {
        bool is_asked = ask_for_points(judge, &judge->points, maze, AS_EVIDENCE);
        if (is_asked) return true;
    }
    return false;
}

static void tell_listed(struct judge *judge, struct run *run) {
    struct listing *listing = judge->phase_state;
    /* Leaks are no fault, so memory that runs out gets one more try in a new process. */
    bool may_be_leaks = run->outcome.ending == OUT_OF_MEMORY && judge->runs_in_process > 1;
    listing->retry = may_be_leaks ? run : NULL;
    run->is_evidence = !may_be_leaks;
    if (may_be_leaks) return;
    count_run(&judge->points, run);
    note_result(judge, run);
}

static bool next_until_failure(struct judge *judge) {
    if (judge->report.failure) return false;
    return next_listed(judge);
}

const struct phase first_failure_phase = {
    .next = next_until_failure,
    .tell = tell_listed,
    .state_size = sizeof(struct listing),
};

static bool is_survey_useful(const struct judge *judge) {
    const struct listing *listing = judge->phase_state;
    if (!judge->report.has_maze) return false;
    /* Of crashes, the survey can tell only that they come on no maze with a route. */
    bool may_crash_only_with_no_route = fails_steadily_by(judge, CRASHED) &&
                                        judge->report.failure->expected < 0 &&
                                        !listing->has_crashed_with_route;
    bool helps_explain = has_steady_wrong_answer(judge) || may_crash_only_with_no_route;
    bool helps_score = judge->options.wants_score && judge->repeatability != NEEDS_STATE;
    return helps_explain || helps_score;
}

static bool next_in_survey(struct judge *judge) {
    struct listing *listing = judge->phase_state;
    const struct run *last = judge->last_run;
    if (last && last->outcome.ending == CRASHED && last->expected >= 0)
        listing->has_crashed_with_route = true;
    if (!is_survey_useful(judge)) return false;
    return next_listed(judge);
}

const struct phase survey_phase = {
    .next = next_in_survey,
    .tell = tell_listed,
    .state_size = sizeof(struct listing),
};
