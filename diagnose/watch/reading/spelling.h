/* The ways in which a solution's values might spell a pose. */
#ifndef DIAGNOSE_WATCH_READING_SPELLING_H
#define DIAGNOSE_WATCH_READING_SPELLING_H

#include "diagnose/watch/recording.h"

/* The parts of a pose. With both cells, the last two are the second cell's row and column. */
enum { ROW, COL, ORIENTATION, SECOND_ROW = ORIENTATION, SECOND_COL, MOST_PARTS };
enum { NO_FIELD = -1 };

/* (r, c, vertical) has its parts at {0, 1, 2}. The number (r * n + c) * 2 + vertical is split by
 * the bases 2 and n into three digits, lowest first, so its parts are at {2, 1, 0}. */
struct spelling {
    enum spelled_by by;
    size_t base_count;
    int bases[2];       /* 0 stands for the maze's side n, -1 for n + 1, and -2 for n + 2 */
    int at[MOST_PARTS]; /* a field of the value once it is split, or NO_FIELD */
    int first_index;    /* of a row or column: 0, or 1 in a grid with a border */
    bool starts_vertical;
};

/* Into which each number is split. */
static inline int digits_of(const struct spelling *spelling) {
    return (int)spelling->base_count + 1;
}

/* One of the parts, as the code has it. */
int part_of(const struct spelling *spelling, const struct log *log, const struct item *item,
            int part);

bool read_pose(const struct spelling *spelling, const struct log *log, const struct item *item,
               struct loose_pose *pose);

static inline struct loose_pose pose_with_head_at(int row, int col, bool vertical) {
    return vertical ? pose_at(row - 1, col, true) : pose_at(row, col - 1, false);
}

#endif
