/* The phase that gives each mistake a small maze of its own. Rules are quicker to ask than the
 * solution, so they do the shrinking, and one run checks the result. */
#include "judge/engine.h"
#include "judge/shrinker.h"

struct examples {
    size_t begun;
};

/* By the best theory's `chosen` edits. Answers that it cannot tell apart are made equal. */
static struct prediction predict_with(struct judge *judge, unsigned chosen,
                                      const snakemaze_maze *maze) {
    struct rules rules = rules_of(&judge->theories.ranked[0], chosen);
    struct prediction prediction = predict(judge->search, &rules, maze);
    if (prediction.length < 0 && rules.has_own_no_route_answer) prediction.answer = INT16_MIN;
    return prediction;
}

/* How well a maze shows the edit at `index`: 0 if it does not, and more if the picture is clear. */
static int clarity_of(struct judge *judge, size_t index, const snakemaze_maze *maze) {
    unsigned edit = 1U << index;
    struct prediction all = predict_with(judge, ALL_EDITS, maze);
    int right = predict_with(judge, 0, maze).answer;
    if (all.answer == right || all.answer == predict_with(judge, ~edit, maze).answer) return 0;
    struct prediction alone = predict_with(judge, edit, maze);
    bool needs_no_other = alone.length == all.length && alone.answer != right;
    return 1 + goal_is_free(maze) + 2 * needs_no_other;
}

static bool is_simpler(const snakemaze_maze *a, const snakemaze_maze *b) {
    return side_of(a) != side_of(b) ? side_of(a) < side_of(b) : wall_count(a) < wall_count(b);
}

/* With a theory, the clearest run for one of its edits. With none, a small failure with a free
 * goal, if the first one had a wall there. */
static const struct run *choose_run(struct judge *judge, size_t index, int *best_clarity) {
    const struct run *best = judge->theories.count ? NULL : judge->report.failure;
    *best_clarity = best ? 1 + goal_is_free(best->maze) : 0;
    for (const struct run *run = judge->first_run; run; run = run->later) {
        if (!run->is_evidence || !has_returned(run) || has_passed(run)) continue;
        if (best && side_of(run->maze) > MAX_SMALL_SIDE && !is_simpler(run->maze, best->maze))
            continue;
        int clarity = judge->theories.count ? clarity_of(judge, index, run->maze)
                                            : 1 + goal_is_free(run->maze);
        if (clarity > *best_clarity ||
            (best && clarity == *best_clarity && is_simpler(run->maze, best->maze))) {
            best = run;
            *best_clarity = clarity;
        }
    }
    return best;
}

/* Returns a maze to be freed. */
static snakemaze_maze *shrink_by_rules(struct judge *judge, size_t index, const struct run *run,
                                       int clarity) {
    enum { MOST_CELLS = 2 * 1000 * 1000 };
    snakemaze_maze *best = copy_maze(run->maze), *candidate = NULL;
    if (judge->theories.count == 0) return best;
    struct shrinker shrinker;
    start_shrinker(&shrinker, best);
    for (int cells = 0; cells < MOST_CELLS && (candidate = next_candidate(&shrinker));) {
        cells += side_of(candidate) * side_of(candidate);
        if (clarity_of(judge, index, candidate) >= clarity) {
            keep_candidate(&shrinker, candidate);
            snakemaze_maze_free(best);
            best = candidate;
        } else {
            reject_candidate(&shrinker);
            snakemaze_maze_free(candidate);
        }
    }
    return best;
}

/* The first example is the maze of the verdict. */
static void set_example(struct judge *judge, size_t index, const struct run *run) {
    if (judge->theories.count) judge->report.findings[index].example.run = run;
    if (index == 0) show_failure(judge, run);
}

static bool next_example(struct judge *judge) {
    struct examples *examples = judge->phase_state;
    size_t count = judge->report.finding_count;
    if (judge->theories.count == 0) count = answers_wrongly(judge) ? 1 : 0;
    while (examples->begun < count && !judge->is_unsteady) {
        size_t index = examples->begun++;
        int clarity = 0;
        const struct run *run = choose_run(judge, index, &clarity);
        if (!run || (judge->theories.count == 0 && run == judge->report.failure)) continue;
        /* It stands unless the smaller maze is seen to fail too. */
        if (judge->theories.count) set_example(judge, index, run);
        if (ask(judge, shrink_by_rules(judge, index, run, clarity), ALONE)) return true;
    }
    return false;
}

static void tell_example(struct judge *judge, struct run *run) {
    const struct examples *examples = judge->phase_state;
    const struct theories *theories = &judge->theories;
    if (!has_returned(run) || has_passed(run)) return;
    if (theories->count) {
        struct rules rules = rules_of(&theories->ranked[0], ALL_EDITS);
        if (!is_predicted(&rules, predict(judge->search, &rules, run->maze), run)) return;
    }
    set_example(judge, examples->begun - 1, run);
}

const struct phase example_phase = {next_example, tell_example, sizeof(struct examples)};
