/* How a solution's queued values spell a pose. Every way is tried, and the one that makes the most
 * of its moves legal wins, if it does so clearly. */
#ifndef DIAGNOSE_WATCH_SPELLING_H
#define DIAGNOSE_WATCH_SPELLING_H

#include "diagnose/watch/log.h"

enum spelled_by { UNREADABLE, BY_TAIL, BY_HEAD, BY_BOTH_CELLS, BY_ONE_CELL };

/* The logs have followed one queue. Unless it is unreadable, this sets each entry's pose. For a
 * search of single cells, those poses are horizontal with the tail on the cell. */
enum spelled_by read_poses(struct log *logs, size_t count);

static inline bool is_same_pose(struct loose_pose a, struct loose_pose b) {
    return a.row == b.row && a.col == b.col && a.vertical == b.vertical;
}

/* Whether one legal move leads from one pose to the other. */
bool is_legal_step(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to);

/* Whether both its cells are free. */
bool lies_free(const snakemaze_maze *maze, struct loose_pose pose);

#endif
