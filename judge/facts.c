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
    /* A given maze has not been shrunk, so it must be tiny to rule out mere slowness. */
    enum { MAX_TINY_SIDE = 4 };
    int largest_quick_side = report->given ? MAX_TINY_SIDE : MAX_SMALL_SIDE;
    if (side_of(report->failure->maze) <= largest_quick_side) return ENDLESS_LOOP;
    if (report->timing_count == 0) return SLOW_ON_THIS_MAZE;
    double longest = report->timings[report->timing_count - 1].seconds;
    return is_long_time(report, longest) ? SLOW_GROWTH : SLOW_ON_THIS_MAZE;
}

/* WRONG_RULE stands for any steady wrong answer, of which there is more to say. */
static enum finding_kind classify_failure(const struct judge *judge) {
    const struct report *report = &judge->report;
    const struct outcome *outcome = &report->failure->outcome;
    if (!report->has_maze)
        return outcome->ending == OUT_OF_TIME ? SLOW_TO_LOAD : CRASH_WHILE_LOADING;
    if (outcome->wrote_too_much) return CRASH; /* even if it passes alone, since files pile up */
    if (report->is_near_limit) return SLOW_ON_THIS_MAZE;
    if (judge->is_state_proven) return LEFTOVER_STATE;
    if (report->passes_alone || judge->is_unsteady) return UNSTEADY;
    switch (outcome->ending) {
    case CRASHED: return classify_crash(report);
    case OUT_OF_MEMORY: return TOO_MUCH_MEMORY;
    case OUT_OF_TIME: return classify_time_out(report);
    default: return WRONG_RULE;
    }
}

void add_findings_from_runs(struct judge *judge) {
    struct report *report = &judge->report;
    if (!report->failure) {
        if (report->was_cut_short) add_fact(report, SLOW_IN_ALL);
        return;
    }
    if (report->failure->outcome.ending == DID_NOT_COMPILE) return;
    enum finding_kind kind = classify_failure(judge);
    if (kind != WRONG_RULE)
        add_fact(report, kind);
    else if (!report->given) /* a maze or two are no evidence */
        explain_wrong_answers(judge);
}
