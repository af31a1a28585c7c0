#include "judge/points.h"

enum { FEWEST_MAZES = 30 }; /* before a pattern in the answers may cap the score */

const int GROUP_WEIGHTS[GROUP_COUNT] = {
    [SLIDES_GROUP] = 30, [ROTATIONS_GROUP] = 35, [NO_ROUTE_GROUP] = 15, [SIZE_GROUP] = 20};

static struct group_points *group_of(struct points *points, const snakemaze_maze *maze,
                                     int expected) {
    if (expected < 0) return &points->groups[NO_ROUTE_GROUP];
    if (side_of(maze) > MAX_SMALL_SIDE) return &points->groups[SIZE_GROUP];
    if (expected > slides_of(maze)) return &points->groups[ROTATIONS_GROUP];
    return &points->groups[SLIDES_GROUP];
}

void count_as_failed(struct points *points, const snakemaze_maze *maze, int expected) {
    group_of(points, maze, expected)->cases[side_of(maze)]++;
    points->has_unrun_cases = true;
}

/* A solution that seldom crashes is worth running to the end. */
static bool is_closed(const struct group_points *group) {
    enum { CRASHES = 6, RUNS_PER_CRASH = 20 };
    bool crashes_often = group->crashes >= CRASHES && group->crashes * RUNS_PER_CRASH > group->runs;
    return group->hit_a_limit || crashes_often;
}

bool admit_case(struct points *points, const snakemaze_maze *maze, int expected) {
    bool is_admitted = !is_closed(group_of(points, maze, expected));
    if (!is_admitted) count_as_failed(points, maze, expected);
    return is_admitted;
}

/* A special case for the tiniest mazes, or a goal that only they can meet, changes nothing. */
void count_answer(struct answers *answers, const struct run *run) {
    if (!has_returned(run) || side_of(run->maze) <= MAX_TINY_SIDE) return;
    if (!answers->first) answers->first = run;
    answers->count++;
    if (!is_same_outcome(&run->outcome, &answers->first->outcome)) answers->differ = true;
}

bool are_all_one(const struct answers *answers) {
    return answers->count >= FEWEST_MAZES && !answers->differ;
}

/* A special case for tiny mazes, or a look at the goal alone, is no sign of reading the walls. */
static void compare_with_unhindered(struct points *points, const struct run *run) {
    const struct run **unhindered = &points->unhindered[side_of(run->maze)];
    if (side_of(run->maze) <= MAX_TINY_SIDE || !goal_is_free(run->maze)) return;
    if (run->expected == slides_of(run->maze)) {
        *unhindered = run;
    } else if (*unhindered) {
        points->hindered++;
        if (has_returned(run) && is_same_outcome(&run->outcome, &(*unhindered)->outcome))
            points->unnoticed++;
    }
}

/* The odd exception may be one of the statement's examples, learned by heart. */
static bool ignores_walls(const struct points *points) {
    enum { LEAST_PERCENT = 95 };
    return points->hindered >= FEWEST_MAZES &&
           100 * points->unnoticed >= LEAST_PERCENT * points->hindered;
}

/* A right answer earns a point, and a near miss half of one. */
static int half_points_of(const struct run *run) {
    enum { NEAR_MISS = 2 };
    if (has_passed(run)) return 2;
    if (run->expected < 0 || !claims_route(run)) return 0;
    return llabs(run->outcome.answer - run->expected) <= NEAR_MISS ? 1 : 0;
}

void count_run(struct points *points, const struct run *run) {
    struct group_points *group = group_of(points, run->maze, run->expected);
    group->cases[side_of(run->maze)]++;
    group->half_points[side_of(run->maze)] += half_points_of(run);
    group->runs++;
    if (run->outcome.ending == CRASHED)
        group->crashes++;
    else if (!has_returned(run))
        group->hit_a_limit = true;
    count_answer(&points->answers, run);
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
    if (sides == 0) return 0;
    /* A mistake that few mazes show is still a mistake, so the last fifth is for having none. */
    bool is_faultless = sum == sides && !leaves_state;
    return 0.8 * sum / sides + (is_faultless ? 0.2 : 0);
}

static enum score_cap cap_of(const struct points *points) {
    if (are_all_one(&points->answers)) return CAP_FOR_ONE_ANSWER;
    return ignores_walls(points) ? CAP_FOR_IGNORING_WALLS : NO_CAP;
}

struct score score_from(const struct points *points) {
    static const int MOST[] = {[NO_CAP] = 99,
                               [CAP_FOR_ONE_ANSWER] = 0,
                               [CAP_FOR_IGNORING_WALLS] = MOST_POINTS_IGNORING_WALLS};
    struct score score = {.cap = cap_of(points), .has_unrun_cases = points->has_unrun_cases};
    double running_sums[GROUP_COUNT];
    double sum = 0;
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        sum += GROUP_WEIGHTS[i] * share_of(&points->groups[i], points->leaves_state);
        running_sums[i] = sum;
    }
    double scale = sum > MOST[score.cap] ? MOST[score.cap] / sum : 1;
    /* It is the running sum that is rounded, so that the points add up. */
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        score.points[i] = (int)(running_sums[i] * scale + 0.5) - score.total;
        score.total += score.points[i];
    }
    return score;
}

struct score full_score(void) {
    struct score score = {.total = 100};
    memcpy(score.points, GROUP_WEIGHTS, sizeof score.points);
    return score;
}
