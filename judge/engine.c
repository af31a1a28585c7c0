/* What the phases call: to ask for a run within the budget, and to note what came of it. */
#include "judge/engine.h"

static const double SHORT_TIME_DIVISOR = 10;

/* A busy machine can keep a solution waiting, so this is far above the limit on CPU time. */
static double waiting_limit(double cpu_seconds) {
    return 3 * cpu_seconds + 1;
}

static double cpu_limit(const struct judge *judge, unsigned flags) {
    double seconds = judge->report.maze_seconds;
    return flags & SHORT_TIME_LIMIT ? seconds / SHORT_TIME_DIVISOR : seconds;
}

/* Cuts the whole run short, unless one more maze could run to its limits within it. */
static void check_time(struct judge *judge, unsigned flags) {
    double seconds = cpu_limit(judge, flags);
    double at_worst = judge->seconds_spent + seconds + waiting_limit(seconds);
    if (at_worst > judge->report.total_seconds) judge->report.was_cut_short = true;
}

static bool can_reuse_process(const struct judge *judge, bool wants_output) {
    if (judge->options.process_each_maze) return false;
    bool is_alive = judge->last_run && has_returned(judge->last_run);
    return is_alive && judge->request.wants_output == wants_output;
}

bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags) {
    check_time(judge, flags);
    if (judge->report.was_cut_short) {
        snakemaze_maze_free(maze);
        return false;
    }

    double seconds = cpu_limit(judge, flags);
    bool wants_output = flags & WITH_OUTPUT;
    bool needs_new_process = (flags & IN_NEW_PROCESS) || !can_reuse_process(judge, wants_output);
    judge->request = (struct request){
        .maze = maze,
        .needs_new_process = needs_new_process,
        .wants_output = wants_output,
        .cpu_seconds = seconds,
        .waiting_seconds = waiting_limit(seconds),
    };
    judge->asked = allocate(1, sizeof *judge->asked);
    *judge->asked = (struct run){
        .maze = maze,
        .expected = right_answer(maze),
        .is_evidence = flags & AS_EVIDENCE,
    };
    judge->requests_in_phase++;
    judge->runs_in_process = needs_new_process ? 1 : judge->runs_in_process + 1;
    return true;
}

bool ask_for_points(struct judge *judge, struct points *points, snakemaze_maze *maze,
                    unsigned flags) {
    int expected = right_answer(maze);
    bool is_admitted = admit_case(points, maze, expected);
    if (is_admitted) {
        check_time(judge, flags);
        if (!judge->report.was_cut_short) return ask(judge, maze, flags);
        count_as_failed(points, maze, expected);
    }
    snakemaze_maze_free(maze);
    return false;
}

void show_failure(struct judge *judge, const struct run *run) {
    if (!judge->first_failure) judge->first_failure = run;
    judge->report.failure = run;
}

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
