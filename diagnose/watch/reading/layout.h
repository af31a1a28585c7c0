/* How a table of distances from the start is laid out. */
#ifndef DIAGNOSE_WATCH_READING_LAYOUT_H
#define DIAGNOSE_WATCH_READING_LAYOUT_H

#include "diagnose/watch/recording.h"

struct layout {
    const struct token *tables[2]; /* horizontal and vertical; or one, with a third subscript */
    int at[3];                     /* the subscripts that are row, column and orientation */
    int horizontal;                /* that subscript's value */
    bool is_by_head;
    int first_index, start_value;
};

struct entries {
    const struct record *at[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2]; /* that last changed each */
};

/* The layout whose entries agree best with the true distances, if one clearly does. */
bool find_layout(struct recording *recording, struct layout *layout);

/* Whether a record stores into the table, and for which pose. */
bool read_entry(const struct layout *layout, const struct record *record, struct loose_pose *pose);

/* Sets the log's `table`. */
struct entries fill_table(const struct layout *layout, struct log *log);

#endif
