/* Drives the phases, keeps the runs, and holds the whole to its budget. */
#include "base/text.h"
#include "judge/engine.h"

static const struct phase *const GIVEN_PHASES[] = {&given_phase, NULL};

static const struct phase *const PHASES[] = {
    &first_failure_phase, /* the list of cases, until one fails */
    &unseen_phase,        /* if none does, some that are on no list */
    &pace_phase,          /* if they pass too: how does the time grow? */
    &alone_phase,         /* does it fail in a process of its own? */
    &pair_phase,          /* if not: after which other maze does it? */
    &replay_phase,        /* or at least after the same mazes? */
    &sample_phase,        /* if so, some mazes in a process each, for the score */
    &shrink_phase,        /* a smaller maze that fails in the same way */
    &growth_phase,        /* after a time-out: how does the time grow? */
    &survey_phase,        /* the rest of the list, as evidence and for the score */
    &unseen_phase,        /* or else now, to check that score */
    &steadiness_phase,    /* does it give the same answers again? */
    &theory_phase,        /* rules that predict them, and mazes that put those to the test */
    &example_phase,       /* a small maze that shows the mistake */
    NULL,
};

/* The whole run may take as long as this many mazes at the limit, and no less than by default. */
static const double MAZES_IN_ALL = 40, THOROUGH_FACTOR = 5;

static double waiting_limit(double cpu_seconds) {
    return 3 * cpu_seconds + 1;
}

static void start_phase(struct judge *judge, const struct phase *const *phase) {
    judge->phase = phase;
    judge->requests_in_phase = 0;
    free(judge->phase_state);
    judge->phase_state = *phase ? allocate((*phase)->state_size, 1) : NULL;
}

struct judge *judge_new(const struct judge_options *options) {
    struct judge *judge = allocate(1, sizeof *judge);
    judge->search = new_search();
    judge->options = *options;
    fill_catalogue(&judge->catalogue);
    judge->cases = (struct cases){
        .list = options->list, .catalogue = &judge->catalogue, .search = judge->search};
    double seconds = judge->report.maze_seconds = options->maze_seconds;
    if (seconds < DEFAULT_MAZE_SECONDS) seconds = DEFAULT_MAZE_SECONDS;
    bool is_long = options->list == THOROUGH_LIST;
    judge->report.total_seconds = seconds * MAZES_IN_ALL * (is_long ? THOROUGH_FACTOR : 1);
    start_phase(judge, options->given_count ? GIVEN_PHASES : PHASES);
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
    release_finding(&judge->report.inferences[0]);
    free_run(judge->asked);
    free(judge->phase_state);
    free(judge->search);
    free(judge);
}

bool ask(struct judge *judge, snakemaze_maze *maze, unsigned flags) {
    struct report *report = &judge->report;
    double seconds = report->maze_seconds / (flags & SHORT_TIME_LIMIT ? 10 : 1);
    /* No maze starts unless it could run to its limits within the whole run's. */
    report->was_cut_short |=
        judge->seconds_spent + seconds + waiting_limit(seconds) > report->total_seconds;
    if (report->was_cut_short) {
        snakemaze_maze_free(maze);
        return false;
    }
    judge->asked = allocate(1, sizeof *judge->asked);
    *judge->asked = (struct run){maze, right_answer(maze), .is_evidence = flags & AS_EVIDENCE};
    judge->requests_in_phase++;
    bool is_new = flags & IN_NEW_PROCESS || judge->options.process_each_maze || !judge->last_run ||
                  !has_returned(judge->last_run) ||
                  judge->request.wants_output != ((flags & WITH_OUTPUT) != 0);
    judge->runs_in_process = is_new ? 1 : judge->runs_in_process + 1;
    judge->request =
        (struct request){maze, is_new, flags & WITH_OUTPUT, seconds, waiting_limit(seconds)};
    return true;
}

void show_failure(struct judge *judge, const struct run *run) {
    if (!judge->first_failure) judge->first_failure = run;
    judge->report.failure = run;
}

bool judge_next(struct judge *judge, struct request *request) {
    while (!judge->asked && *judge->phase)
        if (!(*judge->phase)->next(judge)) start_phase(judge, judge->phase + 1);
    *request = judge->request;
    return judge->asked != NULL;
}

void judge_tell(struct judge *judge, const struct outcome *outcome) {
    struct run *run = judge->asked;
    judge->asked = NULL;
    run->outcome = *outcome;
    if (outcome->output) run->outcome.output = copy_of(outcome->output);
    run->earlier = judge->last_run;
    if (judge->last_run) judge->last_run->later = run;
    if (!judge->first_run) judge->first_run = run;
    judge->last_run = run;
    judge->seconds_spent += outcome->seconds;
    judge->report.has_picked_answer |= outcome->is_picked;
    (*judge->phase)->tell(judge, run);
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
    if (!judge->is_concluded) {
        judge->is_concluded = true;
        count_evidence(judge);
        add_fact_findings(judge);
        illustrate(judge);
        report->verdict = verdict_of(report);
        report->score = report->verdict == ACCEPTED ? full_score() : choose_score(judge);
    }
    return report;
}

bool judge_is_passing(const struct judge *judge) {
    return !judge->report.failure;
}

int judge_progress(const struct judge *judge) {
    return cases_progress(&judge->cases);
}
