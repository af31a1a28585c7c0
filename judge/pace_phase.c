/* After every maze is passed, the phase that sees whether the time grows faster than the cells.
 *
 * A busy machine, a compiler at work or a collection of garbage can only add time, so each size
 * counts by the least of several runs. Caches and hash tables slow a right search too as it grows,
 * so only a wide margin means anything. */
#include "judge/phases.h"
#include "judge/shapes.h"

/* Each has four times the cells of the one before. A time like n^3 grows eightfold. */
static const int SIDES[] = {MAX_JUDGED_SIDE / 4, MAX_JUDGED_SIDE / 2, MAX_JUDGED_SIDE};
static const double TELLING_STEP = 5.5;  /* the factor from one size to the next */
static const double TELLING_IN_ALL = 40; /* and from the first to the last */
static const double SHORTEST_TELLING_SECONDS = 0.02;
enum { SIZES = COUNT_OF(SIDES), ROUNDS = 3 };

struct pace {
    double least[SIZES]; /* seconds */
    int round, size;     /* of the next run */
    bool is_over;
};

static bool grows_steeply(const double seconds[SIZES]) {
    double small = seconds[0];
    double medium = seconds[1];
    double large = seconds[2];
    bool is_measurable = small > 0 && large >= SHORTEST_TELLING_SECONDS;
    bool grows_at_each_step = medium >= TELLING_STEP * small && large >= TELLING_STEP * medium;
    return is_measurable && grows_at_each_step && large >= TELLING_IN_ALL * small;
}

static bool next_timed(struct judge *judge) {
    struct report *report = &judge->report;
    const struct pace *pace = judge->phase_state;
    bool is_accepted = !report->failure && !report->was_cut_short;
    if (!judge->options.wants_growth || !is_accepted || pace->is_over) return false;
    if (longest_time(report) < SHORTEST_TELLING_SECONDS) return false;
    /* Some solutions stop at once on a walled goal, and others only then look at every pose. */
    bool has_route = goal_is_free(report->slowest->maze);
    bool is_asked = ask(judge, open_maze(SIDES[pace->size], has_route), 0);
    report->was_cut_short = false; /* to have no time left for these is no fault */
    return is_asked;
}

static void end_round(struct pace *pace, struct report *report) {
    pace->size = 0;
    pace->round++;
    bool is_steep = grows_steeply(pace->least);
    pace->is_over = !is_steep || pace->round == ROUNDS;
    if (!is_steep || pace->round < ROUNDS) return;
    for (size_t i = 0; i < SIZES; i++)
        report->timings[report->timing_count++] =
            (struct timing){.side = SIDES[i], .seconds = pace->least[i]};
}

static void note_wrong_answer(struct judge *judge, struct run *run) {
    run->is_evidence = true;
    count_run(judge->unseen == UNSEEN_NOT_RUN ? &judge->points : &judge->unseen_points, run);
    note_result(judge, run);
}

static void tell_timed(struct judge *judge, struct run *run) {
    struct pace *pace = judge->phase_state;
    if (!has_passed(run)) {
        pace->is_over = true;
        /* Only a wrong answer counts against it: the limits are for the listed mazes. */
        if (has_returned(run)) note_wrong_answer(judge, run);
        return;
    }
    double *least = &pace->least[pace->size];
    if (pace->round == 0 || run->outcome.cpu_seconds < *least) *least = run->outcome.cpu_seconds;
    pace->size++;
    if (pace->size == SIZES) end_round(pace, &judge->report);
}

const struct phase pace_phase = {
    .next = next_timed,
    .tell = tell_timed,
    .state_size = sizeof(struct pace),
};
