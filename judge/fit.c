#include "judge/fit.h"

#include <stdlib.h>

/* Less evidence than this lets a theory fit by chance. */
enum { FEWEST_ANSWERS = 150, FEWEST_FAILURES = 3, FEWEST_OF_EACH = 10 };

/* Poses searched, after which a fit gives up. A full search takes about half. */
enum { MOST_WORK = 50 * 1000 * 1000 };

struct fitter {
    struct fit *fit;
    const struct catalogue *catalogue;
    struct search *search;
    uint64_t work_limit;
    const struct run **runs;
    size_t run_count;
    struct rules true_rules[STYLE_COUNT]; /* quicker to copy than to make */
};

struct rules rules_of(const struct theory *theory, unsigned chosen) {
    struct rules rules = true_rules(theory->style, theory->arrangement);
    for (int i = 0; i < theory->edit_count; i++)
        if (chosen >> i & 1) apply_edit(&rules, theory->edits[i]);
    return rules;
}

bool is_predicted(const struct fit *fit, const struct rules *rules, struct prediction prediction,
                  const struct run *run) {
    bool is_integer = run->outcome.ending == ANSWERED;
    bool says_minus_one = is_integer && run->outcome.answer == -1;
    if (prediction.length < 0) return says_minus_one != rules->has_own_no_route_answer;
    if (!fit->predicts_counts) return claims_route(run);
    return is_integer && run->outcome.answer == prediction.answer;
}

/* A table that adds to its "infinity" gives many huge numbers, which all mean the same. */
static bool is_same_no_route_answer(const struct run *a, const struct run *b) {
    bool are_huge = a->outcome.answer > 0 && b->outcome.answer > 0 && !claims_route(a) &&
                    !claims_route(b) && a->outcome.ending == b->outcome.ending;
    return are_huge || is_same_outcome(&a->outcome, &b->outcome);
}

static bool predicts_every_run(struct fitter *fitter, const struct rules *rules) {
    const struct run *no_route = NULL;
    for (size_t i = 0; i < fitter->run_count; i++) {
        const struct run *run = fitter->runs[i];
        struct prediction prediction = predict(fitter->search, rules, run->maze);
        if (prediction.length < 0 && !no_route) no_route = run;
        if (is_predicted(fitter->fit, rules, prediction, run) &&
            (prediction.length >= 0 || is_same_no_route_answer(no_route, run)))
            continue;
        /* A run that refutes one theory tends to refute the next, so it moves nearer the front. A
         * large maze is slow to search, so it stays behind enough small ones to cost as much. */
        size_t side = (size_t)side_of(run->maze), small_ones = side * side / 16;
        size_t to = i / 4 > small_ones ? i / 4 : small_ones;
        if (to >= i) return false;
        fitter->runs[i] = fitter->runs[to];
        fitter->runs[to] = run;
        return false;
    }
    return true;
}

/* Keeps the theory if it fits in any style and arrangement. */
static void try_theory(struct fitter *fitter, struct theory theory) {
    struct fit *fit = fitter->fit;
    int arrangements = 1;
    for (int i = 0; i < theory.edit_count; i++)
        if (depends_on_arrangement(theory.edits[i])) arrangements = ARRANGEMENT_COUNT;
    for (int i = 0; i < STYLE_COUNT * arrangements; i++) {
        theory.style = (enum test_style)(i / arrangements);
        theory.arrangement = i % arrangements;
        struct rules rules =
            arrangements > 1 ? true_rules(theory.style, theory.arrangement) : fitter->true_rules[i];
        for (int k = 0; k < theory.edit_count; k++) apply_edit(&rules, theory.edits[k]);
        if (!predicts_every_run(fitter, &rules)) continue;
        if (fit->count < MAX_THEORIES) fit->theories[fit->count++] = theory;
        return;
    }
}

/* Tries every set of `size` edits whose last lies before `end` in the catalogue, and
 * whose others lie before `others_end`. */
