/* What the runs show by themselves, and what the theory that fits them would mean. */
#include "base/text.h"
#include "judge/engine.h"
#include "judge/memo.h"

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
    tally->with_no_route += !has_route;
    tally->crashed += crashed;
    tally->crashed_with_no_route += crashed && !has_route;
    tally->failed += has_returned(run) && !has_passed(run);
}

static struct finding *add_fact(struct report *report, enum finding_kind kind) {
    struct finding *fact = &report->facts[report->fact_count++];
    fact->kind = kind;
    fact->example.run = report->has_maze ? report->failure : NULL;
    if (report->failure) add_line(fact, report->failure->outcome.line);
    return fact;
}

void count_evidence(struct judge *judge) {
    struct report *report = &judge->report;
    struct tally *tally = &report->tally;
    tally->smallest_failing_side =
        report->has_maze ? side_of(report->failure->maze) : MAX_JUDGED_SIDE;
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        count_run_in(tally, run);
        if (!report->crash && run->outcome.ending == CRASHED) report->crash = run;
        if (!has_passed(run) && side_of(run->maze) < tally->smallest_failing_side)
            tally->smallest_failing_side = side_of(run->maze);
    }
    if (report->has_maze && report->failure->outcome.ending == CRASHED)
        report->crash = report->failure;
}

bool gives_one_answer(const struct judge *judge) {
    struct answers answers = {0};
    FOR_EACH_RUN_IN_EVIDENCE(judge) count_answer(&answers, run);
    return are_all_one(&answers);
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
    const char *text = run->outcome.text; /* these say that it found no route */
    return run->outcome.ending == GAVE_NON_INTEGER && run->expected >= 0 &&
           !is_among(text, strlen(text), "inf Infinity None undefined null");
}

static bool has_no_route(const struct run *run) {
    return run->expected < 0;
}

static bool goal_is_walled(const struct run *run) {
    return !goal_is_free(run->maze);
}

static bool errs_on_whether_there_is_a_route(const struct run *run) {
    return claims_route(run) != (run->expected >= 0);
}

static bool miscounts_open_maze(const struct run *run) {
    return claims_route(run) && wall_count(run->maze) == 0;
}

static bool misses_route_of_slides(const struct run *run) {
    return run->expected == slides_of(run->maze) && run->outcome.answer == -1;
}

/* The right answer, or the solution's, is that of a route with slides alone. */
static bool errs_on_route_of_slides(const struct run *run) {
    return run->expected == slides_of(run->maze) || run->outcome.answer == slides_of(run->maze);
}

static bool ever_says_minus_one(const struct judge *judge) {
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        if (run->outcome.ending == ANSWERED && run->outcome.answer == -1) return true;
    }
    return false;
}

/* If some wrong answer passes the test, adds the fact, with a maze that shows it. */
static void add_if_seen(struct judge *judge, enum finding_kind kind, run_test *test) {
    const struct run *failure = judge->report.failure, *shown = test(failure) ? failure : NULL;
    FOR_EACH_RUN_IN_EVIDENCE(judge) {
        if (!shown && has_returned(run) && !has_passed(run) && test(run)) shown = run;
    }
    if (shown) add_fact(&judge->report, kind)->example.run = shown;
}

/* The narrowest fact that holds for every wrong answer, or else a few that each hold for some. */
static void classify_wrong_answers(struct judge *judge) {
    struct report *report = &judge->report;
    if (report->tally.smallest_failing_side >= FIRST_SIZE_RELATED_SIDE) {
        add_fact(report, ONLY_LARGE);
    } else if (count_wrong(judge, goal_is_walled) == report->tally.failed) {
        add_fact(report, ONLY_WALLED_GOAL);
    } else if (count_wrong(judge, is_not_an_integer) > 0) {
        add_if_seen(judge, NOT_AN_INTEGER, is_not_an_integer);
    } else if (count_wrong(judge, errs_on_whether_there_is_a_route) == 0) {
        add_if_seen(judge, ONLY_MISCOUNTS, claims_route);
    } else if (count_wrong(judge, miscounts_open_maze) > 0) {
        /* Then its count is no sign of the kind of route that it took. */
        add_if_seen(judge, MISCOUNTS, miscounts_open_maze);
        add_if_seen(judge, EVEN_WITHOUT_ROTATIONS, misses_route_of_slides);
    } else if (count_wrong(judge, errs_on_route_of_slides) > 0) {
        add_if_seen(judge, EVEN_WITHOUT_ROTATIONS, errs_on_route_of_slides);
    } else {
        add_fact(report, ONLY_WITH_ROTATIONS);
    }
}

static void add_inference(struct report *report, enum finding_kind kind, struct edit edit) {
    report->inferences[report->inference_count++] = (struct finding){
        .kind = kind, .edit = edit, .is_inferred = true, .example.run = report->failure};
}

