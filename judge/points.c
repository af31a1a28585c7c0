#include "judge/points.h"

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

/* A special case for tiny mazes, or a look at the goal alone, is no sign of reading the walls. */
static void compare_with_unhindered(struct points *points, const struct run *run) {
    enum { TINY_SIDE = 3 };
    const struct run **unhindered = &points->unhindered[side_of(run->maze)];
    if (side_of(run->maze) <= TINY_SIDE || !goal_is_free(run->maze)) return;
    if (run->expected == slides_of(run->maze)) {
        *unhindered = run;
    } else if (*unhindered) {
        points->hindered++;
        points->unnoticed +=
            has_returned(run) && is_same_outcome(&run->outcome, &(*unhindered)->outcome);
    }
}

/* The odd exception may be one of the statement's examples, learned by heart. */
static bool ignores_walls(const struct points *points) {
    enum { FEWEST_MAZES = 30, LEAST_PERCENT = 95 };
    return points->hindered >= FEWEST_MAZES &&
           100 * points->unnoticed >= LEAST_PERCENT * points->hindered;
}

void count_run(struct points *points, const struct run *run) {
    struct group_points *group = group_of(points, run->maze, run->expected);
    bool is_near = run->expected >= 0 && claims_route(run) &&
                   llabs(run->outcome.answer - run->expected) <= NEAR_MISS;
    group->cases[side_of(run->maze)]++;
    group->half_points[side_of(run->maze)] += has_passed(run) ? 2 : is_near;
    group->crashes += run->outcome.ending == CRASHED;
    group->hit_a_limit |= !has_returned(run) && run->outcome.ending != CRASHED;
    compare_with_unhindered(points, run);
}

/* Each size counts the same, or the many tiny mazes would reward a constant answer. */
static double share_of(const struct group_points *group, bool leaves_state) {
    double sum = 0;
    int sides = 0;
    for (size_t side = 0; side <= MAX_JUDGED_SIDE; side++) {
        if (group->cases[side] == 0) continue;
        sum += group->half_points[side] / (2.0 * group->cases[side]);
        sides++;
    }
    /* A mistake that few mazes show is still a mistake, so the last fifth is for having none. */
    return sides ? 0.8 * sum / sides + (sum == sides && !leaves_state ? 0.2 : 0) : 0;
}

int total_points(const struct points *points) {
    double total = 0.5;
    for (size_t i = 0; i < GROUP_COUNT; i++)
        total += GROUP_WEIGHTS[i] * share_of(&points->groups[i], points->leaves_state);
    int most = ignores_walls(points) ? MOST_POINTS_IGNORING_WALLS : 99;
    return total < most ? (int)total : most;
}
