/* Findings that rest on what was seen alone, with no theory of the code. */
#include "judge/engine.h"

/* An overrun that starts no earlier than this is put down to a fixed array. */
enum { FIXED_ARRAY_SIDE = 21 };

static const struct run *next_evidence(const struct run *run) {
    while (run && !run->is_evidence) run = run->later;
    return run;
}

#define FOR_EACH_RUN_IN_EVIDENCE(judge)                                  \
    for (const struct run *run = next_evidence((judge)->first_run); run; \
         run = next_evidence(run->later))

static void count_run_in(struct tally *tally, const struct run *run) {
    bool has_route = run->expected >= 0, crashed = run->outcome.ending == CRASHED;
    tally->tried++;
    tally->answered += has_returned(run);
    tally->with_no_route += !has_route;
    tally->crashed += crashed;
    tally->crashed_with_no_route += crashed && !has_route;
    if (has_passed(run) || !has_returned(run)) return;
    tally->failed++;
    if (claims_route(run) && has_route)
        ++*(run->outcome.answer > run->expected ? &tally->too_high : &tally->too_low);
    tally->invented += claims_route(run) && !has_route;
    tally->missed += !claims_route(run) && has_route;
}

/* What it gives on mazes where, by the theory or else in truth, it does not arrive. */
static const struct run *find_no_route_answer(struct judge *judge) {
    struct rules rules = rules_of(&judge->fit.theories[0], judge->fit.count ? ALL_EDITS : 0);
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        if (has_returned(run) && predict(judge->search, &rules, run->maze).length < 0) return run;
    }
    return NULL;
}

void count_evidence(struct judge *judge) {
    struct report *report = &judge->report;
    struct tally *tally = &report->tally;
    tally->smallest_failing_side =
        report->has_maze ? side_of(report->failure->maze) : MAX_JUDGED_SIDE;
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        count_run_in(tally, run);
        if (!has_passed(run) && side_of(run->maze) < tally->smallest_failing_side)
            tally->smallest_failing_side = side_of(run->maze);
    }
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        tally->smaller_passed += side_of(run->maze) < tally->smallest_failing_side;
    }
    tally->no_route_answer = find_no_route_answer(judge);
}

bool gives_one_answer(const struct judge *judge) {
    enum { FEWEST_EQUAL_ANSWERS = 30 };
    int count = 0;
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        if (!has_returned(run)) continue;
        if (!is_same_outcome(&run->outcome, &judge->report.failure->outcome)) return false;
        count++;
    }
    return count >= FEWEST_EQUAL_ANSWERS;
}

/* ---- Wrong answers ---- */

typedef bool run_test(const struct run *run);

/* How many of the wrong answers pass the test. */
static int count_wrong(const struct judge *judge, run_test *test) {
    int count = 0;
    FOR_EACH_RUN_IN_EVIDENCE(judge) count += has_returned(run) && !has_passed(run) && test(run);
    return count;
}

static bool is_not_an_integer(const struct run *run) {
    return run->outcome.ending == GAVE_NON_INTEGER && run->expected >= 0;
}

static bool has_no_route(const struct run *run) {
    return run->expected < 0;
}

static bool goal_is_walled(const struct run *run) {
    return !goal_is_free(run->maze);
}

static bool miscounts_open_maze(const struct run *run) {
    return claims_route(run) && wall_count(run->maze) == 0;
}

/* The right answer, or the solution's, is that of a route with slides alone. */
static bool errs_with_no_rotation(const struct run *run) {
    int slides = slides_of(run->maze);
    return run->expected == slides || (claims_route(run) && run->outcome.answer <= slides);
}

static bool misses_route_with_no_rotation(const struct run *run) {
    return run->expected == slides_of(run->maze) && !claims_route(run);
}

static bool ever_says_minus_one(const struct judge *judge) {
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        if (run->outcome.ending == ANSWERED && run->outcome.answer == -1) return true;
    }
    return false;
}

