#include "judge/theories.h"
#include "judge/evidence.h"

static struct rules with_edits(struct rules rules, const struct theory *theory) {
    for (int i = 0; i < theory->edit_count; i++) apply_edit(&rules, theory->edits[i]);
    return rules;
}

struct rules rules_of(const struct theory *theory) {
    return with_edits(true_rules(theory->style, theory->arrangement), theory);
}

static bool is_predicted(const struct rules *rules, struct prediction prediction,
                         const struct run *run) {
    bool is_integer = run->outcome.ending == ANSWERED;
    bool says_minus_one = is_integer && run->outcome.answer == -1;
    if (prediction.length < 0)
        return rules->has_own_no_route_answer ? !says_minus_one : says_minus_one;
    return is_integer && run->outcome.answer == prediction.answer;
}

bool theory_predicts(const struct theory *theory, const struct run *run, struct search *search) {
    struct rules rules = rules_of(theory);
    return is_predicted(&rules, predict(search, &rules, run->maze), run);
}

/* ---- Finding them ---- */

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

static bool is_huge_answer(const struct run *run) {
    return run->outcome.answer > 0 && !claims_route(run);
}

/* A table that adds to its "infinity" gives many huge numbers, which all mean the same. */
static bool is_same_no_route_answer(const struct run *a, const struct run *b) {
    if (a->outcome.ending != b->outcome.ending) return false;
    return (is_huge_answer(a) && is_huge_answer(b)) || is_same_outcome(&a->outcome, &b->outcome);
}

/* A run that refutes one theory tends to refute the next, so it moves nearer the front. A large
 * maze is slow to search, so it stays behind enough 4x4 ones to cost as much. */
static void promote_run(struct finder *finder, size_t index) {
    const struct run *run = finder->runs[index];
    size_t side = (size_t)side_of(run->maze);
    size_t small_ones = side * side / (4 * 4);
    size_t to = index / 4 > small_ones ? index / 4 : small_ones;
    if (to >= index) return;
    finder->runs[index] = finder->runs[to];
    finder->runs[to] = run;
}

/* The index of the first run that refutes the rules, or else the number of runs. */
static size_t find_refutation(const struct finder *finder, const struct rules *rules) {
    const struct run *first_with_no_route = NULL;
    for (size_t i = 0; i < finder->run_count; i++) {
        const struct run *run = finder->runs[i];
        struct prediction prediction = predict(finder->search, rules, run->maze);
        if (!is_predicted(rules, prediction, run)) return i;
        if (prediction.length >= 0) continue;
        if (!first_with_no_route) first_with_no_route = run;
        if (!is_same_no_route_answer(first_with_no_route, run)) return i;
    }
    return finder->run_count;
}

static int arrangements_to_try(const struct theory *theory) {
    for (int i = 0; i < theory->edit_count; i++)
        if (depends_on_arrangement(theory->edits[i])) return ARRANGEMENT_COUNT;
    return 1;
}

/* `rules_of`, with a short cut for the first arrangement, which is all that most theories need. */
static struct rules quick_rules_of(const struct finder *finder, const struct theory *theory) {
    if (theory->arrangement != 0) return rules_of(theory);
    return with_edits(finder->true_rules[theory->style], theory);
}

/* Keeps the theory if it holds in any style and arrangement. */
static void try_theory(struct finder *finder, struct theory theory) {
    struct theories *theories = finder->theories;
    int arrangements = arrangements_to_try(&theory);
    for (theory.style = TESTS_NEW_CELLS; theory.style < STYLE_COUNT; theory.style++) {
        for (theory.arrangement = 0; theory.arrangement < arrangements; theory.arrangement++) {
            struct rules rules = quick_rules_of(finder, &theory);
            size_t refutation = find_refutation(finder, &rules);
            if (refutation == finder->run_count) {
                if (theories->count < MAX_THEORIES) theories->ranked[theories->count++] = theory;
                return;
            }
            promote_run(finder, refutation);
        }
    }
}

/* The same slip in two moves, which often share one test. */
static bool are_twins(const struct edit *a, const struct edit *b) {
    bool is_same_slip = a->kind == b->kind && is_same_offset(a->at, b->at);
    return is_same_slip && a->orientations == b->orientations && a->moves != b->moves;
}

