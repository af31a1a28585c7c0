#include "diagnose/watch/faults/search.h"

static bool is_nearer(const struct log *log, const struct item *item, const struct item *other) {
    if (is_legal(log, item) != is_legal(log, other)) return is_legal(log, item);
    return item->depth < other->depth;
}

const struct item *nearest_at(const struct log *log, struct loose_pose pose) {
    const struct item *nearest = NULL;
    FOR_EACH_ITEM(log, item) {
        if (holds(item, pose) && (!nearest || is_nearer(log, item, nearest))) nearest = item;
    }
    return nearest;
}

bool comes_near(const struct log *log, struct loose_pose pose) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, pose)) return true;
        if (item->is_pose && item->taken && is_one_move_from(item->pose, pose)) return true;
    }
    return false;
}

bool stops_to_answer(const struct recording *recording, const struct log *log) {
    if (recording->item_source != FROM_QUEUE || !log->is_whole || !claims_route(&log->run))
        return false;
    if (!log->last_taken || !log->last_taken->is_pose) return false;
    const struct record *answer = answering_record(log);
    bool answers_in_loop = answer && enclosing(answer->site->statement, LOOP);
    return answers_in_loop || waiting_count(log) > 0;
}

bool has_run_dry(const struct recording *recording, const struct log *log) {
    bool was_read = recording->watched.source != NO_POSES && !recording->has_second_queue;
    if (!was_read || stops_to_answer(recording, log)) return false;
    const snakemaze_maze *maze = log->run.maze;
    return !comes_near(log, goal_of(maze)) && !comes_near(log, vertical_finish_of(maze));
}

struct arrival arrival_of(const struct recording *recording, const struct log *log,
                          bool has_wrong_goal) {
    const struct arrival none = {0};
    const snakemaze_maze *maze = log->run.maze;
    const struct loose_pose goal = goal_of(maze);
    if (!log->is_whole || !claims_route(&log->run) || !lies_free(maze, goal)) return none;

    const struct item *stop = stops_to_answer(recording, log) ? log->last_taken : NULL;
    if (stop && holds(stop, goal)) return (struct arrival){.item = stop, .moves = stop->depth};
    if (has_wrong_goal) return none;

    const struct item *queued = nearest_at(log, goal);
    if (queued) return (struct arrival){.item = queued, .moves = queued->depth};

    bool sees_goal_ahead = stop && is_legal_step(maze, stop->pose, goal);
    return sees_goal_ahead ? (struct arrival){.item = stop, .moves = stop->depth + 1} : none;
}

struct barred_skips {
    const struct log *log;
    unsigned moves, orientations;
};

static bool is_barred_skip(const void *context, struct loose_pose from, enum move move) {
    const struct barred_skips *barred = context;
    bool is_of_kind = includes_bit(barred->moves, (int)move) &&
                      (barred->orientations & orientation_bit(from.vertical));
    return is_of_kind && is_skipped(barred->log, from, move);
}

bool has_route_despite_skips(const struct log *log, unsigned moves, unsigned orientations) {
    const snakemaze_maze *maze = log->run.maze;
    struct barred_skips barred = {.log = log, .moves = moves, .orientations = orientations};
    int fewest = moves_between(maze, START_POSE, goal_of(maze), is_barred_skip, &barred);
    return fewest == log->run.expected;
}
