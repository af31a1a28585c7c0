#include "judge/theories.h"

/* Less evidence than this lets a theory hold by chance. */
enum { FEWEST_ANSWERS = 150, FEWEST_FAILURES = 3 };

struct finder {
    struct theories *theories;
    const struct catalogue *catalogue;
    struct search *search;
    const struct run **runs;
    size_t run_count;
    struct rules true_rules[STYLE_COUNT]; /* quicker to copy than to make */
};

struct rules rules_of(const struct theory *theory) {
    struct rules rules = true_rules(theory->style, theory->arrangement);
    for (int i = 0; i < theory->edit_count; i++) apply_edit(&rules, theory->edits[i]);
    return rules;
}

bool is_predicted(const struct rules *rules, struct prediction prediction, const struct run *run) {
    bool is_integer = run->outcome.ending == ANSWERED;
    bool says_minus_one = is_integer && run->outcome.answer == -1;
    if (prediction.length < 0) return says_minus_one != rules->has_own_no_route_answer;
    return is_integer && run->outcome.answer == prediction.answer;
}

/* A table that adds to its "infinity" gives many huge numbers, which all mean the same. */
static bool is_same_no_route_answer(const struct run *a, const struct run *b) {
    bool are_huge = a->outcome.answer > 0 && b->outcome.answer > 0 && !claims_route(a) &&
                    !claims_route(b) && a->outcome.ending == b->outcome.ending;
    return are_huge || is_same_outcome(&a->outcome, &b->outcome);
}

static bool predicts_every_run(struct finder *finder, const struct rules *rules) {
    const struct run *no_route = NULL;
    for (size_t i = 0; i < finder->run_count; i++) {
        const struct run *run = finder->runs[i];
        struct prediction prediction = predict(finder->search, rules, run->maze);
        if (prediction.length < 0 && !no_route) no_route = run;
        if (is_predicted(rules, prediction, run) &&
            (prediction.length >= 0 || is_same_no_route_answer(no_route, run)))
            continue;
        /* A run that refutes one theory tends to refute the next, so it moves nearer the front. A
         * large maze is slow to search, so it stays behind enough small ones to cost as much. */
        size_t side = (size_t)side_of(run->maze), small_ones = side * side / 16;
        size_t to = i / 4 > small_ones ? i / 4 : small_ones;
        if (to >= i) return false;
        finder->runs[i] = finder->runs[to];
        finder->runs[to] = run;
        return false;
    }
    return true;
}

/* Keeps the theory if it holds in any style and arrangement. */
static void try_theory(struct finder *finder, struct theory theory) {
    struct theories *theories = finder->theories;
    int arrangements = 1;
    for (int i = 0; i < theory.edit_count; i++)
        if (depends_on_arrangement(theory.edits[i])) arrangements = ARRANGEMENT_COUNT;
    for (int i = 0; i < STYLE_COUNT * arrangements; i++) {
        theory.style = (enum test_style)(i / arrangements);
        theory.arrangement = i % arrangements;
        struct rules rules =
            arrangements > 1 ? true_rules(theory.style, theory.arrangement) : finder->true_rules[i];
        for (int k = 0; k < theory.edit_count; k++) apply_edit(&rules, theory.edits[k]);
        if (!predicts_every_run(finder, &rules)) continue;
        if (theories->count < MAX_THEORIES) theories->ranked[theories->count++] = theory;
        return;
    }
}

/* Two moves often share one test. */
static void try_twins(struct finder *finder) {
    const struct edit *edits = finder->catalogue->edits, *end = edits + finder->catalogue->count;
    for (const struct edit *b = edits; b < end; b++)
        for (const struct edit *a = edits; a < b; a++)
            if (a->kind == b->kind && a->moves != b->moves && is_same_offset(a->at, b->at) &&
                a->orientations == b->orientations)
                try_theory(finder, (struct theory){{a, b}, 2});
}

static int compare_runs(const void *left, const void *right) {
    const struct run *a = *(const struct run *const *)left, *b = *(const struct run *const *)right;
    int by_side = side_of(a->maze) - side_of(b->maze);
    return by_side ? by_side : has_passed(a) - has_passed(b);
}

void find_theories(struct theories *theories, const struct run *runs,
                   const struct catalogue *catalogue, struct search *search) {
    theories->count = 0;
    struct finder finder = {theories, catalogue, search};
    for (size_t i = 0; i < STYLE_COUNT; i++)
        finder.true_rules[i] = true_rules((enum test_style)i, 0);
    int smallest_failure = MAX_JUDGED_SIDE, failures = 0;
    for (const struct run *run = runs; run; run = run->later) {
        if (!run->is_evidence || !has_returned(run)) continue;
        APPEND(finder.runs, finder.run_count, run); /* NOLINT(bugprone-sizeof-expression) */
        failures += !has_passed(run);
        if (!has_passed(run) && side_of(run->maze) < smallest_failure)
            smallest_failure = side_of(run->maze);
    }
    if (finder.run_count >= FEWEST_ANSWERS && failures >= FEWEST_FAILURES) {
        qsort((void *)finder.runs, finder.run_count, sizeof(const struct run *), compare_runs);
        for (int i = 0; i < catalogue->count; i++)
            try_theory(&finder, (struct theory){{&catalogue->edits[i]}, 1});
        if (theories->count == 0 && smallest_failure < FIRST_SIZE_RELATED_SIDE) try_twins(&finder);
    }
    free((void *)finder.runs);
}