static void try_twins(struct finder *finder) {
    const struct edit *edits = finder->catalogue->edits;
    for (const struct edit *b = edits; b < edits + finder->catalogue->count; b++)
        for (const struct edit *a = edits; a < b; a++)
            if (are_twins(a, b))
                try_theory(finder, (struct theory){.edits = {a, b}, .edit_count = 2});
}

/* Small mazes first, and failures first among those of a size. */
static int compare_runs(const void *left, const void *right) {
    const struct run *a = *(const struct run *const *)left;
    const struct run *b = *(const struct run *const *)right;
    if (side_of(a->maze) != side_of(b->maze)) return side_of(a->maze) - side_of(b->maze);
    if (has_passed(a) == has_passed(b)) return 0;
    return has_passed(a) ? 1 : -1;
}

void find_theories(struct theories *theories, const struct run *runs,
                   const struct catalogue *catalogue, struct search *search) {
    theories->count = 0;
    struct finder finder = {.theories = theories, .catalogue = catalogue, .search = search};
    for (enum test_style style = TESTS_NEW_CELLS; style < STYLE_COUNT; style++)
        finder.true_rules[style] = true_rules(style, 0);

    int failures = 0;
    bool fails_on_small_maze = false;
    FOR_EACH_EVIDENCE(runs, run) {
        if (!has_returned(run)) continue;
        APPEND(finder.runs, finder.run_count, run); /* NOLINT(bugprone-sizeof-expression) */
        if (has_passed(run)) continue;
        failures++;
        if (side_of(run->maze) < FIRST_SIZE_RELATED_SIDE) fails_on_small_maze = true;
    }

    if (finder.run_count >= FEWEST_ANSWERS && failures >= FEWEST_FAILURES) {
        qsort((void *)finder.runs, finder.run_count, sizeof(const struct run *), compare_runs);
        for (int i = 0; i < catalogue->count; i++)
            try_theory(&finder, (struct theory){.edits = {&catalogue->edits[i]}, .edit_count = 1});
        if (theories->count == 0 && fails_on_small_maze) try_twins(&finder);
    }
    free((void *)finder.runs);
}

/* ---- Choosing one ---- */

static bool is_transposed(const struct edit *edit) {
    return edit->reading == TRANSPOSED || edit->reading == TRANSPOSED_WITH_START;
}

static bool tests_read_alike(const struct edit *a, const struct edit *b) {
    bool is_same_move = a->moves == b->moves && a->orientations == b->orientations;
    bool is_same_cell = a->role == b->role && is_same_offset(a->at, b->at);
    /* The other needs all ask for a free cell, and differ only beyond the edge. */
    bool has_special_need =
        a->need == INSIDE || a->need == BLOCKED || b->need == INSIDE || b->need == BLOCKED;
    return is_same_move && is_same_cell && (a->need == b->need || !has_special_need);
}

/* Whether two edits differ only in details which the report does not mention. */
static bool edits_read_alike(const struct edit *a, const struct edit *b) {
    if (a == b) return true;
    if (a->kind != b->kind) return false;
    switch (a->kind) {
    case WRONG_KEY: return key_collides(a->key) && key_collides(b->key);
    case WRONG_READING: return is_transposed(a) && is_transposed(b);
    case USES_STACK:
    case NARROW_COUNT: return true;
    case TESTS_WRONG_CELL:
    case TESTS_EXTRA_CELL: return tests_read_alike(a, b);
    default: return false;
    }
}

static bool best_has_rival(const struct theories *theories) {
    const struct theory *best = &theories->ranked[0];
    for (int other = 1; other < theories->count; other++)
        for (int i = 0; i < best->edit_count; i++)
            if (!edits_read_alike(best->edits[i], theories->ranked[other].edits[i])) return true;
    return false;
}

static bool is_never_rotating(const struct theory *theory) {
    const struct edit *edit = theory->edits[0];
    return edit->kind == NEVER_MOVES && edit->moves == 1 << ROTATION &&
           edit->orientations == AS_EITHER;
}

void settle_theories(struct theories *theories) {
    if (theories->count == 0) return;
    /* Many edits stop every route that rotates. This one says so outright. */
    for (int i = 0; i < theories->count; i++) {
        if (!is_never_rotating(&theories->ranked[i])) continue;
        theories->ranked[0] = theories->ranked[i];
        theories->count = 1;
        return;
    }
    theories->count = best_has_rival(theories) ? 0 : 1;
}
