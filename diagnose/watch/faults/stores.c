/* Mistakes in what is stored into a table. They show whether or not the poses could be read. */
#include "diagnose/watch/faults/faults.h"

/* The record that shows one of these mistakes on a maze, or null. */
typedef const struct record *store_finder(const struct outline *outline, const struct log *log);

/* Only on the mazes that it fails. */
static struct sightings sight_stores(const struct recording *recording, store_finder *find) {
    struct sightings sightings = {0};
    FOR_EACH_LOG(recording, log) {
        if (!has_passed(&log->run) && find(&recording->sites->outline, log))
            add_sighting(&sightings, recording, log, NULL);
    }
    return sightings;
}

/* ---- A sum wraps around: `dp[r][c] = INT_MAX + 1` ---- */

static const struct record *overflowing_store(const struct outline *outline,
                                              const struct log *log) {
    if (outline->solution->language->traits->has_unbounded_integers) return NULL;
    if (log->run.outcome.answer >= -1) return NULL;
    FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        bool is_hugely_negative = record->value.fields[0] == LOWEST_FIELD;
        if (site->kind == STORES && is_hugely_negative && mentions(site->value, "+")) return record;
    }
    return NULL;
}

static void find_overflow(struct recording *recording) {
    struct sightings seen = sight_stores(recording, overflowing_store);
    if (seen.count == 0) return;
    const struct record *store = overflowing_store(&recording->sites->outline, seen.log);
    blame_main_line(add_fault(recording, OVERFLOWS, &seen), line_of(store->site));
}

/* ---- The rows of a table are all one object: `[[0] * n] * n` ---- */

/* Whether it stores into a row that is known both as an object and by all of its subscripts. */
static bool stores_into_known_row(const struct record *record) {
    const struct site *site = record->site;
    if (site->kind != STORES || record->row == 0 || site->expression->kind != INDEX) return false;
    /* A subscript of -1 may rightly be another path to the last row. */
    for (int i = 0; i < record->key.count; i++)
        if (record->key.fields[i] < 0) return false;
    int subscripts = subscripts_in(site->expression) + subscripts_in(site->referent);
    return record->key.count > 1 && record->key.count == subscripts;
}

static bool is_other_path_to_row(const struct record *store, const struct record *other) {
    if (store->key.count != other->key.count || store->row != other->row) return false;
    if (is_same_token(store->site->subject, other->site->subject)) {
        size_t path_size = (size_t)(store->key.count - 1) * sizeof *store->key.fields;
        return memcmp(store->key.fields, other->key.fields, path_size) != 0;
    }
    /* Two names may be one table at different times, but hardly within one loop. */
    const struct statement *loop = enclosing(store->site->statement, LOOP);
    return loop && loop == enclosing(other->site->statement, LOOP);
}

static const struct record *store_into_shared_row(const struct outline *outline,
                                                  const struct log *log) {
    enum { MOST_COMPARED = 200 };
    (void)outline;
    for (size_t i = 0; i < log->record_count && i < MOST_COMPARED; i++) {
        const struct record *store = &log->records[i];
        if (!stores_into_known_row(store)) continue;
        FOR_EACH_RECORD(log, other) {
            if (stores_into_known_row(other) && is_other_path_to_row(store, other)) return other;
        }
    }
    return NULL;
}

/* The first line that assigns to the table's name, or 0. */
static int line_that_makes(const struct outline *outline, const struct token *table) {
    FOR_EACH_EXPRESSION(outline, each) {
        const struct token *name = each->kind == INDEX ? NULL : name_of(each);
        if (name && is_same_token(name, table) && is_assigned(each)) return name->line;
    }
    return 0;
}

static void find_shared_row(struct recording *recording) {
    struct sightings seen = sight_stores(recording, store_into_shared_row);
    if (seen.count == 0) return;
    const struct outline *outline = &recording->sites->outline;
    const struct site *site = store_into_shared_row(outline, seen.log)->site;
    struct finding *fault = add_fault(recording, ONE_ROW_FOR_ALL, &seen);
    add_line(fault, line_that_makes(outline, site->subject));
    blame_main_line(fault, line_of(site));
}

/* ---- A visit is marked by a wall: `grid[r][c] = 1` ---- */

/* It makes a wall of a free cell, or the reverse. Right code may keep marks in the higher bits. */
static const struct record *store_that_flips_cell(const struct outline *outline,
                                                  const struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    const struct token *grid = grid_of(outline);
    if (!grid) return NULL;
    FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        bool sets_cell = site->kind == STORES && record->key.count == 2 && record->value.count == 1;
        if (!sets_cell || !is_same_token(site->subject, grid)) continue;
        int row = record->key.fields[0], col = record->key.fields[1];
        if (!is_inside(maze, row, col)) continue;
        int flipped = is_wall(maze, row, col) ? 0 : 1;
        if (record->value.fields[0] == flipped) return record;
    }
    return NULL;
}

static void find_changed_grid(struct recording *recording) {
    struct sightings seen = sight_stores(recording, store_that_flips_cell);
    if (seen.count == 0) return;
    const struct record *store = store_that_flips_cell(&recording->sites->outline, seen.log);
    struct finding *fault = add_fault(recording, WRITES_GRID, &seen);
    fault->sight.pose = pose_at(store->key.fields[0], store->key.fields[1], false);
    fault->sight.stored_value = store->value.fields[0];
    blame_main_line(fault, line_of(store->site));
}

void find_wrong_stores(struct recording *recording) {
    find_overflow(recording);
    find_shared_row(recording);
    find_changed_grid(recording);
}