/* The narrowest fact that holds for every wrong answer, or else a few that each hold for some. */
static void classify_wrong_answers(struct judge *judge) {
    struct report *report = &judge->report;
    const struct tally *tally = &report->tally;
    int with_no_route = count_wrong(judge, has_no_route);
    bool lacks_minus_one = with_no_route > 0 && !ever_says_minus_one(judge);
    if (tally->smallest_failing_side >= FIRST_SIZE_RELATED_SIDE) {
        add_finding(report, ONLY_LARGE);
    } else if (lacks_minus_one && with_no_route == tally->failed) {
        add_finding(report, NEVER_MINUS_ONE);
    } else if (count_wrong(judge, goal_is_walled) == tally->failed) {
        add_finding(report, ONLY_WALLED_GOAL);
    } else if (count_wrong(judge, is_not_an_integer) > tally->missed / 2 && !lacks_minus_one) {
        add_finding(report, NOT_AN_INTEGER);
    } else if (tally->invented + tally->missed == 0) {
        add_finding(report, ONLY_MISCOUNTS);
        if (lacks_minus_one) add_finding(report, NEVER_MINUS_ONE);
    } else {
        /* Where it miscounts anyway, its count is no sign of the kind of route that it took. */
        bool miscounts = count_wrong(judge, miscounts_open_maze) > 0;
        if (miscounts) add_finding(report, MISCOUNTS);
        run_test *test = miscounts ? misses_route_with_no_rotation : errs_with_no_rotation;
        if (count_wrong(judge, test) > 0)
            add_finding(report, EVEN_WITHOUT_ROTATIONS);
        else if (!miscounts)
            add_finding(report, ONLY_WITH_ROTATIONS);
        if (lacks_minus_one) add_finding(report, NEVER_MINUS_ONE);
    }
}

static void explain_wrong_answers(struct judge *judge) {
    if (judge->fit.count > 0 && !judge->fit.predicts_counts)
        add_finding(&judge->report, MISCOUNTS);
    else if (gives_one_answer(judge))
        add_finding(&judge->report, ONE_ANSWER);
    else if (judge->fit.count == 0)
        classify_wrong_answers(judge);
}

/* ---- Crashes ---- */

static enum finding_kind classify_crashes(const struct report *report) {
    enum { FEWEST_CRASHES = 3, FEWEST_WITH_ROUTE = 30 };
    const struct tally *tally = &report->tally;
    int side = side_of(report->failure->maze);
    if (report->error_kind == DEEP_RECURSION && side <= MAX_SMALL_SIDE) return ENDLESS_RECURSION;
    if (report->given) return CRASH;
    if (tally->smallest_failing_side >= FIXED_ARRAY_SIDE && report->error_kind == BAD_INDEX)
        return FIXED_SIZE;
    if (tally->crashed < FEWEST_CRASHES || tally->crashed > tally->crashed_with_no_route ||
        tally->tried - tally->with_no_route < FEWEST_WITH_ROUTE)
        return CRASH;
    return tally->crashed == tally->with_no_route ? EMPTY_QUEUE : CRASH_WITH_NO_ROUTE;
}

/* ---- Time-outs ---- */

static enum finding_kind classify_time_out(const struct report *report) {
    if (side_of(report->failure->maze) <= (report->given ? 4 : MAX_SMALL_SIDE)) return ENDLESS_LOOP;
    if (report->timing_count == 0) return SLOW_ON_THIS_MAZE;
    double longest = report->timings[report->timing_count - 1].seconds;
    return is_long_time(report, longest) ? SLOW_GROWTH : SLOW_ON_THIS_MAZE;
}

void add_fact_findings(struct judge *judge) {
    struct report *report = &judge->report;
    if (!report->failure) {
        if (report->was_cut_short) add_finding(report, SLOW_IN_ALL);
        return;
    }
    enum ending ending = report->failure->outcome.ending;
    if (ending == DID_NOT_COMPILE) return;
    if (ending == CRASHED) report->error_kind = report->failure->outcome.error_kind;
    if (!report->has_maze)
        add_finding(report, ending == OUT_OF_TIME ? SLOW_TO_LOAD : CRASH_WHILE_LOADING);
    else if (report->is_near_limit)
        add_finding(report, SLOW_ON_THIS_MAZE);
    else if (judge->is_state_proven)
        add_finding(report, LEFTOVER_STATE);
    else if (report->passes_alone || judge->is_unsteady)
        add_finding(report, UNSTEADY);
    else if (ending == CRASHED)
        add_finding(report, classify_crashes(report));
    else if (ending == OUT_OF_MEMORY)
        add_finding(report, TOO_MUCH_MEMORY);
    else if (ending == OUT_OF_TIME)
        add_finding(report, classify_time_out(report));
    else if (!report->given) /* a maze or two are no evidence */
        explain_wrong_answers(judge);
}
