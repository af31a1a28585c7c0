#include "diagnose/watch/reading/layout.h"

enum { MOST_TABLES = 8, FEWEST_RIGHT_ENTRIES = 200, LEAST_HUGE_MARK = 999 };

static int value_of(const struct record *store) {
    return store->value.fields[0];
}

static int subscript_count(const struct record *record) {
    return record->site->kind == STORES && record->value.count == 1 ? record->key.count : 0;
}

bool read_entry(const struct layout *layout, const struct record *record, struct loose_pose *pose) {
    const int *subscripts = record->key.fields;
    if (subscript_count(record) != (layout->tables[1] ? 2 : 3)) return false;
    bool is_second = layout->tables[1] && is_same_token(record->site->subject, layout->tables[1]);
    if (!is_second && !is_same_token(record->site->subject, layout->tables[0])) return false;
    bool vertical = layout->tables[1] ? is_second : subscripts[layout->at[2]] != layout->horizontal;
    int row = subscripts[layout->at[0]], col = subscripts[layout->at[1]];
    if (abs(row) > MAX_JUDGED_SIDE || abs(col) > MAX_JUDGED_SIDE) return false;
    *pose = pose_at(row - layout->first_index, col - layout->first_index, vertical);
    if (layout->is_by_head) *pose = pose_at(pose->row - vertical, pose->col - !vertical, vertical);
    return true;
}

static bool is_in_range(const struct layout *layout, const snakemaze_maze *maze, int value) {
    return value >= layout->start_value && value < side_of(maze) * side_of(maze);
}

/* Code marks an entry that is not reached with a number that is too large or too small. Beyond a
 * route of slides, a number is taken for such a mark wherever the snake cannot get. */
static bool is_count(const struct layout *layout, const snakemaze_maze *maze,
                     struct loose_pose pose, int value) {
    if (!is_in_range(layout, maze, value)) return false;
    return value - layout->start_value <= slides_of(maze) + 1 || true_distance(maze, pose) >= 0;
}

struct entries fill_table(const struct layout *layout, struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    struct entries entries = {0};
    struct loose_pose pose;
    FOR_EACH_RECORD(log, record) {
        if (!read_entry(layout, record, &pose) || !is_inside(maze, pose.row, pose.col)) continue;
        const struct record **entry = &AT_POSE(entries.at, pose);
        if (!*entry || value_of(*entry) != value_of(record)) *entry = record;
    }
    log->table.start_value = layout->start_value;
    log->table.has_huge_mark = false;
    FOR_EACH_POSE(maze, each) {
        const struct record *entry = AT_POSE(entries.at, each);
        bool is_set = entry && is_count(layout, maze, each, value_of(entry));
        AT_POSE(log->table.values, each) = is_set ? value_of(entry) : NO_VALUE;
        bool is_doubtful = entry && !is_set && is_in_range(layout, maze, value_of(entry));
        AT_POSE(log->table.doubtful, each) = is_doubtful ? value_of(entry) : 0;
        if (entry && value_of(entry) >= LEAST_HUGE_MARK) log->table.has_huge_mark = true;
    }
    /* It may be in a literal, which was not watched. */
    if (!entries.at[0][0][0]) log->table.values[0][0][0] = layout->start_value;
    return entries;
}

/* ---- Which layout it has ---- */

struct merit {
    int right, wrong;
};

struct contest {
    struct recording *recording;
    struct table *truths; /* for each log */
    struct layout best;
    struct merit top, runner_up;
};

static int merit_of(struct merit merit) {
    return 2 * merit.right - merit.wrong;
}

static struct table true_table(const snakemaze_maze *maze) {
    struct table table = {0};
    FOR_EACH_POSE(maze, pose) {
        int moves = true_distance(maze, pose);
        AT_POSE(table.values, pose) = moves < 0 ? NO_VALUE : moves;
    }
    return table;
}

static void enter(struct contest *contest, struct layout layout) {
    struct merit merit = {0};
    FOR_EACH_LOG(contest->recording, log) {
        const struct table *truth = &contest->truths[log - contest->recording->logs];
        fill_table(&layout, log);
        if (log == contest->recording->logs && layout.start_value >= 0 &&
            log->table.values[0][0][0] != layout.start_value)
            return;
        FOR_EACH_POSE(log->run.maze, pose) {
            int value = AT_POSE(log->table.values, pose);
            if (value == NO_VALUE || is_same_pose(pose, (struct loose_pose){0})) continue;
            bool is_right = value - layout.start_value == AT_POSE(truth->values, pose);
            *(is_right ? &merit.right : &merit.wrong) += 1;
        }
    }
    if (merit_of(merit) > merit_of(contest->top)) {
        contest->runner_up = contest->top;
        contest->top = merit;
        contest->best = layout;
    } else if (merit_of(merit) > merit_of(contest->runner_up)) {
        contest->runner_up = merit;
    }
}

/* A start of -1 competes only to show that the start is on the wrong cell. */
static void enter_variants(struct contest *contest, struct layout layout) {
    for (int variant = 0; variant < 4; variant++) {
        layout.is_by_head = variant % 2;
        layout.first_index = variant / 2;
        for (layout.start_value = -1; layout.start_value <= 1; layout.start_value++)
            enter(contest, layout);
    }
}

