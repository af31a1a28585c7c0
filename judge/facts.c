/* Names the way in which a solution fails, from its runs alone. */
#include "judge/conclusions.h"

static bool crashes_only_with_no_route(const struct tally *tally) {
    enum { FEWEST_CRASHES = 3, FEWEST_WITH_ROUTE = 30 };
    int with_route = tally->tried - tally->with_no_route;
    bool has_enough_evidence = tally->crashed >= FEWEST_CRASHES && with_route >= FEWEST_WITH_ROUTE;
    return has_enough_evidence && tally->crashed == tally->crashed_with_no_route;
}

static enum finding_kind classify_crash(const struct report *report) {
    /* An overrun that starts no earlier than this is put down to a fixed array. */
    enum { FIXED_ARRAY_SIDE = 21 };
    const struct tally *tally = &report->tally;
    int side = side_of(report->failure->maze);
    enum error_kind error = report->failure->outcome.error_kind;
    if (error == DEEP_RECURSION && side <= MAX_SMALL_SIDE) return ENDLESS_RECURSION;
    if (report->given) return CRASH;
    if (error == BAD_INDEX && tally->smallest_failing_side >= FIXED_ARRAY_SIDE) return FIXED_SIZE;
    if (!crashes_only_with_no_route(tally)) return CRASH;
    bool crashes_on_all_those = tally->crashed == tally->with_no_route;
    return crashes_on_all_those && error == NOTHING_TO_TAKE ? EMPTY_QUEUE : CRASH_WITH_NO_ROUTE;
}

static enum finding_kind classify_time_out(const struct report *report) {
    /* A given maze has not been shrunk, so it must be smaller still to rule out mere slowness. */
    enum { MAX_QUICK_GIVEN_SIDE = 4 };
    int largest_quick_side = report->given ? MAX_QUICK_GIVEN_SIDE : MAX_SMALL_SIDE;
    if (side_of(report->failure->maze) <= largest_quick_side) return ENDLESS_LOOP;
    if (report->timing_count == 0) return SLOW_ON_THIS_MAZE;
    double longest = report->timings[report->timing_count - 1].seconds;
    return is_long_time(report, longest) ? SLOW_GROWTH : SLOW_ON_THIS_MAZE;
}

static void explain_steady_failure(struct judge *judge) {
    struct report *report = &judge->report;
    switch (report->failure->outcome.ending) {
    case CRASHED: add_fact(report, classify_crash(report)); break;
    case OUT_OF_MEMORY: add_fact(report, TOO_MUCH_MEMORY); break;
    case OUT_OF_TIME: add_fact(report, classify_time_out(report)); break;
    default:
        if (!report->given) explain_wrong_answers(judge); /* a maze or two are no evidence */
    }
}

static void explain_failure_on_maze(struct judge *judge) {
    struct report *report = &judge->report;
    if (report->failure->outcome.wrote_too_much) {
        add_fact(report, CRASH); /* even if it passes alone, since files pile up */
        return;
    }
    switch (judge->repeatability) {
    case REPEATS: explain_steady_failure(judge); break;
    case NEAR_LIMIT: add_fact(report, SLOW_ON_THIS_MAZE); break;
    case NEEDS_STATE: add_fact(report, LEFTOVER_STATE); break;
    case PASSES_ALONE:
    case ANSWERS_VARY: add_fact(report, UNSTEADY); break;
    }
}

void add_findings_from_runs(struct judge *judge) {
    struct report *report = &judge->report;
    if (!report->failure) {
        if (report->was_cut_short) add_fact(report, SLOW_IN_ALL);
        return;
    }
    enum ending ending = report->failure->outcome.ending;
    if (ending == DID_NOT_COMPILE) return;
    if (report->has_maze)
        explain_failure_on_maze(judge);
    else
        add_fact(report, ending == OUT_OF_TIME ? SLOW_TO_LOAD : CRASH_WHILE_LOADING);
}
