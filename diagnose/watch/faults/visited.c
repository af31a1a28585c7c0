/* Mistakes in the visited set, which make right moves go missing. */
#include "diagnose/watch/faults/faults.h"

enum { CELL_KEY_SIZE = 2 }; /* a row and a column */

/* ---- The key has no orientation: `seen.add((r, c))` ---- */

static bool holds_number(const struct item *item, int number) {
    for (int i = 0; i < item->value.count; i++)
        if (item->value.fields[i] == number) return true;
    return false;
}

static bool is_cell_of_item(const struct log *log, const struct value *key) {
    FOR_EACH_ITEM(log, item) {
        if (holds_number(item, key->fields[0]) && holds_number(item, key->fields[1])) return true;
    }
    return false;
}

/* A site that marks an item's cell: the first in a loop, or else the last. Null if there is none,
 * or if any key has other than two fields. */
static const struct site *mark_of_cells(const struct recording *recording) {
    const struct site *mark = NULL;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (record->key.count == 0) continue;
        if (record->key.count != CELL_KEY_SIZE) return NULL;
        bool has_mark_in_loop = mark && enclosing(mark->statement, LOOP);
        if (!has_mark_in_loop && is_cell_of_item(log, &record->key)) mark = record->site;
    }
    return mark;
}

/* In a second table, or in a bit of the mark, as in `seen[r][c] |= 1 << v`. */
static bool may_keep_orientation_elsewhere(const struct sites *sites, const struct site *mark) {
    FOR_EACH_SITE(sites, site) {
        if (!may_mark_visit(site)) continue;
        if (!is_same_token(site->subject, mark->subject) || mentions(site->value, "|= | +="))
            return true;
    }
    return false;
}

/* The pose of the other orientation that the code names by the same cell. */
static struct loose_pose twin_of(struct loose_pose pose, bool is_by_head) {
    if (!is_by_head) return pose_at(pose.row, pose.col, !pose.vertical);
    if (pose.vertical) return pose_at(pose.row + 1, pose.col - 1, false);
    return pose_at(pose.row - 1, pose.col + 1, true);
}

static bool goes_on_from(const struct log *log, struct loose_pose pose) {
    if (!is_inside(log->run.maze, pose.row, pose.col)) return false;
    const struct item *item = AT_POSE(log->places, pose).item;
    return item && item->is_accepted;
}

static bool find_key_of_cells(struct recording *recording) {
    const struct site *mark = mark_of_cells(recording);
    if (!mark || may_keep_orientation_elsewhere(recording->sites, mark)) return false;
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) FOR_EACH_POSE(log->run.maze, pose) {
        if (!goes_on_from(log, pose)) continue;
        struct loose_pose twin = twin_of(pose, recording->watched.is_by_head);
        /* The start is often left unmarked, so it proves nothing. */
        bool is_start_cell = is_same_pose(pose, START_POSE) || is_same_pose(twin, START_POSE);
        bool tells_twins_apart = goes_on_from(log, twin) && !is_start_cell;
        if (tells_twins_apart) return false;
        add_sighting(&seen, recording, log, NULL);
    }
    struct edit edit = {.kind = WRONG_KEY, .key = TAIL_ALONE};
    blame_main_line(add_wrong_rule(recording, edit, &seen), line_of(mark));
    return true;
}

/* ---- One line marks another pose than it queues, such as (r, c + 1) for (r + 1, c) ---- */

static bool is_key_of_item(const struct log *log, const struct value *key) {
    size_t size = (size_t)key->count * sizeof *key->fields;
    FOR_EACH_ITEM(log, item) {
        if (memcmp(item->value.fields, key->fields, size) == 0) return true;
    }
    return false;
}

struct marks {
    int right_count;         /* of keys that belong to an item */
    struct sightings strays; /* one for each maze with a key that belongs to none */
};

static struct marks marks_made_by(const struct recording *recording, const struct site *site) {
    struct marks marks = {0};
    FOR_EACH_LOG(recording, log) {
        if (!log->is_whole) continue;
        FOR_EACH_RECORD(log, record) {
            if (record->site != site || record->key.count == 0) continue;
            if (!is_key_of_item(log, &record->key)) {
                add_sighting(&marks.strays, recording, log, NULL);
                break;
            }
            marks.right_count++;
        }
    }
    return marks;
}

/* Only one line may stray, and another must show that keys are meant to be like items. */
static bool find_stray_mark(struct recording *recording) {
    enum { FEWEST_MARKS = 20 };
    const struct site *culprit = NULL;
    const struct site *right_mark = NULL;
    struct sightings strays = {0};
    FOR_EACH_SITE(recording->sites, site) {
        struct marks marks = marks_made_by(recording, site);
        if (marks.strays.count > 0) {
            if (culprit) return false;
            culprit = site;
            strays = marks.strays;
        } else if (marks.right_count >= FEWEST_MARKS && guard_of(site->statement)) {
            right_mark = site;
        }
    }
    if (!culprit || !right_mark || !is_same_token(culprit->subject, right_mark->subject))
        return false;
    blame_main_line(add_fault(recording, WRONG_MARK, &strays), line_of(culprit));
    return true;
}

/* ---- With a table for each orientation, one line marks the wrong one ---- */

/* Whether a cell is marked there just before or after the item is added, and in the same block. */
static bool is_marked_by(const struct log *log, const struct item *item, const struct site *mark) {
    if (item->added->site->statement->parent != mark->statement->parent) return false;
    size_t added = (size_t)(item->added - log->records);
    for (size_t i = added > 0 ? added - 1 : 0; i <= added + 1 && i < log->record_count; i++)
        if (log->records[i].site == mark && log->records[i].key.count == CELL_KEY_SIZE) return true;
    return false;
}

static unsigned orientations_marked_by(const struct recording *recording, const struct site *mark) {
    unsigned orientations = 0;
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        if (item->is_pose && is_marked_by(log, item, mark))
            orientations |= orientation_bit(item->pose.vertical);
    }
    return orientations;
}

/* Whether the other lines that mark its table, two at least, all keep that for the other
 * orientation. `orientations` is by site. */
static bool is_odd_one_out(const struct sites *sites, const unsigned *orientations, size_t index) {
    if (orientations[index] == 0) return false;
    int opposed = 0;
    for (size_t i = 0; i < sites->count; i++) {
        if (i == index || orientations[i] == 0) continue;
        if (!is_same_token(sites->at[i].subject, sites->at[index].subject)) continue;
        if (orientations[i] & orientations[index]) return false;
        opposed++;
    }
    return opposed >= 2;
}

static bool find_mark_in_other_table(struct recording *recording) {
    const struct sites *sites = recording->sites;
    unsigned *orientations = allocate(sites->count, sizeof *orientations);
    for (size_t i = 0; i < sites->count; i++)
        if (may_mark_visit(&sites->at[i]))
            orientations[i] = orientations_marked_by(recording, &sites->at[i]);
    const struct site *culprit = NULL;
    for (size_t i = 0; i < sites->count; i++)
        if (is_odd_one_out(sites, orientations, i)) culprit = &sites->at[i];
    free(orientations);
    if (!culprit) return false;
    blame_main_line(add_fault(recording, WRONG_MARK, NULL), line_of(culprit));
    return true;
}

bool find_wrong_marks(struct recording *recording) {
    if (recording->item_source == FROM_TABLE) return false;
    if (find_key_of_cells(recording)) return true;
    if (find_stray_mark(recording)) return true;
    return find_mark_in_other_table(recording);
}
