/* What wrong answers show by themselves, and what the theory that fits them would mean. */
#include "base/text.h"
#include "judge/conclusions.h"
#include "judge/evidence.h"
#include "judge/memo.h"

/* ---- Kinds of wrong answer ---- */

typedef bool run_predicate(const struct run *run);

static bool has_no_route(const struct run *run) {
    return run->expected < 0;
}

static bool has_walled_goal(const struct run *run) {
    return !goal_is_free(run->maze);
}

static bool is_not_an_integer(const struct run *run) {
    if (run->outcome.ending != GAVE_NON_INTEGER || has_no_route(run)) return false;
    const char *text = run->outcome.text;
    bool means_no_route = is_among(text, strlen(text), "inf Infinity None undefined null");
    return !means_no_route;
}

static bool has_words_for_no_route(const struct run *run) {
    return run->outcome.ending == GAVE_NON_INTEGER && has_no_route(run);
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

static bool is_doubtful_count(const struct run *run) {
    return run->outcome.is_picked_in_doubt && !has_no_route(run);
}

static bool is_doubtful_no_route(const struct run *run) {
    return run->outcome.is_picked_in_doubt && has_no_route(run);
}

/* ---- Questions about them all ---- */

static int count_wrong(const struct judge *judge, run_predicate *is_of_kind) {
    int count = 0;
    FOR_EACH_EVIDENCE(judge->first_run, run) {
        if (is_wrong_answer(run) && is_of_kind(run)) count++;
    }
    return count;
}

static bool holds_for_some(const struct judge *judge, run_predicate *is_of_kind) {
    return count_wrong(judge, is_of_kind) > 0;
}

static bool holds_for_all(const struct judge *judge, run_predicate *is_of_kind) {
    return count_wrong(judge, is_of_kind) == judge->report.tally.failed;
}

/* The failure if that is of the kind, or else the first such wrong answer, or null. */
static const struct run *find_wrong(const struct judge *judge, run_predicate *is_of_kind) {
    if (is_of_kind(judge->report.failure)) return judge->report.failure;
    FOR_EACH_EVIDENCE(judge->first_run, run) {
        if (is_wrong_answer(run) && is_of_kind(run)) return run;
    }
    return NULL;
}

static bool ever_says_minus_one(const struct judge *judge) {
    FOR_EACH_EVIDENCE(judge->first_run, run) {
        if (run->outcome.ending == ANSWERED && run->outcome.answer == -1) return true;
    }
    return false;
}

/* A run that shows that a program's answer was not found in its output, or null. A number that was
 * picked in doubt may be a time, a cell of the route or part of a prompt. If it is mostly wrong,
 * it is no evidence about the search. */
static const struct run *find_unread_output(const struct judge *judge) {
    if (!judge->options.process_each_maze) return NULL;
    const struct tally *tally = &judge->report.tally;
    int with_route = tally->tried - tally->with_no_route;
    if (count_wrong(judge, is_doubtful_count) > with_route / 2)
        return find_wrong(judge, is_doubtful_count);
    if (count_wrong(judge, is_doubtful_no_route) > tally->with_no_route / 2)
        return find_wrong(judge, is_doubtful_no_route);
    return find_wrong(judge, is_not_an_integer);
}

/* ---- Findings ---- */

/* Adds the fact if there is a run that shows it. */
static void add_if_shown(struct report *report, enum finding_kind kind, const struct run *shown) {
    if (!shown) return;
    struct finding *fact = add_fact(report, kind);
    fact->example.run = shown;
}

/* The narrowest fact that holds for every wrong answer, or else a few that each hold for some. */
static void add_narrowest_facts(struct judge *judge) {
    struct report *report = &judge->report;
    if (report->tally.smallest_failing_side >= FIRST_SIZE_RELATED_SIDE) {
        add_fact(report, ONLY_LARGE);
    } else if (holds_for_all(judge, has_walled_goal)) {
        add_fact(report, ONLY_WALLED_GOAL);
    } else if (holds_for_some(judge, is_not_an_integer)) {
        add_if_shown(report, NOT_AN_INTEGER, find_wrong(judge, is_not_an_integer));
    } else if (!holds_for_some(judge, errs_on_whether_there_is_a_route)) {
        add_if_shown(report, ONLY_MISCOUNTS, find_wrong(judge, claims_route));
    } else if (holds_for_some(judge, miscounts_open_maze)) {
        /* Then its count is no sign of the kind of route that it took. */
        add_if_shown(report, MISCOUNTS, find_wrong(judge, miscounts_open_maze));
        add_if_shown(report, EVEN_WITHOUT_ROTATIONS, find_wrong(judge, misses_route_of_slides));
    } else if (holds_for_some(judge, errs_on_route_of_slides)) {
        add_if_shown(report, EVEN_WITHOUT_ROTATIONS, find_wrong(judge, errs_on_route_of_slides));
    } else {
        add_fact(report, ONLY_WITH_ROTATIONS);
    }
}

/* A program that prints "No path" there may well have found that there is none. */
static void add_fact_about_no_route(struct judge *judge) {
    struct report *report = &judge->report;
    if (judge->options.process_each_maze && holds_for_some(judge, has_words_for_no_route))
        add_if_shown(report, UNREAD_OUTPUT, find_wrong(judge, has_words_for_no_route));
    else
        add_if_shown(report, NEVER_MINUS_ONE, find_wrong(judge, has_no_route));
}

static void add_inference(struct report *report, enum finding_kind kind, struct edit edit) {
    report->inferences[report->inference_count++] = (struct finding){
        .kind = kind, .edit = edit, .is_inferred = true, .example.run = report->failure};
}

static void add_inferences(struct judge *judge) {
    if (judge->theories.count > 0) {
        const struct theory *theory = &judge->theories.ranked[0];
        for (int i = 0; i < theory->edit_count; i++)
            add_inference(&judge->report, WRONG_RULE, *theory->edits[i]);
    } else if (answers_like_unfinished_memo(judge->first_run)) {
        add_inference(&judge->report, UNFINISHED_MEMO, (struct edit){0});
    }
}

void explain_wrong_answers(struct judge *judge) {
    const struct run *unread = find_unread_output(judge);
    if (unread) {
        add_if_shown(&judge->report, UNREAD_OUTPUT, unread);
        return;
    }
    if (gives_one_answer(judge->first_run)) {
        add_fact(&judge->report, ONE_ANSWER);
        return;
    }
    bool lacks_minus_one = !ever_says_minus_one(judge);
    bool has_no_other_fault = lacks_minus_one && holds_for_all(judge, has_no_route);
    if (!has_no_other_fault) add_narrowest_facts(judge);
    if (lacks_minus_one) add_fact_about_no_route(judge);
    add_inferences(judge);
}
