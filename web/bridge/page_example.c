/* What the board shows of one maze, as JSON. web/src/state/example.ts has its shape. */
#include "base/json.h"
#include "diagnose/watch/poses.h"
#include "page_report.h"
#include "present/wording.h"

static void put_pose(struct text *json, const char *key, struct loose_pose pose) {
    open_object(json, key);
    put_integer(json, "row", pose.row);
    put_integer(json, "col", pose.col);
    put_bool(json, "vertical", pose.vertical);
    close_object(json);
}

static void put_wall(struct text *json, snakemaze_cell wall) {
    open_object(json, "wall");
    put_integer(json, "row", (long long)wall.row);
    put_integer(json, "col", (long long)wall.col);
    close_object(json);
}

static void put_steps(struct text *json, const struct replay *replay) {
    static const char *const kinds[] = {
        [SETS_OUT] = "starts",   [REACHES] = "reaches",          [REACHES_ILLEGALLY] = "illegal",
        [LEAVES_OUT] = "missed", [BREAKS_SNAKE] = "broken",      [STORES_WRONGLY] = "wrongEntry",
        [ANSWERS] = "answers",   [STOPS_WITH_ERROR] = "crashes", [GOES_ON] = "goesOn"};
    open_array(json, "steps");
    for (size_t i = 0; i < replay->count; i++) {
        const struct replay_step *step = &replay->steps[i];
        open_object(json, NULL);
        put_string(json, "kind", kinds[step->kind]);
        put_integer(json, "parent", step->parent);
        put_integer(json, "line", step->line);
        put_pose(json, "pose", step->pose);
        close_object(json);
    }
    close_array(json);
}

/* It is left out if neither the solution's table nor the true one has a count for the pose. */
static void put_table_entry(struct text *json, const snakemaze_maze *maze,
                            const struct table *table, struct loose_pose pose) {
    int moves = true_distance(maze, pose);
    bool is_reachable = moves >= 0;
    int right_value = moves + table->start_value;
    int value = AT_POSE(table->values, pose);
    const char *state = is_reachable && value == right_value ? "right" : "wrong";
    if (AT_POSE(table->doubtful, pose)) {
        value = AT_POSE(table->doubtful, pose);
        if (!table->has_huge_mark) state = "doubtful";
    }
    if (value == NO_VALUE && !is_reachable) return;
    open_object(json, NULL);
    put_string(json, "state", state);
    put_pose(json, "pose", pose);
    if (value != NO_VALUE) put_integer(json, "value", value);
    if (is_reachable) put_integer(json, "right", right_value);
    close_object(json);
}

static void put_table(struct text *json, const snakemaze_maze *maze, const struct table *table) {
    open_array(json, "table");
    FOR_EACH_POSE(maze, pose) {
        put_table_entry(json, maze, table, pose);
    }
    close_array(json);
}

/* The route that a mistake would take, up to the move that goes wrong, and where that one leads. */
static void put_inferred_route(struct text *json, const struct example *example) {
    enum highlight highlight = example->highlight;
    SCOPED struct text moves = text_of("%.*s", (int)example->move, example->route);
    put_string(json, "moves", moves.data);
    if (highlight == THROUGH_WALL || highlight == BACKWARDS || highlight == WRONG_LANDING)
        put_pose(json, "strayed", example->landing);
}

static void put_replay(struct text *json, const struct watch *watch, const struct run *run,
                       const struct finding *finding) {
    struct replay replay = watch_replay(watch, run, finding);
    put_bool(json, "isRecursion", replay.source == FROM_CALLS);
    put_steps(json, &replay);
    if (replay.table) put_table(json, run->maze, replay.table);
    free(replay.steps);
}

void put_example(struct text *json, const struct watch *watch, const struct run *run,
                 const struct finding *finding) {
    const struct example *example = finding ? &finding->example : &(struct example){0};
    open_object(json, "example");
    put_maze(json, "grid", run->maze);
    if (run->outcome.ending == ANSWERED) {
        /* As a string, since JavaScript's numbers cannot hold every answer. */
        SCOPED struct text answer = text_of("%lld", run->outcome.answer);
        put_string(json, "got", answer.data);
    }
    if (shows_wall(example)) put_wall(json, example->wall);
    if (example->route && !shows_seen_pose(example))
        put_inferred_route(json, example);
    else
        put_replay(json, watch, run, finding);
    close_object(json);
}
