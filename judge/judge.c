/* Drives the phases, keeps the runs, and holds the whole to its budget. */
#include "judge/engine.h"

#include <stdlib.h>

static const struct phase *const GIVEN_PHASES[] = {&given_phase, NULL};

static const struct phase *const PHASES[] = {
    &first_failure_phase, /* the list of cases, until one fails */
    &alone_phase,         /* does it fail in a process of its own? */
    &pair_phase,          /* if not: after which other maze does it? */
    &replay_phase,        /* or at least after the same mazes? */
    &shrink_phase,        /* a smaller maze that fails in the same way */
    &growth_phase,        /* after a time-out: how does the time grow? */
    &survey_phase,        /* the rest of the list, as evidence and for the score */
    &steadiness_phase,    /* does it give the same answers again? */
    &theory_phase,        /* rules that predict them, and mazes that put those to the test */
    &example_phase,       /* the smallest maze for each mistake */
    NULL,
};

/* The whole run may take as long as this many mazes at the limit, and no less than by default. */
static const double MAZES_IN_ALL = 40, THOROUGH_FACTOR = 5;

static double waiting_limit(double cpu_seconds) {
    return 3 * cpu_seconds + 1;
}

struct judge *judge_new(const struct judge_options *options) {
    struct judge *judge = calloc(1, sizeof *judge);
    if (judge) judge->search = new_search();
    if (!judge || !judge->search) {
        free(judge);
        return NULL;
    }
    judge->options = *options;
    fill_catalogue(&judge->catalogue);
    judge->cases = (struct cases){
        .list = options->list, .catalogue = &judge->catalogue, .search = judge->search};
    double seconds = judge->report.maze_seconds = options->maze_seconds;
    if (seconds < DEFAULT_MAZE_SECONDS) seconds = DEFAULT_MAZE_SECONDS;
    bool is_long = options->list == THOROUGH_LIST;
    judge->report.total_seconds = seconds * MAZES_IN_ALL * (is_long ? THOROUGH_FACTOR : 1);
    return judge;
}

static void free_run(struct run *run) {
    if (!run) return;
    snakemaze_maze_free(run->maze);
    free((void *)run->outcome.output);
    free(run);
}

void judge_free(struct judge *judge) {
    if (!judge) return;
    for (struct run *run = judge->first_run, *later = NULL; run; run = later) {
        later = run->later;
        free_run(run);
    }
    for (size_t i = 0; i < MAX_FINDINGS; i++) free(judge->report.findings[i].example.route);
    free_run(judge->asked);
    free(judge->search);
    free(judge);
}

bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags) {
    struct report *report = &judge->report;
    double seconds = report->maze_seconds / (flags & SHORT_TIME_LIMIT ? 10 : 1);
    struct run *run = calloc(1, sizeof *run);
    judge->is_out_of_memory |= !run || !maze || !find_answer(maze, &run->expected);
    /* No maze starts unless it could run to its limits within the whole run's. */
    report->was_cut_short |=
        judge->seconds_spent + seconds + waiting_limit(seconds) > report->total_seconds;
    if (!run || judge->is_out_of_memory || report->was_cut_short) {
        snakemaze_maze_free(maze);
        free(run);
        return false;
    }
    run->maze = maze;
    run->is_evidence = flags & AS_EVIDENCE;
    judge->asked = run;
    judge->scratch.asked++;
    bool is_new = flags & IN_NEW_PROCESS || judge->options.process_each_maze || !judge->last_run ||
                  !has_returned(judge->last_run) ||
                  judge->request.wants_output != ((flags & WITH_OUTPUT) != 0);
    judge->runs_in_process = is_new ? 1 : judge->runs_in_process + 1;
    judge->request =
        (struct request){maze, is_new, flags & WITH_OUTPUT, seconds, waiting_limit(seconds)};
    return true;
}

static const struct phase *current_phase(const struct judge *judge) {
    return (judge->options.given_count ? GIVEN_PHASES : PHASES)[judge->phase];
}

bool judge_next(struct judge *judge, struct request *request) {
    while (!judge->asked && !judge->is_out_of_memory && current_phase(judge)) {
        if (current_phase(judge)->next(judge)) break;
        judge->is_out_of_memory |=
            judge->cases.is_out_of_memory || judge->scratch.shrinker.is_out_of_memory;
        judge->phase++;
        judge->scratch = (struct scratch){0};
    }
    *request = judge->request;
    return judge->asked != NULL;
}

void judge_tell(struct judge *judge, const struct outcome *outcome) {
    struct run *run = judge->asked;
    judge->asked = NULL;
    run->outcome = *outcome;
    if (outcome->output) {
        size_t size = strlen(outcome->output) + 1;
        char *copy = malloc(size);
        run->outcome.output = copy ? memcpy(copy, outcome->output, size) : NULL;
        judge->is_out_of_memory |= !copy;
    }
    run->earlier = judge->last_run;
    *(run->earlier ? &run->earlier->later : &judge->first_run) = judge->last_run = run;
    judge->seconds_spent += outcome->seconds;
    current_phase(judge)->tell(judge, run);
}

static enum verdict verdict_of(const struct report *report) {
    if (!report->failure) return report->was_cut_short ? TIME_LIMIT : ACCEPTED;
    switch (report->failure->outcome.ending) {
    case CRASHED:
    case OUT_OF_MEMORY: return RUNTIME_ERROR;
    case OUT_OF_TIME: return TIME_LIMIT;
    case DID_NOT_COMPILE: return COMPILE_ERROR;
    default: return WRONG_ANSWER;
    }
}

const struct report *judge_report(struct judge *judge) {
    struct report *report = &judge->report;
    if (!judge->is_concluded && !judge->is_out_of_memory) {
        judge->is_concluded = true;
        count_evidence(judge);
        add_fact_findings(judge);
        illustrate(judge);
        report->verdict = verdict_of(report);
        report->score = report->verdict == ACCEPTED ? 100 : total_points(&judge->points);
    }
    return judge->is_out_of_memory ? NULL : report;
}

bool judge_is_passing(const struct judge *judge) {
    return !judge->report.failure;
}

int judge_progress(const struct judge *judge) {
    return cases_progress(&judge->cases);
}
