/* What the board shows of one maze, as JSON. web/src/state/example.ts has its shape. */
#include "diagnose/watch/poses.h"
#include "page_report.h"
#include "present/wording.h"

static void add_pose_member(struct text *json, const char *key, struct loose_pose pose) {
    add_text(json, ",\"%s\":{\"row\":%d,\"col\":%d,\"vertical\":%s}", key, pose.row, pose.col,
             pose.vertical ? "true" : "false");
}

static void add_steps(struct text *json, const struct replay *replay) {
    static const char *const kinds[] = {
        [SETS_OUT] = "starts",   [REACHES] = "reaches",          [REACHES_ILLEGALLY] = "illegal",
        [LEAVES_OUT] = "missed", [BREAKS_SNAKE] = "broken",      [STORES_WRONGLY] = "wrongEntry",
        [ANSWERS] = "answers",   [STOPS_WITH_ERROR] = "crashes", [GOES_ON] = "goesOn"};
    add_text(json, ",\"isRecursion\":%s,\"steps\":[",
             replay->source == FROM_CALLS ? "true" : "false");
    for (size_t i = 0; i < replay->count; i++) {
        const struct replay_step *step = &replay->steps[i];
        add_text(json, "%s{\"kind\":\"%s\",\"parent\":%d,\"line\":%d", i ? "," : "",
                 kinds[step->kind], step->parent, step->line);
        add_pose_member(json, "pose", step->pose);
        add_text(json, "}");
    }
    add_text(json, "]");
}

/* Each pose for which either table has a count. */
static void add_entries(struct text *json, const snakemaze_maze *maze, const struct table *table) {
    const char *comma = "";
    add_text(json, ",\"table\":[");
    FOR_EACH_POSE(maze, pose) {
        int value = AT_POSE(table->values, pose), moves = true_distance(maze, pose);
        const char *state = moves >= 0 && value == moves + table->start_value ? "right" : "wrong";
        if (AT_POSE(table->doubtful, pose)) {
            value = AT_POSE(table->doubtful, pose);
            if (!table->has_huge_mark) state = "doubtful";
        }
        if (value == NO_VALUE && moves < 0) continue;
        add_text(json, "%s{\"state\":\"%s\"", comma, state);
        add_pose_member(json, "pose", pose);
        if (value != NO_VALUE) add_text(json, ",\"value\":%d", value);
        if (moves >= 0) add_text(json, ",\"right\":%d", moves + table->start_value);
        add_text(json, "}");
        comma = ",";
    }
    add_text(json, "]");
}

/* The route that a mistake would take, up to the move that goes wrong, and where that one leads. */
static void add_inferred_route(struct text *json, const struct example *example) {
    enum highlight highlight = example->highlight;
    add_text(json, ",\"moves\":\"%.*s\"", (int)example->move, example->route);
    if (highlight == THROUGH_WALL || highlight == BACKWARDS || highlight == WRONG_LANDING)
        add_pose_member(json, "strayed", example->landing);
}

static void add_replay(struct text *json, const struct watch *watch, const struct run *run,
                       const struct finding *finding) {
    struct replay replay = watch_replay(watch, run, finding);
    add_steps(json, &replay);
    if (replay.table) add_entries(json, run->maze, replay.table);
    free(replay.steps);
}

void add_example(struct text *json, const struct watch *watch, const struct run *run,
                 const struct finding *finding) {
    const struct example *example = finding ? &finding->example : &(struct example){0};
    enum highlight highlight = example->highlight;
    add_text(json, ",\"example\":{\"grid\":");
    add_maze(json, run->maze);
    if (run->outcome.ending == ANSWERED) add_text(json, ",\"got\":\"%lld\"", run->outcome.answer);
    if (highlight == THROUGH_WALL || highlight == IGNORED_WALL || highlight == SEEN_AT_WALL)
        add_text(json, ",\"wall\":{\"row\":%zu,\"col\":%zu}", example->wall.row, example->wall.col);
    if (example->route && highlight < SEEN_POSE)
        add_inferred_route(json, example);
    else
        add_replay(json, watch, run, finding);
    add_text(json, "}");
}
