/* What each example's picture points out: where the solution's route first breaks the rules, or
 * which move of the right route it never makes. */
#include "judge/engine.h"

#include <stdlib.h>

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
    example->highlight = WRONG_FINISH;
    example->pose = pose;
    example->move = (size_t)length;
    int last = side_of(maze) - 1;
    return !is_at(pose, (struct loose_pose){(int8_t)last, (int8_t)(last - 1), false});
}

static bool has_only_true_steps(const struct rules *rules) {
    struct rules right = true_rules(rules->style, 0);
    for (size_t vertical = 0; vertical < 2; vertical++) {
        for (size_t move = 0; move < MOVE_COUNT; move++) {
            const struct move_rule *a = &rules->moves[vertical][move],
                                   *b = &right.moves[vertical][move];
            if (a->turns != b->turns || !is_same_offset(a->step, b->step)) return false;
        }
    }
    return true;
}

/* A route is drawn from its letters, so it ends early if the rules move the snake in other ways. */
static void copy_route(struct judge *judge, struct example *example, const struct rules *rules,
                       int length) {
    size_t count = has_only_true_steps(rules) ? (size_t)length : example->move;
    example->route = calloc((size_t)length + 2, 1);
    judge->is_out_of_memory |= !example->route;
    for (size_t i = 0; example->route && i < (size_t)length; i++)
        if (i <= example->move || i < count)
            example->route[i] = step_of_route(judge->search, (int)i + 1).letter;
}

static void find_missed_move(struct judge *judge, struct example *example,
                             const struct rules *rules) {
    const snakemaze_maze *maze = example->run->maze;
    char *route = NULL;
    judge->is_out_of_memory |= snakemaze_solve_route(maze, &route) != SNAKEMAZE_OK;
    snakemaze_pose pose = {0};
    for (size_t i = 0; route && route[i]; i++) {
        snakemaze_pose before = pose;
        struct loose_pose place = {(int8_t)pose.row, (int8_t)pose.col, pose.vertical};
        enum move move = LENGTHWISE;
        while (letter_of(move, pose.vertical) != route[i]) move++;
        snakemaze_apply_move(maze, &pose, route[i], NULL);
        if (try_move(rules, maze, &place, move) && is_at(pose, place)) continue;
        *example = (struct example){example->run, MISSED_MOVE, route, i, .pose = before};
        return;
    }
    free(route);
}

static void illustrate_theory(struct judge *judge, struct example *example) {
    struct rules rules = rules_of(&judge->fit.theories[0], ALL_EDITS);
    if (rules.start != THE_START) return;
    int length = predict(judge->search, &rules, example->run->maze).length;
    if (length >= 0 && find_broken_rule(judge->search, example, length)) {
        copy_route(judge, example, &rules, length);
        return;
    }
    example->highlight = THE_RIGHT_ROUTE;
    if (length == example->run->expected) return;
    find_missed_move(judge, example, &rules);
    if (example->highlight == MISSED_MOVE || length < 0) return;
    example->highlight = LONGER_ROUTE;
    copy_route(judge, example, &rules, length);
}

/* Looks for the one wall without which the solution's answer would be right. */
static void find_ignored_wall(struct judge *judge, struct example *example) {
    const struct run *run = example->run;
    int side = side_of(run->maze), found = 0, answer = 0;
    snakemaze_maze *maze = copy_maze(run->maze);
    judge->is_out_of_memory |= !maze;
    for (int i = 0; maze && i < side * side; i++) {
        if (!is_wall(maze, i / side, i % side)) continue;
        set_wall(maze, i / side, i % side, false);
        if (find_answer(maze, &answer) && answer == run->outcome.answer && found++ == 0)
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
    if (!report->has_maze || report->finding_count == 0) return;
    if (!report->findings[0].example.run) report->findings[0].example.run = report->failure;
    for (size_t i = 0; i < report->finding_count; i++) {
        struct finding *finding = &report->findings[i];
        struct example *example = &finding->example;
        if (!example->run || !has_returned(example->run) || report->passes_alone) continue;
        example->highlight = THE_RIGHT_ROUTE;
        if (side_of(example->run->maze) > MAX_SMALL_SIDE) continue;
        if (finding->edit_count > 0)
            illustrate_theory(judge, example);
        else if (may_ignore_wall(finding->kind) && claims_route(example->run))
            find_ignored_wall(judge, example);
    }
}