static bool is_doubtful_count(const struct run *run) {
    return run->outcome.is_picked_in_doubt && run->expected >= 0;
}

static bool is_doubtful_no_route(const struct run *run) {
    return run->outcome.is_picked_in_doubt && run->expected < 0;
}

/* A number that was picked in doubt may be a time, a cell of the route or part of a prompt. If it
 * is mostly wrong, it is no evidence about the search. */
static bool add_unread_output(struct judge *judge) {
    const struct tally *tally = &judge->report.tally;
    if (2 * count_wrong(judge, is_doubtful_count) > tally->tried - tally->with_no_route)
        add_if_seen(judge, UNREAD_OUTPUT, is_doubtful_count);
    else if (2 * count_wrong(judge, is_doubtful_no_route) > tally->with_no_route)
        add_if_seen(judge, UNREAD_OUTPUT, is_doubtful_no_route);
    else
        add_if_seen(judge, UNREAD_OUTPUT, is_not_an_integer);
    return judge->report.fact_count > 0;
}

static bool has_words_for_no_route(const struct run *run) {
    return run->outcome.ending == GAVE_NON_INTEGER && run->expected < 0;
}

/* A program that prints "No path" there may well have found that there is none. */
static void add_fact_about_no_route(struct judge *judge) {
    if (judge->options.process_each_maze && count_wrong(judge, has_words_for_no_route) > 0)
        add_if_seen(judge, UNREAD_OUTPUT, has_words_for_no_route);
    else
        add_if_seen(judge, NEVER_MINUS_ONE, has_no_route);
}

static void explain_wrong_answers(struct judge *judge) {
    struct report *report = &judge->report;
    if (judge->options.process_each_maze && add_unread_output(judge)) return;
    if (gives_one_answer(judge)) {
        add_fact(report, ONE_ANSWER);
        return;
    }
    bool lacks_minus_one = !ever_says_minus_one(judge);
    if (!lacks_minus_one || count_wrong(judge, has_no_route) < report->tally.failed)
        classify_wrong_answers(judge);
    if (lacks_minus_one) add_fact_about_no_route(judge);
    const struct theory *theory = judge->theories.ranked;
    for (int i = 0; judge->theories.count > 0 && i < theory->edit_count; i++)
        add_inference(report, WRONG_RULE, *theory->edits[i]);
    if (judge->theories.count == 0 && answers_like_unfinished_memo(judge->first_run))
        add_inference(report, UNFINISHED_MEMO, (struct edit){0});
}

/* ---- Crashes ---- */

static enum finding_kind classify_crashes(const struct report *report) {
    enum { FEWEST_CRASHES = 3, FEWEST_WITH_ROUTE = 30 };
    const struct tally *tally = &report->tally;
    int side = side_of(report->failure->maze);
    enum error_kind error = report->failure->outcome.error_kind;
    if (error == DEEP_RECURSION && side <= MAX_SMALL_SIDE) return ENDLESS_RECURSION;
    if (report->given) return CRASH;
    if (tally->smallest_failing_side >= FIXED_ARRAY_SIDE && error == BAD_INDEX) return FIXED_SIZE;
    if (tally->crashed < FEWEST_CRASHES || tally->crashed > tally->crashed_with_no_route ||
        tally->tried - tally->with_no_route < FEWEST_WITH_ROUTE)
        return CRASH;
    return tally->crashed == tally->with_no_route && error == NOTHING_TO_TAKE ? EMPTY_QUEUE
                                                                              : CRASH_WITH_NO_ROUTE;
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
        if (report->was_cut_short) add_fact(report, SLOW_IN_ALL);
        return;
    }
    enum ending ending = report->failure->outcome.ending;
    if (ending == DID_NOT_COMPILE) return;
    if (!report->has_maze)
        add_fact(report, ending == OUT_OF_TIME ? SLOW_TO_LOAD : CRASH_WHILE_LOADING);
    else if (report->failure->outcome.wrote_too_much) /* files pile up from maze to maze */
        add_fact(report, CRASH);
    else if (report->is_near_limit)
        add_fact(report, SLOW_ON_THIS_MAZE);
    else if (judge->is_state_proven)
        add_fact(report, LEFTOVER_STATE);
    else if (report->passes_alone || judge->is_unsteady)
        add_fact(report, UNSTEADY);
    else if (ending == CRASHED)
        add_fact(report, classify_crashes(report));
    else if (ending == OUT_OF_MEMORY)
        add_fact(report, TOO_MUCH_MEMORY);
    else if (ending == OUT_OF_TIME)
        add_fact(report, classify_time_out(report));
    else if (!report->given) /* a maze or two are no evidence */
        explain_wrong_answers(judge);
}
