#include "judge/score.h"

#include <stdlib.h>

enum { MOST_CRASHES = 6, NEAR_MISS = 2 };

const int GROUP_WEIGHTS[GROUP_COUNT] = {
    [SLIDES_GROUP] = 30, [ROTATIONS_GROUP] = 35, [NO_ROUTE_GROUP] = 15, [SIZE_GROUP] = 20};

static struct group_score *group_of(struct score *score, const snakemaze_maze *maze, int expected) {
    if (expected < 0) return &score->groups[NO_ROUTE_GROUP];
    if (side_of(maze) > SMALL_SIDE) return &score->groups[SIZE_GROUP];
    return &score->groups[expected > slides_of(maze) ? ROTATIONS_GROUP : SLIDES_GROUP];
}

void count_as_failed(struct score *score, const snakemaze_maze *maze, int expected) {
    group_of(score, maze, expected)->cases[side_of(maze)]++;
}

bool admit_case(struct score *score, const snakemaze_maze *maze, int expected) {
    const struct group_score *group = group_of(score, maze, expected);
    if (group->has_timed_out) count_as_failed(score, maze, expected);
    return !group->has_timed_out && group->crashes < MOST_CRASHES;
}

void count_run(struct score *score, const struct run *run) {
    struct group_score *group = group_of(score, run->maze, run->expected);
    bool is_near = run->expected >= 0 && claims_route(run) &&
                   llabs(run->outcome.answer - run->expected) <= NEAR_MISS;
    group->cases[side_of(run->maze)]++;
    group->half_points[side_of(run->maze)] += has_passed(run) ? 2 : is_near;
    group->crashes += run->outcome.ending == CRASHED;
    group->has_timed_out |= !has_returned(run) && run->outcome.ending != CRASHED;
}

/* Each size counts the same, or the many tiny mazes would reward a constant answer. */
static double share_of(const struct group_score *group) {
    double sum = 0;
    int sides = 0;
    for (size_t side = 0; side <= MAX_SIDE; side++) {
        if (group->cases[side] == 0) continue;
        sum += group->half_points[side] / (2.0 * group->cases[side]);
        sides++;
    }
    /* A mistake that few mazes show is still a mistake, so the last fifth is for having none. */
    return sides ? 0.8 * sum / sides + (sum == sides ? 0.2 : 0) : 0;
}

int total_score(const struct score *score) {
    double total = 0.5;
    for (size_t i = 0; i < GROUP_COUNT; i++)
        total += GROUP_WEIGHTS[i] * share_of(&score->groups[i]);
    return total < 99 ? (int)total : 99;
}