static void try_sets(struct fitter *fitter, int size, int end, int others_end) {
    const struct edit *edits = fitter->catalogue->edits;
    int common_count = fitter->catalogue->common_count;
    for (int last = 0; last < end && search_work(fitter->search) < fitter->work_limit; last++) {
        /* Each arrangement is a theory of its own, which is too many to combine with everything. */
        bool is_arranged = depends_on_arrangement(&edits[last]);
        if (is_arranged && size == MAX_THEORY_EDITS) continue;
        if (size == 1) try_theory(fitter, (struct theory){{&edits[last]}, 1});
        for (int b = 0; size > 1 && b < last && b < (is_arranged ? common_count : others_end);
             b++) {
            if (depends_on_arrangement(&edits[b])) continue;
            if (size == 2) try_theory(fitter, (struct theory){{&edits[b], &edits[last]}, 2});
            for (int a = 0; size == 3 && a < b; a++)
                try_theory(fitter, (struct theory){{&edits[a], &edits[b], &edits[last]}, 3});
        }
    }
}

static int compare_runs(const void *left, const void *right) {
    const struct run *a = *(const struct run *const *)left, *b = *(const struct run *const *)right;
    int by_side = side_of(a->maze) - side_of(b->maze);
    return by_side ? by_side : has_passed(a) - has_passed(b);
}

enum effort { SINGLE_EDITS, COMMON_SETS, EVERYTHING };

/* Each round runs only if those before it found nothing, so the fewest edits win. */
static void search_for_theories(struct fitter *fitter, enum effort effort) {
    struct fit *fit = fitter->fit;
    int all = fitter->catalogue->count, common = fitter->catalogue->common_count;
    const struct {
        enum effort effort;
        int size, end, others_end;
        bool predicts_counts;
    } rounds[] = {
        {SINGLE_EDITS, 1, all, all, true},
        {COMMON_SETS, 2, all, all, true},
        {COMMON_SETS, 3, common, common, true},
        {EVERYTHING, 3, all, common, true},
        /* A count that no edit imitates can hide a plain mistake in the moves. */
        {EVERYTHING, 1, all, all, false},
        {EVERYTHING, 2, all, common, false},
    };
    for (size_t i = 0; i < COUNT_OF(rounds) && rounds[i].effort <= effort && fit->count == 0; i++) {
        fit->predicts_counts = rounds[i].predicts_counts;
        try_sets(fitter, rounds[i].size, rounds[i].end, rounds[i].others_end);
    }
}

bool fit_rules(struct fit *fit, const struct run *runs, const struct catalogue *catalogue,
               struct search *search) {
    *fit = (struct fit){.predicts_counts = true};
    struct fitter fitter = {fit, catalogue, search, search_work(search) + MOST_WORK, NULL, 0};
    for (size_t i = 0; i < STYLE_COUNT; i++)
        fitter.true_rules[i] = true_rules((enum test_style)i, 0);
    size_t count = 1;
    for (const struct run *run = runs; run; run = run->later) count++;
    fitter.runs = calloc(count, sizeof(const struct run *));
    if (!fitter.runs) return false;
    int smallest_failure = MAX_JUDGED_SIDE, failures = 0, wrong_routes = 0, no_route_claims = 0;
    for (const struct run *run = runs; run; run = run->later) {
        if (!run->is_evidence || !has_returned(run)) continue;
        fitter.runs[fitter.run_count++] = run;
        failures += !has_passed(run);
        if (!has_passed(run) && side_of(run->maze) < smallest_failure)
            smallest_failure = side_of(run->maze);
        wrong_routes += claims_route(run) != (run->expected >= 0);
        no_route_claims += !claims_route(run);
    }
    qsort((void *)fitter.runs, fitter.run_count, sizeof(const struct run *), compare_runs);
    if (fitter.run_count >= FEWEST_ANSWERS && failures >= FEWEST_FAILURES) {
        /* The later rounds take long, and are for mistakes in the moves. Those show on small mazes,
         * in routes that it invents or misses. */
        bool errs_on_routes = wrong_routes >= FEWEST_OF_EACH && no_route_claims >= FEWEST_OF_EACH;
        search_for_theories(&fitter, smallest_failure >= FIRST_SIZE_RELATED_SIDE ? SINGLE_EDITS
                                     : errs_on_routes                            ? EVERYTHING
                                                                                 : COMMON_SETS);
    }
    /* A search that was cut off may have missed a rival theory, so it proves nothing. */
    if (search_work(search) >= fitter.work_limit) fit->count = 0;
    free((void *)fitter.runs);
    return true;
}
