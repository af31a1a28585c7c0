/* The phases that run a list of mazes. */
#include "judge/engine.h"

void note_result(struct judge *judge, const struct run *run) {
    struct report *report = &judge->report;
    if (report->failure) return;
    if (has_passed(run)) {
        report->passed++;
        if (run->outcome.cpu_seconds > longest_time(report)) report->slowest = run;
        return;
    }
    show_failure(judge, run);
    bool never_started = run->outcome.while_loading && run == judge->first_run;
    report->has_maze = !never_started && run->outcome.ending != DID_NOT_COMPILE;
}

/* ---- The user's own mazes ---- */

static bool next_given(struct judge *judge) {
    size_t index = (size_t)judge->requests_in_phase;
    if (index == judge->options.given_count) return false;
    if (judge->report.failure && !judge->report.has_maze) return false;
    return ask(judge, copy_maze(judge->options.given[index]), WITH_OUTPUT);
}

static void tell_given(struct judge *judge, struct run *run) {
    judge->report.given = judge->first_run;
    note_result(judge, run);
}

const struct phase given_phase = {next_given, tell_given};

/* ---- The list of cases ---- */

struct listing {
    const struct run *retry; /* it ran out of memory among other mazes */
    bool has_crashed_with_route;
};

/* Once the time is used up, this only counts the rest as failed. */
static bool next_listed(struct judge *judge) {
    const struct listing *listing = judge->phase_state;
    if (listing->retry) return ask(judge, copy_maze(listing->retry->maze), AS_EVIDENCE);
    for (snakemaze_maze *maze = NULL; (maze = next_case(&judge->cases));) {
        int expected = right_answer(maze);
        if (judge->report.was_cut_short) {
            count_as_failed(&judge->points, maze, expected);
        } else if (admit_case(&judge->points, maze, expected)) {
            if (ask(judge, maze, AS_EVIDENCE)) return true;
            continue;
        }
        snakemaze_maze_free(maze);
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
    return !judge->report.failure && next_listed(judge);
}

const struct phase first_failure_phase = {next_until_failure, tell_listed, sizeof(struct listing)};

static bool next_in_survey(struct judge *judge) {
    struct listing *listing = judge->phase_state;
    /* Of crashes, the survey can tell only that they come on no maze with a route. */
    const struct run *last = judge->last_run;
    listing->has_crashed_with_route |=
        last && last->outcome.ending == CRASHED && last->expected >= 0;
    bool may_crash_only_with_no_route = fails_alone_by(judge, CRASHED) &&
                                        judge->report.failure->expected < 0 &&
                                        !listing->has_crashed_with_route;
    bool helps_explain = answers_wrongly(judge) || may_crash_only_with_no_route;
    bool helps_score = judge->options.wants_score && !judge->is_state_proven;
    return judge->report.has_maze && (helps_explain || helps_score) && next_listed(judge);
}

const struct phase survey_phase = {next_in_survey, tell_listed, sizeof(struct listing)};

/* ---- Some of them again ---- */

struct repeats {
    const struct run *original; /* the run being repeated */
};

static bool next_repeat(struct judge *judge) {
    enum { REPEATS = 24 };
    struct repeats *repeats = judge->phase_state;
    int count = judge->requests_in_phase;
    if (!answers_wrongly(judge) || judge->is_unsteady || count == REPEATS) return false;
    const struct run *run = repeats->original ? repeats->original : judge->first_run;
    /* Ever longer strides, to sample a list of any length. */
    for (int skipped = 0; run && skipped < count * count; skipped++) run = run->later;
    while (run && !has_returned(run)) run = run->later;
    repeats->original = run;
    return run && ask(judge, copy_maze(run->maze), 0);
}

static void tell_repeat(struct judge *judge, struct run *run) {
    const struct repeats *repeats = judge->phase_state;
    const struct outcome *outcome = &run->outcome;
    /* What else a program prints, such as its time, may well differ. */
    bool is_unread = judge->options.process_each_maze &&
                     (outcome->ending == GAVE_NON_INTEGER || outcome->is_picked_in_doubt);
    judge->is_unsteady =
        has_returned(run) && !is_unread && !is_same_outcome(outcome, &repeats->original->outcome);
}

const struct phase steadiness_phase = {next_repeat, tell_repeat, sizeof(struct repeats)};
