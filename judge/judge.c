/* Drives the phases, keeps the runs, and concludes the report. */
#include "base/text.h"
#include "judge/conclusions.h"
#include "judge/evidence.h"
#include "judge/phases.h"

static const struct phase *const GIVEN_PHASES[] = {&given_phase, NULL};

static const struct phase *const PHASES[] = {
    &first_failure_phase,        /* the list of cases, until one fails */
    &unseen_after_passing_phase, /* if none does, some that are on no list */
    &pace_phase,                 /* if they pass too: how does the time grow? */
    &alone_phase,                /* does it fail in a process of its own? */
    &pair_phase,                 /* if not: after which other maze does it? */
    &replay_phase,               /* or at least after the same mazes? */
    &sample_phase,               /* if so, some mazes in a process each, for the score */
    &shrink_phase,               /* a smaller maze that fails in the same way */
    &growth_phase,               /* after a time-out: how does the time grow? */
    &survey_phase,               /* the rest of the list, as evidence and for the score */
    &unseen_after_failing_phase, /* mazes that are on no list, to check that score */
    &steadiness_phase,           /* does it give the same answers again? */
    &theory_phase,               /* rules that predict them, and mazes that could refute those */
    &example_phase,              /* a small maze that shows the mistake */
    NULL,
};

/* The whole run gets `mazes_in_all` times the limit for one maze. A limit below the default does
 * not shorten it, since the list is just as long. */
static double total_seconds_for(const struct judge_options *options) {
    const double mazes_in_all = 40, thorough_factor = 5;
    double each = options->maze_seconds;
    if (each < DEFAULT_MAZE_SECONDS) each = DEFAULT_MAZE_SECONDS;
    double total = each * mazes_in_all;
    return options->list == THOROUGH_LIST ? total * thorough_factor : total;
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
    judge->report.maze_seconds = options->maze_seconds;
    judge->report.total_seconds = total_seconds_for(options);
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
    struct run *run = judge->first_run;
    while (run) {
        struct run *later = run->later;
        free_run(run);
        run = later;
    }
    release_finding(&judge->report.inferences[0]);
    free_run(judge->asked);
    free(judge->phase_state);
    free(judge->search);
    free(judge);
}

bool judge_next(struct judge *judge, struct request *request) {
    while (!judge->asked && *judge->phase) {
        bool has_asked = (*judge->phase)->next(judge);
        if (!has_asked) start_phase(judge, judge->phase + 1);
    }
    *request = judge->request;
    return judge->asked != NULL;
}

static void append_run(struct judge *judge, struct run *run) {
    run->earlier = judge->last_run;
    if (judge->last_run) judge->last_run->later = run;
    if (!judge->first_run) judge->first_run = run;
    judge->last_run = run;
}

void judge_tell(struct judge *judge, const struct outcome *outcome) {
    struct run *run = judge->asked;
    judge->asked = NULL;
    run->outcome = *outcome;
    if (outcome->output) run->outcome.output = copy_of(outcome->output);
    append_run(judge, run);
    judge->seconds_spent += outcome->seconds;
    if (outcome->is_picked) judge->report.has_picked_answer = true;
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
    if (judge->is_concluded) return report;
    judge->is_concluded = true;
    count_evidence(report, judge->first_run);
    add_findings_from_runs(judge);
    illustrate(judge);
    report->verdict = verdict_of(report);
    report->score = choose_score(judge);
    return report;
}

bool judge_is_passing(const struct judge *judge) {
    return !judge->report.failure;
}

int judge_progress(const struct judge *judge) {
    return cases_progress(&judge->cases);
}
