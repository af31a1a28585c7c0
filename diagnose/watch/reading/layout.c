#include "diagnose/watch/reading/layout.h"

enum { MOST_TABLES = 8, FEWEST_RIGHT_ENTRIES = 200 };

/* The fields of a record of a store. */
enum { ROW_IDENTITY, FIRST_SUBSCRIPT };

static int value_of(const struct record *store) {
    return store->value.fields[store->value.count - 1];
}

static int subscript_count(const struct record *record) {
    return record->site->kind == STORES ? record->value.count - 2 : 0;
}

bool read_entry(const struct layout *layout, const struct record *record, struct loose_pose *pose) {
    const int *subscripts = record->value.fields + FIRST_SUBSCRIPT;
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

/* Code marks an entry that is not reached with a number that is too large or too small. Beyond a
 * route of slides, a number is taken for such a mark wherever the snake cannot get. */
static bool is_count(const struct layout *layout, const snakemaze_maze *maze, struct loose_pose pose, int value) {
    int moves = value - layout->start_value;
    if (moves < 0 || value >= side_of(maze) * side_of(maze)) return false;
    return moves <= slides_of(maze) + 1 || moves_between(maze, (struct loose_pose){0}, pose, NULL, NULL) >= 0;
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
    FOR_EACH_POSE(maze, each) {
        const struct record *entry = AT_POSE(entries.at, each);
        bool is_set = entry && is_count(layout, maze, each, value_of(entry));
        AT_POSE(log->table.values, each) = is_set ? value_of(entry) : NO_VALUE;
    }
    /* It may be in a literal, which was not watched. */
    if (!entries.at[0][0][0]) log->table.values[0][0][0] = layout->start_value;
    return entries;
}

/* ---- Which layout it has ---- */

struct score {
    int right, wrong;
};

struct contest {
    struct recording *recording;
    struct table *truths; /* for each log */
    struct layout best;
    struct score top, runner_up;
};

static int merit_of(struct score score) {
    return 2 * score.right - score.wrong;
}

static struct table true_table(const snakemaze_maze *maze) {
    struct table table = {0};
    FOR_EACH_POSE(maze, pose) {
        int moves = moves_between(maze, (struct loose_pose){0}, pose, NULL, NULL);
        AT_POSE(table.values, pose) = moves < 0 ? NO_VALUE : moves;
    }
    return table;
}

static void enter(struct contest *contest, struct layout layout) {
    struct score score = {0};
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
            *(is_right ? &score.right : &score.wrong) += 1;
        }
    }
    if (merit_of(score) > merit_of(contest->top)) {
        contest->runner_up = contest->top;
        contest->top = score;
        contest->best = layout;
    } else if (merit_of(score) > merit_of(contest->runner_up)) {
        contest->runner_up = score;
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
        int value = record->value.fields[FIRST_SUBSCRIPT + subscript];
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

/* Whether a part of the table is handed on, so that it could be set unseen. */
static bool is_handed_on(const struct sites *sites, const struct site *store) {
    const struct outline *outline = &sites->outline;
    const struct token *table =
        name_of(store->referent ? store->referent : base_of(store->expression));
    int subscripts = subscripts_in(store->referent) + subscripts_in(store->expression);
    FOR_EACH_EXPRESSION(outline, each) {
        const struct expression *parent = each->parent,
                                *referent = each->kind == ATOM ? referent_of(outline, each) : NULL;
        const struct expression *use = referent ? referent : each;
        const struct token *name = use->kind == INDEX ? name_of(use) : NULL;
        if (!name || !parent || !is_same_token(name, table) ||
            (each == parent->first && parent->kind != UNARY))
            continue;
        bool is_object = subscripts_in(use) < subscripts || store->expression->kind == MEMBER;
        const struct statement *callee = callee_of(outline, parent);
        bool is_passed =
            callee && (is_object || mentions((struct span){callee->name, callee->body}, "&"));
        bool is_bound = is(parent->mark, "=") && is_object && !is_stored_through(sites, use);
        if (is_passed || is_bound || (parent->kind == UNARY && is(parent->mark, "&"))) return true;
    }
    return false;
}

static size_t list_tables(const struct sites *sites, const struct token *tables[MOST_TABLES]) {
    size_t count = 0;
    FOR_EACH_SITE(sites, site) {
        if (site->kind != STORES || !enclosing(site->statement, LOOP)) continue;
        if (!is_swept(site->statement) && enclosing(enclosing(site->statement, LOOP)->parent, LOOP))
            return 0;
        if (is_swept(site->statement) && is_handed_on(sites, site)) return 0;
        bool is_new = is_swept(site->statement) && count < MOST_TABLES;
        for (size_t i = 0; is_new && i < count; i++)
            is_new = !is_same_token(tables[i], site->subject);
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
    return contest.top.right >= FEWEST_RIGHT_ENTRIES && layout->start_value >= 0 &&
           100 * merit_of(contest.runner_up) <= 95 * merit_of(contest.top);
}