/* The first two values of a subscript, if it has no third. */
static size_t find_orientations(const struct recording *recording, const struct token *table,
                                int subscript, int values[2]) {
    size_t count = 0;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (subscript_count(record) != 3 || !is_same_token(record->site->subject, table)) continue;
        int value = record->key.fields[subscript];
        if ((count > 0 && value == values[0]) || (count > 1 && value == values[1])) continue;
        if (count == 2) return 0;
        values[count++] = value;
    }
    return count;
}

static void enter_table(struct contest *contest, const struct token *table) {
    for (int way = 0; way < 3; way++) {
        int values[2], first = way == 0 ? 1 : 0, second = way == 2 ? 1 : 2;
        for (size_t i = find_orientations(contest->recording, table, way, values); i-- > 0;) {
            enter_variants(contest, (struct layout){.tables = {table},
                                                    .at = {first, second, way},
                                                    .horizontal = values[i]});
            enter_variants(contest, (struct layout){.tables = {table},
                                                    .at = {second, first, way},
                                                    .horizontal = values[i]});
        }
    }
}

/* As opposed to a search's map of distances, which is never finished. */
static bool is_swept(const struct statement *store) {
    int loops = 0;
    for (; (store = enclosing(store, LOOP)); store = store->parent) {
        if (is(store->whole.first, "for"))
            loops++;
        else if (store->header.end - store->header.first > 1)
            return false;
    }
    return loops >= 2;
}

static bool is_stored_through(const struct sites *sites, const struct expression *referent) {
    FOR_EACH_SITE(sites, site) {
        if (site->referent == referent) return true;
    }
    return false;
}

/* Whether this use of a part of a table lets something else set it. */
static bool gives_access(const struct sites *sites, const struct expression *use,
                         const struct expression *part, bool is_object) {
    const struct expression *parent = use->parent;
    if (parent->kind == UNARY) return is(parent->mark, "&");
    if (use == parent->first) return false;
    if (is(parent->mark, "=")) return is_object && !is_stored_through(sites, part);
    const struct statement *callee = callee_of(&sites->outline, parent);
    return callee && (is_object ||
                      (callee->body && mentions((struct span){callee->name, callee->body}, "&")));
}

static bool may_be_set_unseen(const struct sites *sites, const struct site *store) {
    const struct token *table =
        name_of(store->referent ? store->referent : base_of(store->expression));
    int subscripts = subscripts_in(store->referent) + subscripts_in(store->expression);
    FOR_EACH_EXPRESSION(&sites->outline, use) {
        const struct expression *referent = referent_of(&sites->outline, use),
                                *part = referent ? referent : use;
        const struct token *name = part->kind == INDEX ? name_of(part) : NULL;
        bool is_object = subscripts_in(part) < subscripts || store->expression->kind == MEMBER;
        if (name && use->parent && is_same_token(name, table) &&
            gives_access(sites, use, part, is_object))
            return true;
    }
    return false;
}

static size_t list_tables(const struct sites *sites, const struct token *tables[MOST_TABLES]) {
    size_t count = 0;
    FOR_EACH_SITE(sites, site) {
        if (site->kind != STORES || !enclosing(site->statement, LOOP)) continue;
        if (!is_swept(site->statement) && enclosing(enclosing(site->statement, LOOP)->parent, LOOP))
            return 0;
        bool is_new = is_swept(site->statement) && count < MOST_TABLES;
        for (size_t i = 0; is_new && i < count; i++)
            is_new = !is_same_token(tables[i], site->subject);
        if (is_new && may_be_set_unseen(sites, site)) return 0;
        if (is_new) tables[count++] = site->subject;
    }
    return count;
}

static void enter_all(struct contest *contest) {
    const struct token *tables[MOST_TABLES];
    size_t count = list_tables(contest->recording->sites, tables);
    for (size_t i = 0; i < count; i++) {
        enter_table(contest, tables[i]);
        for (size_t k = 0; k < count; k++) {
            if (k == i) continue;
            enter_variants(contest,
                           (struct layout){.tables = {tables[i], tables[k]}, .at = {0, 1}});
            enter_variants(contest,
                           (struct layout){.tables = {tables[i], tables[k]}, .at = {1, 0}});
        }
    }
}

bool find_layout(struct recording *recording, struct layout *layout) {
    struct contest contest = {recording, allocate(recording->log_count, sizeof(struct table))};
    FOR_EACH_LOG(recording, log) contest.truths[log - recording->logs] = true_table(log->run.maze);
    enter_all(&contest);
    free(contest.truths);
    *layout = contest.best;
    /* An early move that is not counted makes most entries one too low, though the start is 0. */
    const struct record *start =
        layout->start_value < 0 ? fill_table(layout, recording->logs).at[0][0][0] : NULL;
    if (start && value_of(start) == 0) layout->start_value = 0;
    return contest.top.right >= FEWEST_RIGHT_ENTRIES && layout->start_value >= 0 &&
           100 * merit_of(contest.runner_up) <= 95 * merit_of(contest.top);
}
