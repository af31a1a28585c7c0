#include "judge/points.h"

#include <stdlib.h>

enum { CRASHES_PER_GROUP = 6, NEAR_MISS = 2 };

const int GROUP_WEIGHTS[GROUP_COUNT] = {
    [SLIDES_GROUP] = 30, [ROTATIONS_GROUP] = 35, [NO_ROUTE_GROUP] = 15, [SIZE_GROUP] = 20};

static struct group_points *group_of(struct points *points, const snakemaze_maze *maze,
                                     int expected) {
    if (expected < 0) return &points->groups[NO_ROUTE_GROUP];
    if (side_of(maze) > MAX_SMALL_SIDE) return &points->groups[SIZE_GROUP];
    return &points->groups[expected > slides_of(maze) ? ROTATIONS_GROUP : SLIDES_GROUP];
}

void count_as_failed(struct points *points, const snakemaze_maze *maze, int expected) {
    group_of(points, maze, expected)->cases[side_of(maze)]++;
}

bool admit_case(struct points *points, const snakemaze_maze *maze, int expected) {
    const struct group_points *group = group_of(points, maze, expected);
    if (group->hit_a_limit) count_as_failed(points, maze, expected);
    return !group->hit_a_limit && group->crashes < CRASHES_PER_GROUP;
}

void count_run(struct points *points, const struct run *run) {
    struct group_points *group = group_of(points, run->maze, run->expected);
    bool is_near = run->expected >= 0 && claims_route(run) &&
                   llabs(run->outcome.answer - run->expected) <= NEAR_MISS;
    group->cases[side_of(run->maze)]++;
    group->half_points[side_of(run->maze)] += has_passed(run) ? 2 : is_near;
    group->crashes += run->outcome.ending == CRASHED;
    group->hit_a_limit |= !has_returned(run) && run->outcome.ending != CRASHED;
}

/* Each size counts the same, or the many tiny mazes would reward a constant answer. */
static double share_of(const struct group_points *group) {
    double sum = 0;
    int sides = 0;
    for (size_t side = 0; side <= MAX_JUDGED_SIDE; side++) {
        if (group->cases[side] == 0) continue;
        sum += group->half_points[side] / (2.0 * group->cases[side]);
        sides++;
    }
    /* A mistake that few mazes show is still a mistake, so the last fifth is for having none. */
    return sides ? 0.8 * sum / sides + (sum == sides ? 0.2 : 0) : 0;
}

int total_points(const struct points *points) {
    double total = 0.5;
    for (size_t i = 0; i < GROUP_COUNT; i++)
        total += GROUP_WEIGHTS[i] * share_of(&points->groups[i]);
    return total < 99 ? (int)total : 99;
}
