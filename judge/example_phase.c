/* The phase that looks for a clearer maze to show a wrong answer on. Rules are quicker to ask than
 * the solution, so where there is a theory it does the shrinking, and one run checks the result. */
#include "judge/evidence.h"
#include "judge/phases.h"
#include "judge/shrinker.h"

/* A free goal counts most, since a wall there distracts. Then the size, and then the walls. */
static bool is_clearer(const snakemaze_maze *a, const snakemaze_maze *b) {
    if (goal_is_free(a) != goal_is_free(b)) return goal_is_free(a);
    if (side_of(a) != side_of(b)) return side_of(a) < side_of(b);
    return wall_count(a) < wall_count(b);
}

static const struct run *clearest_failure(const struct judge *judge) {
    const struct run *best = judge->report.failure;
    FOR_EACH_EVIDENCE(judge->first_run, run) {
        if (!is_wrong_answer(run)) continue;
        bool is_readable =
            side_of(run->maze) <= MAX_SMALL_SIDE || side_of(run->maze) <= side_of(best->maze);
        if (is_readable && is_clearer(run->maze, best->maze)) best = run;
    }
    return best;
}

/* Returns a maze to be freed. */
static snakemaze_maze *shrink_by_rules(struct judge *judge, const struct run *run) {
    enum { MOST_CELLS = 2 * 1000 * 1000 };
    snakemaze_maze *best = copy_maze(run->maze);
    if (judge->theories.count == 0) return best;
    struct rules rules = rules_of(&judge->theories.ranked[0]);
    struct shrinker shrinker;
    start_shrinker(&shrinker, best);
    int cells = 0;
    while (cells < MOST_CELLS) {
        snakemaze_maze *candidate = next_candidate(&shrinker);
        if (!candidate) break;
        cells += side_of(candidate) * side_of(candidate);
        bool is_better = is_clearer(candidate, best) &&
                         would_fail(judge->search, &rules, candidate, right_answer(candidate));
        if (is_better) {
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

static bool next_example(struct judge *judge) {
    if (!has_steady_wrong_answer(judge)) return false;
    if (judge->requests_in_phase > 0) return false;
    const struct run *run = clearest_failure(judge);
    if (judge->theories.count == 0 && run == judge->report.failure) return false;
    return ask(judge, shrink_by_rules(judge, run), ALONE);
}

static void tell_example(struct judge *judge, struct run *run) {
    if (!has_returned(run)) return;
    /* The theory said that it would fail here, so a right answer refutes it too. */
    struct theories *theories = &judge->theories;
    bool is_refuted =
        theories->count > 0 && !theory_predicts(&theories->ranked[0], run, judge->search);
    if (is_refuted) theories->count = 0;
    if (!has_passed(run)) show_failure(judge, run);
}

const struct phase example_phase = {.next = next_example, .tell = tell_example};
