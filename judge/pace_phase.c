/* After every maze is passed, the phase that sees whether the time grows faster than the cells.
 *
 * A busy machine, a compiler at work or a collection of garbage can only add time, so each size
 * counts by the least of several runs. Caches and hash tables slow a right search too as it grows,
 * so only a wide margin means anything. */
#include "judge/engine.h"
#include "judge/shapes.h"

/* Each has four times the cells of the one before. A time like n^3 grows eightfold. */
static const int SIDES[] = {MAX_JUDGED_SIDE / 4, MAX_JUDGED_SIDE / 2, MAX_JUDGED_SIDE};
static const double TELLING_STEP = 5.5, TELLING_IN_ALL = 40, SHORTEST_TELLING_SECONDS = 0.02;
enum { SIZES = COUNT_OF(SIDES), ROUNDS = 3 };

struct pace {
    double least[SIZES];
    int round, size; /* of the next run */
    bool is_over;
};

static bool grows_fast(const double *seconds) {
    return seconds[2] >= SHORTEST_TELLING_SECONDS && seconds[0] > 0 &&
           seconds[1] >= TELLING_STEP * seconds[0] && seconds[2] >= TELLING_STEP * seconds[1] &&
           seconds[2] >= TELLING_IN_ALL * seconds[0];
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
    bool is_fast = grows_fast(pace->least);
    pace->is_over = !is_fast || pace->round == ROUNDS;
    if (!is_fast || pace->round < ROUNDS) return;
    for (size_t i = 0; i < SIZES; i++)
        report->timings[report->timing_count++] = (struct timing){SIDES[i], pace->least[i]};
}

static void tell_timed(struct judge *judge, struct run *run) {
    struct pace *pace = judge->phase_state;
    pace->is_over = !has_passed(run);
    if (pace->is_over) {
        if (!has_returned(run)) return; /* the limits are for the listed mazes */
        run->is_evidence = true;
        count_run(judge->unseen == UNSEEN_NOT_RUN ? &judge->points : &judge->unseen_points, run);
        note_result(judge, run);
        return;
    }
    double *least = &pace->least[pace->size++];
    if (pace->round == 0 || run->outcome.cpu_seconds < *least) *least = run->outcome.cpu_seconds;
    if (pace->size == SIZES) end_round(pace, &judge->report);
}

const struct phase pace_phase = {next_timed, tell_timed, sizeof(struct pace)};
