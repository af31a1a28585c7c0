/* Tries every layout of a table against the true distances. */
#include "diagnose/watch/reading/layout.h"

enum { FEWEST_RIGHT_VALUES = 200 };

struct agreement {
    int right, wrong;
};

struct contest {
    struct recording *recording;
    struct table *truths; /* for each log */
    struct layout best;
    struct agreement top, runner_up;
};

static int worth(struct agreement agreement) {
    return 2 * agreement.right - agreement.wrong;
}

static struct table true_table(const snakemaze_maze *maze) {
    struct table table = {0};
    FOR_EACH_POSE(maze, pose) {
        int moves = true_distance(maze, pose);
        AT_POSE(table.values, pose) = moves < 0 ? NO_VALUE : moves;
    }
    return table;
}

static void compare(struct agreement *agreement, const struct log *log, const struct table *truth) {
    FOR_EACH_POSE(log->run.maze, pose) {
        int value = AT_POSE(log->table.values, pose);
        if (value == NO_VALUE || is_same_pose(pose, (struct loose_pose){0})) continue;
        if (value - log->table.start_value == AT_POSE(truth->values, pose))
            agreement->right++;
        else
            agreement->wrong++;
    }
}

static void enter(struct contest *contest, struct layout layout) {
    struct recording *recording = contest->recording;
    struct agreement agreement = {0};
    for (size_t i = 0; i < recording->log_count; i++) {
        struct log *log = &recording->logs[i];
        fill_table(&layout, log);
        bool has_other_start =
            layout.start_value >= 0 && log->table.values[0][0][0] != layout.start_value;
        if (i == 0 && has_other_start) return;
        compare(&agreement, log, &contest->truths[i]);
    }
    if (worth(agreement) > worth(contest->top)) {
        contest->runner_up = contest->top;
        contest->top = agreement;
        contest->best = layout;
    } else if (worth(agreement) > worth(contest->runner_up)) {
        contest->runner_up = agreement;
    }
}

/* A start of -1 competes only to show that the start is on the wrong cell. */
static void enter_with_any_start(struct contest *contest, struct layout layout) {
    for (layout.start_value = -1; layout.start_value <= 1; layout.start_value++)
        enter(contest, layout);
}

static void enter_with_any_cell(struct contest *contest, struct layout layout) {
    for (layout.first_index = 0; layout.first_index <= 1; layout.first_index++) {
        layout.is_by_head = false;
        enter_with_any_start(contest, layout);
        layout.is_by_head = true;
        enter_with_any_start(contest, layout);
    }
}

static void enter_either_way_round(struct contest *contest, struct layout layout, int first,
                                   int second) {
    layout.at[ROW] = first;
    layout.at[COL] = second;
    enter_with_any_cell(contest, layout);
    layout.at[ROW] = second;
    layout.at[COL] = first;
    enter_with_any_cell(contest, layout);
}

/* Finds the values of a subscript, and returns their number; or 0 if there are more than two. */
static size_t find_orientations(const struct recording *recording, const struct token *table,
                                int subscript, int values[2]) {
    size_t count = 0;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (subscript_count(record) != 3 || !is_same_token(record->site->subject, table)) continue;
        int value = record->key.fields[subscript];
        if (count > 0 && value == values[0]) continue;
        if (count > 1 && value == values[1]) continue;
        if (count == 2) return 0;
        values[count++] = value;
    }
    return count;
}

/* As in dp[r][c][vertical], with the subscripts in any order. */
static void enter_one_table(struct contest *contest, const struct token *table) {
    static const int others[3][2] = {{1, 2}, {0, 2}, {0, 1}};
    for (int subscript = 0; subscript < 3; subscript++) {
        int values[2];
        size_t count = find_orientations(contest->recording, table, subscript, values);
        for (; count > 0; count--) {
            struct layout layout = {
                .tables = {table}, .at[ORIENTATION] = subscript, .horizontal = values[count - 1]};
            enter_either_way_round(contest, layout, others[subscript][0], others[subscript][1]);
        }
    }
}

static void enter_all(struct contest *contest) {
    const struct token *tables[MOST_TABLES];
    size_t count = list_tables(contest->recording->sites, tables);
    for (size_t i = 0; i < count; i++) {
        enter_one_table(contest, tables[i]);
        /* As in flat[r][c] and upright[r][c]. */
        for (size_t k = 0; k < count; k++)
            if (k != i)
                enter_either_way_round(contest, (struct layout){.tables = {tables[i], tables[k]}},
                                       0, 1);
    }
}

bool find_layout(struct recording *recording, struct layout *layout) {
    struct contest contest = {.recording = recording,
                              .truths = allocate(recording->log_count, sizeof(struct table))};
    FOR_EACH_LOG(recording, log) contest.truths[log - recording->logs] = true_table(log->run.maze);
    enter_all(&contest);
    free(contest.truths);
    *layout = contest.best;
    if (layout->start_value < 0) {
        /* An early move that is not counted makes most values one too low, though the start is 0.
         */
        const struct record *start = fill_table(layout, recording->logs).at[0][0][0];
        if (!start || stored_value(start) != 0) return false;
        layout->start_value = 0;
    }
    bool is_well_ahead = 100 * worth(contest.runner_up) <= 95 * worth(contest.top);
    return contest.top.right >= FEWEST_RIGHT_VALUES && is_well_ahead;
}
