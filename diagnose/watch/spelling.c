#include "diagnose/watch/spelling.h"

/* A packed number is taken apart by a base or two. Those below 1 are added to the maze's side. */
static const int BASES[] = {0,   -1,  -2,  2,   4,    10,   100,   101,  105,
                            110, 128, 200, 256, 1000, 1024, 10000, 65536};
enum {
    MOST_PACKED_FIELDS = 4,
    FEWEST_LEGAL_STEPS = 40,
    LEAST_LEGAL_PERCENT = 65,
    MOST_RIVAL_PERCENT = 94
};

struct spelling {
    enum spelled_by by;
    size_t base_count;
    int bases[2];
    int at[4];       /* the fields of row, column and orientation; or of two rows and columns */
    int first_index; /* of a row or column: 0, or 1 in a grid with a border */
    bool starts_vertical;
};

struct score {
    int legal, illegal, uncounted;
    uint32_t hash; /* of the poses, which is equal for spellings that differ only in name */
};

struct contest {
    struct log *logs;
    size_t log_count;
    unsigned
        counts; /* a bit for each field that rises with every step, and so is no part of a pose */
    struct spelling best;
    struct score top, runner_up;
};

bool lies_free(const snakemaze_maze *maze, struct loose_pose pose) {
    return !is_wall(maze, pose.row, pose.col) &&
           !is_wall(maze, pose.row + pose.vertical, pose.col + !pose.vertical);
}

bool is_legal_step(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to) {
    int down = to.row - from.row, right = to.col - from.col;
    if (from.vertical != to.vertical)
        return down == 0 && right == 0 && lies_free(maze, to) &&
               !is_wall(maze, to.row + 1, to.col + 1);
    return down >= 0 && right >= 0 && down + right == 1 && lies_free(maze, to);
}

/* A field of the value, once each of its numbers has been split into digits by the bases. */
static int field_of(const struct spelling *spelling, const struct value *value, int index,
                    int side) {
    int digits = (int)spelling->base_count + 1, number = value->fields[index / digits];
    for (int i = 0; i < digits - 1; i++) {
        int base = spelling->bases[i] > 0 ? spelling->bases[i] : side - spelling->bases[i];
        if (i == index % digits) return number % base;
        number /= base;
    }
    return number;
}

static bool read_pose(const struct spelling *spelling, const struct log *log, struct entry *entry) {
    int side = side_of(log->run.maze), fields[4];
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = field_of(spelling, &entry->added->value, spelling->at[i], side);
    int row = fields[0], col = fields[1];
    bool vertical = false;
    if (spelling->by == BY_BOTH_CELLS) {
        vertical = fields[2] != row;
        if (llabs((long long)fields[2] - row) + llabs((long long)fields[3] - col) != 1)
            return false;
        row = fields[2] < row ? fields[2] : row;
        col = fields[3] < col ? fields[3] : col;
    } else if (spelling->by != BY_ONE_CELL) {
        int first = field_of(spelling, &log->entries[0].added->value, spelling->at[2], side);
        vertical = (fields[2] != first) != spelling->starts_vertical;
    }
    row -= spelling->first_index + (spelling->by == BY_HEAD && vertical);
    col -= spelling->first_index + (spelling->by == BY_HEAD && !vertical);
    entry->pose = (struct loose_pose){(int8_t)row, (int8_t)col, vertical};
    return abs(row) <= MAX_JUDGED_SIDE && abs(col) <= MAX_JUDGED_SIDE;
}

static bool is_step_of_cell(const snakemaze_maze *maze, struct loose_pose from,
                            struct loose_pose to) {
    return abs(to.row - from.row) + abs(to.col - from.col) == 1 && !is_wall(maze, to.row, to.col);
}

static bool is_repeat(const struct log *log, const struct entry *entry) {
    for (const struct entry *earlier = log->entries; earlier < entry && entry->is_pose; earlier++)
        if (earlier->went_on && earlier->is_pose && is_same_pose(earlier->pose, entry->pose))
            return true;
    return false;
}

/* Some right solutions queue anything, and test it when it is taken. So a step counts only if the
 * search goes on from it. Each pose counts once, or a spelling that made few of them would do well,
 * and nothing counts once the snake is in a wall, since one slip then leads to many. */
static struct score score_of(const struct spelling *spelling, struct log *logs, size_t count,
                             int most_entries) {
    struct score score = {0};
    for (struct log *log = logs; log < logs + count; log++) {
        for (int i = 0; i < log->entry_count && i < most_entries; i++) {
            struct entry *entry = &log->entries[i];
            entry->is_pose = read_pose(spelling, log, entry);
            if (!entry->went_on || entry->parent < 0) continue;
            const struct entry *parent = &log->entries[entry->parent];
            bool is_from_wall = parent->is_pose && spelling->by != BY_ONE_CELL &&
                                !lies_free(log->run.maze, parent->pose);
            if (is_from_wall || is_repeat(log, entry)) {
                score.uncounted += has_returned(&log->run); /* an endless search does repeat */
                continue;
            }
            bool is_legal = entry->is_pose && parent->is_pose &&
                            (spelling->by == BY_ONE_CELL ? is_step_of_cell : is_legal_step)(
                                log->run.maze, parent->pose, entry->pose);
            *(is_legal ? &score.legal : &score.illegal) += 1;
            score.hash = score.hash * 31 +
                         (uint32_t)(entry->is_pose * (entry->pose.row * 512 + entry->pose.col * 2 +
                                                      entry->pose.vertical));
        }
    }
    return score;
}

