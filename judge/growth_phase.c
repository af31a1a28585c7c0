/* After a time-out on a large maze, the phase that times open mazes of growing size. */
#include "judge/phases.h"
#include "judge/shapes.h"

/* Close together at first, where the time of a search that remembers nothing takes off. */
static const int SIDES[] = {2, 5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 24, 34, 48, 70, MAX_JUDGED_SIDE};
_Static_assert(COUNT_OF(SIDES) <= MAX_TIMINGS, "the report has room for each");

/* The first run also pays for starting the process, so its time is not used. */
static bool is_last_run_timed(const struct judge *judge) {
    return judge->requests_in_phase > 1;
}

static bool has_seen_enough(const struct judge *judge, int failing_side) {
    if (judge->requests_in_phase == 0) return false;
    const struct run *last = judge->last_run;
    if (!has_returned(last) || side_of(last->maze) == failing_side) return true;
    return is_last_run_timed(judge) && is_long_time(&judge->report, last->outcome.seconds);
}

static bool next_size(struct judge *judge) {
    if (!fails_steadily_by(judge, OUT_OF_TIME)) return false;
    const struct run *failure = judge->report.failure;
    int failing_side = side_of(failure->maze);
    if (failing_side <= MAX_SMALL_SIDE || has_seen_enough(judge, failing_side)) return false;
    int side = SIDES[judge->requests_in_phase];
    if (side > failing_side) side = failing_side;
    bool has_route = failure->expected >= 0;
    return ask(judge, open_maze(side, has_route), 0);
}

static void tell_size(struct judge *judge, struct run *run) {
    struct report *report = &judge->report;
    bool is_stopped = run->outcome.ending == OUT_OF_TIME;
    bool has_time = is_stopped || has_returned(run);
    if (!is_last_run_timed(judge) || !has_time) return;
    report->timings[report->timing_count++] = (struct timing){
        .side = side_of(run->maze), .seconds = run->outcome.seconds, .is_stopped = is_stopped};
}

const struct phase growth_phase = {.next = next_size, .tell = tell_size};
