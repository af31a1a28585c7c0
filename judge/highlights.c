/* What each example's picture points out: where a mistake's route first breaks the rules, or which
 * move of the right route it rules out. */
#include "judge/engine.h"

static bool is_at(snakemaze_pose pose, struct loose_pose place) {
    return (int)pose.row == place.row && (int)pose.col == place.col &&
           pose.vertical == place.vertical;
}

/* Follows the route of the last prediction. Returns whether it breaks a rule. */
static bool find_broken_rule(const struct search *search, struct example *example, int length) {
    const snakemaze_maze *maze = example->run->maze;
    snakemaze_pose pose = {0};
    for (int i = 0; i < length; i++) {
        struct step step = step_of_route(search, i + 1);
        snakemaze_pose before = pose;
        snakemaze_cell wall = {0};
        snakemaze_outcome outcome = snakemaze_apply_move(maze, &pose, step.letter, &wall);
        if (outcome == SNAKEMAZE_MOVED && is_at(pose, step.place)) continue;
        enum highlight highlight = outcome == SNAKEMAZE_HIT_WALL       ? THROUGH_WALL
                                   : outcome == SNAKEMAZE_UNKNOWN_MOVE ? BACKWARDS
                                                                       : WRONG_LANDING;
        *example =
            (struct example){example->run, highlight, NULL, (size_t)i, before, step.place, wall};
        return true;
    }
    *example = (struct example){example->run, WRONG_FINISH, NULL, (size_t)length, .pose = pose};
    int last = side_of(maze) - 1;
    return !is_at(pose, (struct loose_pose){(int8_t)last, (int8_t)(last - 1), false});
}

/* A route is drawn from its letters, so it must end where the snake leaves their path. */
static void copy_route(const struct search *search, struct example *example, int length) {
    size_t count = example->highlight == WRONG_LANDING ? example->move + 1 : (size_t)length;
    example->route = allocate(count + 1, 1);
    for (size_t i = 0; i < count; i++) example->route[i] = step_of_route(search, (int)i + 1).letter;
}

static bool find_missed_move(struct example *example, const struct rules *rules) {
    const snakemaze_maze *maze = example->run->maze;
    char *route = NULL;
    require_memory(snakemaze_solve_route(maze, &route) == SNAKEMAZE_OK);
    snakemaze_pose pose = {0};
    for (size_t i = 0; route && route[i]; i++) {
        snakemaze_pose before = pose;
        struct loose_pose place = {(int8_t)pose.row, (int8_t)pose.col, pose.vertical};
        enum move move = LENGTHWISE;
        while (letter_of(move, pose.vertical) != route[i]) move++;
        snakemaze_apply_move(maze, &pose, route[i], NULL);
        if (try_move(rules, maze, &place, move) && is_at(pose, place)) continue;
        *example = (struct example){example->run, MISSED_MOVE, route, i, .pose = before};
        return true;
    }
    free(route);
    return false;
}

/* What a theory's rules do on the run's maze. */
static struct example picture_of(struct search *search, const struct theory *theory,
                                 const struct run *run) {
    const struct example plain = {run, THE_RIGHT_ROUTE};
    struct example example = plain;
    struct rules rules = rules_of(theory);
    int length = predict(search, &rules, run->maze).length;
    if (rules.start != THE_START) return plain;
    if (length < 0 || !find_broken_rule(search, &example, length)) {
        if (length == run->expected) return plain;
        if (find_missed_move(&example, &rules)) return example;
        if (length < 0) return plain;
        example.highlight = LONGER_ROUTE;
    }
    copy_route(search, &example, length);
    return example;
}

/* Looks for the one wall without which the solution's answer would be right. */
static void find_ignored_wall(struct example *example) {
    const struct run *run = example->run;
    int side = side_of(run->maze), found = 0;
    snakemaze_maze *maze = copy_maze(run->maze);
    for (int i = 0; i < side * side; i++) {
        if (!is_wall(maze, i / side, i % side)) continue;
        set_wall(maze, i / side, i % side, false);
        if (right_answer(maze) == run->outcome.answer && found++ == 0)
            example->wall = (snakemaze_cell){(size_t)(i / side), (size_t)(i % side)};
        set_wall(maze, i / side, i % side, true);
    }
    if (found == 1) example->highlight = IGNORED_WALL;
    snakemaze_maze_free(maze);
}

static bool may_ignore_wall(enum finding_kind kind) {
    return kind == ONLY_WALLED_GOAL || kind == ONLY_WITH_ROTATIONS ||
           kind == EVEN_WITHOUT_ROTATIONS;
}

void illustrate(struct judge *judge) {
    struct report *report = &judge->report;
    if (!report->has_maze || report->passes_alone || !has_returned(report->failure)) return;
    for (struct finding *fact = report->facts; fact < report->facts + report->fact_count; fact++) {
        const struct run *run = fact->example.run;
        fact->example.highlight = THE_RIGHT_ROUTE;
        if (may_ignore_wall(fact->kind) && claims_route(run) &&
            side_of(run->maze) <= MAX_SMALL_SIDE)
            find_ignored_wall(&fact->example);
    }
    /* Two edits are one slip, and share the picture. */
    struct example *example = &report->inferences[0].example;
    example->highlight = THE_RIGHT_ROUTE;
    if (judge->theories.count > 0 && report->inference_count > 0 &&
        side_of(example->run->maze) <= MAX_SMALL_SIDE)
        *example = picture_of(judge->search, judge->theories.ranked, example->run);
}
