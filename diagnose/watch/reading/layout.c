#include "diagnose/watch/reading/layout.h"

enum { LEAST_HUGE_MARK = 999 };

static bool read_orientation(const struct layout *layout, const struct record *store,
                             bool *vertical) {
    const struct token *table = store->site->subject;
    if (!layout->tables[1]) {
        *vertical = store->key.fields[layout->at[ORIENTATION]] != layout->horizontal;
        return is_same_token(table, layout->tables[0]);
    }
    *vertical = is_same_token(table, layout->tables[1]);
    return *vertical || is_same_token(table, layout->tables[0]);
}

bool read_store(const struct layout *layout, const struct record *record, struct loose_pose *pose) {
    if (subscript_count(record) != (layout->tables[1] ? 2 : 3)) return false;
    bool vertical = false;
    if (!read_orientation(layout, record, &vertical)) return false;
    int row = record->key.fields[layout->at[ROW]];
    int col = record->key.fields[layout->at[COL]];
    if (abs(row) > MAX_JUDGED_SIDE || abs(col) > MAX_JUDGED_SIDE) return false;
    row -= layout->first_index;
    col -= layout->first_index;
    *pose =
        layout->is_by_head ? pose_with_head_at(row, col, vertical) : pose_at(row, col, vertical);
    return true;
}

/* A store that leaves the value as it is, such as x = min(x, y), is not to blame for it. */
static struct last_stores find_last_stores(const struct layout *layout, const struct log *log) {
    struct last_stores stores = {0};
    FOR_EACH_RECORD(log, record) {
        struct loose_pose pose;
        if (!read_store(layout, record, &pose)) continue;
        if (!is_inside(log->run.maze, pose.row, pose.col)) continue;
        const struct record **last = &AT_POSE(stores.at, pose);
        if (!*last || stored_value(*last) != stored_value(record)) *last = record;
    }
    return stores;
}

/* Code marks a pose as not reached with a number that is too large or too small. Beyond a route of
 * slides, a number may be such a mark wherever the snake cannot get. */
static void take_value(const struct layout *layout, struct log *log, struct loose_pose pose,
                       int value) {
    const snakemaze_maze *maze = log->run.maze;
    if (value >= LEAST_HUGE_MARK) log->table.has_huge_mark = true;
    if (value < layout->start_value || value >= side_of(maze) * side_of(maze)) return;
    bool is_small = value - layout->start_value <= slides_of(maze) + 1;
    if (is_small || true_distance(maze, pose) >= 0)
        AT_POSE(log->table.values, pose) = value;
    else
        AT_POSE(log->table.doubtful, pose) = value;
}

struct last_stores fill_table(const struct layout *layout, struct log *log) {
    struct last_stores stores = find_last_stores(layout, log);
    log->table.start_value = layout->start_value;
    log->table.has_huge_mark = false;
    FOR_EACH_POSE(log->run.maze, pose) {
        AT_POSE(log->table.values, pose) = NO_VALUE;
        AT_POSE(log->table.doubtful, pose) = 0;
        const struct record *store = AT_POSE(stores.at, pose);
        if (store) take_value(layout, log, pose, stored_value(store));
    }
    /* The start's count may be in a literal, which was not watched. */
    if (!stores.at[0][0][0]) log->table.values[0][0][0] = layout->start_value;
    return stores;
}
