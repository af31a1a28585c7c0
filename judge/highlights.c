/* What each example's picture points out: where a mistake's route first breaks the rules, or which
 * move of the right route it rules out. */
#include "judge/conclusions.h"

static bool is_at(snakemaze_pose pose, struct loose_pose loose) {
    return (int)pose.row == loose.row && (int)pose.col == loose.col &&
           pose.vertical == loose.vertical;
}

static enum highlight highlight_of_bad_move(snakemaze_outcome outcome) {
    switch (outcome) {
    case SNAKEMAZE_HIT_WALL: return THROUGH_WALL;
    case SNAKEMAZE_UNKNOWN_MOVE: return BACKWARDS;
    default: return WRONG_LANDING;
    }
}

/* Follows the route of the last prediction to where it first breaks a rule. If it breaks none, the
 * highlight is LONGER_ROUTE. */
static struct example follow_prediction(const struct search *search, const struct run *run,
                                        int length) {
    snakemaze_pose pose = {0};
    for (int i = 0; i < length; i++) {
        struct step step = step_of_route(search, i + 1);
        snakemaze_pose before = pose;
        snakemaze_cell wall = {0};
        snakemaze_outcome outcome = snakemaze_apply_move(run->maze, &pose, step.letter, &wall);
        if (outcome == SNAKEMAZE_MOVED && is_at(pose, step.pose)) continue;
        return (struct example){
            .run = run,
            .highlight = highlight_of_bad_move(outcome),
            .move = (size_t)i,
            .pose = before,
            .landing = step.pose,
            .wall = wall,
        };
    }
    int last = side_of(run->maze) - 1;
    struct loose_pose goal = {.row = (int8_t)last, .col = (int8_t)(last - 1)};
    return (struct example){
        .run = run,
        .highlight = is_at(pose, goal) ? LONGER_ROUTE : WRONG_FINISH,
        .move = (size_t)length,
        .pose = pose,
    };
}

/* A route is drawn from its letters, so it must end where the snake leaves their path. */
static void copy_route(const struct search *search, struct example *example, int length) {
    size_t count = example->highlight == WRONG_LANDING ? example->move + 1 : (size_t)length;
    example->route = allocate(count + 1, 1);
    for (size_t i = 0; i < count; i++) example->route[i] = step_of_route(search, (int)i + 1).letter;
}

/* The first move of the right route that the rules do not make. If they make all, the highlight is
 * THE_RIGHT_ROUTE. */
static struct example follow_right_route(const struct rules *rules, const struct run *run) {
    char *route = NULL;
    require_memory(snakemaze_solve_route(run->maze, &route) == SNAKEMAZE_OK);
    snakemaze_pose pose = {0};
    for (size_t i = 0; route && route[i]; i++) {
        snakemaze_pose before = pose;
        struct loose_pose loose = {
            .row = (int8_t)pose.row, .col = (int8_t)pose.col, .vertical = pose.vertical};
        enum move move = LENGTHWISE;
        while (letter_of(move, pose.vertical) != route[i]) move++;
        snakemaze_apply_move(run->maze, &pose, route[i], NULL);
        bool has_moved = try_move(rules, run->maze, &loose, move);
        if (has_moved && is_at(pose, loose)) continue;
        return (struct example){
            .run = run, .highlight = MISSED_MOVE, .route = route, .move = i, .pose = before};
    }
    free(route);
    return (struct example){.run = run, .highlight = THE_RIGHT_ROUTE};
}

/* What a theory's rules do on the run's maze. */
static struct example picture_of(struct search *search, const struct theory *theory,
                                 const struct run *run) {
    const struct example plain = {.run = run, .highlight = THE_RIGHT_ROUTE};
    struct rules rules = rules_of(theory);
    if (rules.start != THE_START) return plain;
    int length = predict(search, &rules, run->maze).length;
    if (length < 0) return follow_right_route(&rules, run);

    struct example example = follow_prediction(search, run, length);
    bool is_legal = example.highlight == LONGER_ROUTE;
    if (is_legal) {
        if (length == run->expected) return plain;
        struct example missed = follow_right_route(&rules, run);
        if (missed.highlight == MISSED_MOVE) return missed;
    }
    copy_route(search, &example, length);
    return example;
}

/* Looks for the one wall without which the solution's answer would be right. */
static void find_ignored_wall(struct example *example) {
    const struct run *run = example->run;
    int side = side_of(run->maze);
    int found = 0;
    snakemaze_maze *maze = copy_maze(run->maze);
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (!is_wall(maze, row, col)) continue;
            set_wall(maze, row, col, false);
            bool explains_answer = right_answer(maze) == run->outcome.answer;
            set_wall(maze, row, col, true);
            if (!explains_answer) continue;
            if (found == 0) example->wall = (snakemaze_cell){(size_t)row, (size_t)col};
            found++;
        }
    }
    if (found == 1) example->highlight = IGNORED_WALL;
    snakemaze_maze_free(maze);
}

static bool may_ignore_wall(enum finding_kind kind) {
    return kind == ONLY_WALLED_GOAL || kind == ONLY_WITH_ROTATIONS ||
           kind == EVEN_WITHOUT_ROTATIONS;
}

static bool is_small(const struct run *run) {
    return side_of(run->maze) <= MAX_SMALL_SIDE;
}

static void illustrate_fact(struct finding *fact) {
    const struct run *run = fact->example.run;
    fact->example.highlight = THE_RIGHT_ROUTE;
    if (may_ignore_wall(fact->kind) && claims_route(run) && is_small(run))
        find_ignored_wall(&fact->example);
}

void illustrate(struct judge *judge) {
    struct report *report = &judge->report;
    bool fails_alone = report->has_maze && !report->passes_alone;
    if (!fails_alone || !has_returned(report->failure)) return;
    for (size_t i = 0; i < report->fact_count; i++) illustrate_fact(&report->facts[i]);

    /* Two edits are one slip, and share the picture. */
    struct example *example = &report->inferences[0].example;
    example->highlight = THE_RIGHT_ROUTE;
    bool has_theory = judge->theories.count > 0 && report->inference_count > 0;
    if (has_theory && is_small(example->run))
        *example = picture_of(judge->search, &judge->theories.ranked[0], example->run);
}
