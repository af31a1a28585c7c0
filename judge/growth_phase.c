/* After a time-out on a large maze, the phase that times open mazes of growing size. */
#include "judge/engine.h"
#include "judge/shapes.h"

/* Close together at first, where the time of a search that remembers nothing takes off. */
static const int SIDES[] = {2, 5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 24, 34, 48, 70, MAX_JUDGED_SIDE};
_Static_assert(COUNT_OF(SIDES) <= MAX_TIMINGS, "the report has room for each");

static bool next_size(struct judge *judge) {
    const struct report *report = &judge->report;
    size_t index = (size_t)judge->requests_in_phase;
    if (!fails_alone_by(judge, OUT_OF_TIME)) return false;
    int failing_side = side_of(report->failure->maze);
    if (failing_side <= MAX_SMALL_SIDE) return false;
    const struct run *last = judge->last_run;
    if (index > 0 && (!has_returned(last) || side_of(last->maze) == failing_side)) return false;
    if (index > 1 && is_long_time(report, last->outcome.seconds)) return false;
    int side = SIDES[index] < failing_side ? SIDES[index] : failing_side;
    return ask(judge, open_maze(side, report->failure->expected >= 0), 0);
}

static void tell_size(struct judge *judge, struct run *run) {
    struct report *report = &judge->report;
    bool is_stopped = run->outcome.ending == OUT_OF_TIME;
    bool is_timed = judge->requests_in_phase > 1; /* the first also pays for starting the process */
    if (is_timed && (is_stopped || has_returned(run)))
        report->timings[report->timing_count++] =
            (struct timing){side_of(run->maze), run->outcome.seconds, is_stopped};
}

const struct phase growth_phase = {next_size, tell_size};
