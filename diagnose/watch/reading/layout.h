/* How a table of distances from the start is laid out. */
#ifndef DIAGNOSE_WATCH_READING_LAYOUT_H
#define DIAGNOSE_WATCH_READING_LAYOUT_H

#include "diagnose/watch/reading/spelling.h"

struct layout {
    const struct token *tables[2]; /* horizontal and vertical; or one, with a third subscript */
    int at[3];                     /* the subscripts that are ROW, COL and ORIENTATION */
    int horizontal;                /* the value of that last one */
    bool is_by_head;
    int first_index; /* of a row or column: 0, or 1 in a table with a border */
    int start_value; /* the count at the start: 0, or 1 where 0 means "not reached" */
};

/* For each pose, the store that last changed its table entry, or null. */
struct last_stores {
    const struct record *at[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2];
};

static inline int stored_value(const struct record *store) {
    return store->value.fields[0];
}

/* 0 for a record that stores no number into a table. */
static inline int subscript_count(const struct record *record) {
    return record->site->kind == STORES && record->value.count == 1 ? record->key.count : 0;
}

/* swept_tables.c: those that nested loops fill. There are none if the watch may miss a store. */
enum { MOST_TABLES = 8 };
size_t list_tables(const struct sites *sites, const struct token *tables[MOST_TABLES]);

/* layout_contest.c: the layout whose entries agree best with the true distances, if one clearly
 * does. */
bool find_layout(struct recording *recording, struct layout *layout);

/* Whether a record stores into the table, and for which pose. */
bool read_store(const struct layout *layout, const struct record *record, struct loose_pose *pose);

/* Sets the log's `table`. */
struct last_stores fill_table(const struct layout *layout, struct log *log);

#endif
