#include "judge/fit.h"

#include <stdlib.h>

/* Less evidence than this lets a theory fit by chance. */
enum { FEWEST_ANSWERS = 150, FEWEST_FAILURES = 3, FEWEST_WRONG_ROUTES = 10 };

/* Poses searched, after which a fit gives up. It is about a second's work. */
enum { MOST_WORK = 40 * 1000 * 1000 };

struct fitter {
    struct fit *fit;
    const struct catalogue *catalogue;
    struct search *search;
    uint64_t last_work;
    const struct run **runs;
    size_t run_count;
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
        /* A run that refutes one theory will refute many, so it moves forward. */
        fitter->runs[i] = fitter->runs[i / 4];
        fitter->runs[i / 4] = run;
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
        theory.style = (enum style)(i / arrangements);
        theory.arrangement = i % arrangements;
        struct rules rules = rules_of(&theory, ALL_EDITS);
        if (!predicts_every_run(fitter, &rules)) continue;
        if (fit->count < MAX_THEORIES) fit->theories[fit->count++] = theory;
        return;
    }
}

/* Tries every set of `size` edits among the first `limit`, with at most one that is not common.
 * Sets are counted with the last edit slowest, so those of common edits come first. */
static void try_sets(struct fitter *fitter, int size, int limit) {
    const struct catalogue *catalogue = fitter->catalogue;
    int picks[MAX_THEORY_EDITS + 1] = {0, 1, 2};
    picks[size] = limit;
    while (picks[size - 1] < limit && search_work(fitter->search) < fitter->last_work) {
        struct theory theory = {.edit_count = size};
        bool is_arranged = false;
        for (int i = 0; i < size; i++) {
            theory.edits[i] = &catalogue->edits[picks[i]];
            is_arranged |= depends_on_arrangement(theory.edits[i]);
        }
        /* Each arrangement is a theory of its own, which is too many to pair with everything. */
        bool is_common_but_last = size == 1 || picks[size - 2] < catalogue->common_count;
        if (!is_arranged || is_common_but_last) try_theory(fitter, theory);
        int i = 0;
        for (; i + 1 < size && picks[i] + 1 == picks[i + 1]; i++) picks[i] = i;
        picks[i]++;
    }
}

static int compare_runs(const void *left, const void *right) {
    const struct run *a = *(const struct run *const *)left, *b = *(const struct run *const *)right;
    int by_side = side_of(a->maze) - side_of(b->maze);
    return by_side ? by_side : has_passed(a) - has_passed(b);
}

static void search_for_theories(struct fitter *fitter, int wrong_routes) {
    struct fit *fit = fitter->fit;
    const struct catalogue *catalogue = fitter->catalogue;
    for (int size = 1; size <= MAX_THEORY_EDITS && fit->count == 0; size++)
        try_sets(fitter, size, size < MAX_THEORY_EDITS ? catalogue->count : catalogue->common_count);
    if (fit->count > 0 || wrong_routes < FEWEST_WRONG_ROUTES) return;
    /* A count that no edit imitates can hide a plain mistake in the moves. */
    fit->predicts_counts = false;
    for (int size = 1; size < MAX_THEORY_EDITS && fit->count == 0; size++)
        try_sets(fitter, size, size == 1 ? catalogue->count : catalogue->common_count);
}

bool fit_rules(struct fit *fit, const struct run *runs, const struct catalogue *catalogue,
               struct search *search) {
    *fit = (struct fit){.predicts_counts = true};
    struct fitter fitter = {fit, catalogue, search, search_work(search) + MOST_WORK, NULL, 0};
    size_t count = 1;
    for (const struct run *run = runs; run; run = run->later) count++;
    fitter.runs = calloc(count, sizeof(const struct run *));
    if (!fitter.runs) return false;
    int failures = 0, wrong_routes = 0;
    for (const struct run *run = runs; run; run = run->later) {
        if (!run->is_evidence || !has_returned(run)) continue;
        fitter.runs[fitter.run_count++] = run;
        failures += !has_passed(run);
        wrong_routes += claims_route(run) != (run->expected >= 0);
    }
    qsort((void *)fitter.runs, fitter.run_count, sizeof(const struct run *), compare_runs);
    if (fitter.run_count >= FEWEST_ANSWERS && failures >= FEWEST_FAILURES)
        search_for_theories(&fitter, wrong_routes);
    /* A search that was cut off may have missed a rival theory, so it proves nothing. */
    if (search_work(search) >= fitter.last_work) fit->count = 0;
    free((void *)fitter.runs);
    return true;
}