static bool is_start(struct loose_pose pose) {
    return pose.row == 0 && pose.col == 0 && !pose.vertical;
}

static void enter(struct contest *contest, struct spelling spelling) {
    enum { SCORED_ENTRIES = 120 };
    struct entry first = contest->logs->entries[0];
    if (!read_pose(&spelling, contest->logs, &first) ||
        abs(first.pose.row) + abs(first.pose.col) > 1)
        return;
    /* A plain spelling that would mean a wrong start competes too, in case that is the slip. */
    if (spelling.base_count > 0 && !is_start(first.pose)) return;
    struct score score = score_of(&spelling, contest->logs, contest->log_count, SCORED_ENTRIES);
    if (score.hash == contest->top.hash) return;
    if (score.legal > contest->top.legal) {
        contest->runner_up = contest->top;
        contest->top = score;
        contest->best = spelling;
    } else if (score.legal > contest->runner_up.legal) {
        contest->runner_up = score;
    }
}

/* Tries each choice of fields. */
static void enter_all(struct contest *contest, struct spelling spelling, int field_count) {
    int count = spelling.by == BY_BOTH_CELLS ? 4 : spelling.by == BY_ONE_CELL ? 2 : 3, choices = 1;
    for (int i = 0; i < count; i++) choices *= field_count;
    for (int choice = 0; choice < choices; choice++) {
        unsigned used = 0;
        bool is_distinct = true;
        for (int i = 0, rest = choice; i < count; i++, rest /= field_count) {
            spelling.at[i] = rest % field_count;
            int field = spelling.at[i] / ((int)spelling.base_count + 1);
            is_distinct &= !(used >> spelling.at[i] & 1) && !(contest->counts >> field & 1);
            used |= 1U << spelling.at[i];
        }
        for (int variant = 0; is_distinct && variant < (count == 3 ? 4 : 2); variant++) {
            spelling.first_index = variant % 2;
            spelling.starts_vertical = variant / 2;
            enter(contest, spelling);
        }
    }
}

static void enter_poses(struct contest *contest, struct spelling spelling, int field_count) {
    for (spelling.by = BY_TAIL; spelling.by <= BY_BOTH_CELLS; spelling.by++)
        if (spelling.by != BY_BOTH_CELLS || spelling.base_count < 2)
            enter_all(contest, spelling, field_count);
}

static void enter_packed(struct contest *contest, int field_count) {
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        enter_poses(contest, (struct spelling){.base_count = 1, .bases = {BASES[i]}},
                    2 * field_count);
        for (size_t k = 0; k < COUNT_OF(BASES) && field_count <= 2; k++)
            enter_poses(contest, (struct spelling){.base_count = 2, .bases = {BASES[i], BASES[k]}},
                        3 * field_count);
    }
}

static bool has_clear_winner(const struct contest *contest) {
    struct score top = contest->top;
    return top.legal >= FEWEST_LEGAL_STEPS && top.uncounted <= 2 * top.legal &&
           100 * top.legal >= LEAST_LEGAL_PERCENT * (top.legal + top.illegal) &&
           100 * contest->runner_up.legal <= MOST_RIVAL_PERCENT * top.legal;
}

static unsigned find_counts(const struct log *logs, size_t count, int fields) {
    unsigned counts = (1U << fields) - 1;
    for (const struct log *log = logs; log < logs + count; log++)
        for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
             entry++)
            for (int i = 0; entry->parent >= 0 && i < fields; i++)
                if (entry->added->value.fields[i] <=
                    log->entries[entry->parent].added->value.fields[i])
                    counts &= ~(1U << i);
    return counts;
}

enum spelled_by read_poses(struct log *logs, size_t count) {
    if (logs->entry_count == 0) return UNREADABLE;
    int fields = logs->entries[0].added->value.count;
    struct contest cells = {logs, count, find_counts(logs, count, fields)}, poses = cells;
    enter_all(&cells, (struct spelling){BY_ONE_CELL}, fields);
    unsigned known = cells.counts | 1U << cells.best.at[0] | 1U << cells.best.at[1];
    bool are_cells = cells.top.legal >= FEWEST_LEGAL_STEPS && cells.top.illegal == 0 &&
                     known == (1U << fields) - 1;
    if (!are_cells) enter_poses(&poses, (struct spelling){0}, fields);
    if (!are_cells && !has_clear_winner(&poses) && fields <= MOST_PACKED_FIELDS)
        enter_packed(&poses, fields);
    if (!are_cells && !has_clear_winner(&poses)) return UNREADABLE;
    const struct spelling *best = are_cells ? &cells.best : &poses.best;
    score_of(best, logs, count, INT32_MAX);
    for (struct log *log = logs; log < logs + count; log++) {
        log->counts = cells.counts;
        if (!are_cells && log->entry_count > 0 && !is_start(log->entries[0].pose))
            return UNREADABLE;
    }
    return best->by;
}
