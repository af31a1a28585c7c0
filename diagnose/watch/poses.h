/* The true rules, for poses that a wrong solution may have put anywhere. */
#ifndef DIAGNOSE_WATCH_POSES_H
#define DIAGNOSE_WATCH_POSES_H

#include "judge/sight.h"

enum { TRUE_MOVE_COUNT = ROTATION + 1 };

#define START_POSE ((struct loose_pose){0})

static inline bool is_same_pose(struct loose_pose a, struct loose_pose b) {
    return a.row == b.row && a.col == b.col && a.vertical == b.vertical;
}

static inline struct loose_pose pose_at(int row, int col, bool vertical) {
    return (struct loose_pose){.row = (int8_t)row, .col = (int8_t)col, .vertical = vertical};
}

static inline snakemaze_pose as_library_pose(struct loose_pose pose) {
    return (snakemaze_pose){
        .row = (size_t)pose.row, .col = (size_t)pose.col, .vertical = pose.vertical};
}

static inline int head_row_of(struct loose_pose pose) {
    return pose.vertical ? pose.row + 1 : pose.row;
}

static inline int head_col_of(struct loose_pose pose) {
    return pose.vertical ? pose.col : pose.col + 1;
}

static inline struct loose_pose goal_of(const snakemaze_maze *maze) {
    return pose_at(side_of(maze) - 1, side_of(maze) - 2, false);
}

/* The vertical pose whose head is where the goal has it, which is often taken for the goal. */
static inline struct loose_pose vertical_finish_of(const snakemaze_maze *maze) {
    return pose_at(side_of(maze) - 2, side_of(maze) - 1, true);
}

static inline bool is_inside(const snakemaze_maze *maze, int row, int col) {
    return row >= 0 && col >= 0 && row < side_of(maze) && col < side_of(maze);
}

/* Whether both its cells are free. */
static inline bool lies_free(const snakemaze_maze *maze, struct loose_pose pose) {
    return !is_wall(maze, pose.row, pose.col) &&
           !is_wall(maze, head_row_of(pose), head_col_of(pose));
}

/* Where a move leads, legal or not. */
struct loose_pose after_move(struct loose_pose pose, enum move move);

/* The move, legal or not, that leads from one pose to the other; or else MOVE_COUNT. */
enum move move_between(struct loose_pose from, struct loose_pose to);

/* Whether one of the true moves leads there, if walls are ignored. */
static inline bool is_one_move_from(struct loose_pose from, struct loose_pose to) {
    return move_between(from, to) <= ROTATION;
}

/* A bit for each cell that one of the true moves enters, and that is not free. The library names
 * only the first such cell, and not its role. */
unsigned blocked_roles(const snakemaze_maze *maze, struct loose_pose from, enum move move);

bool is_legal_step(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to);

/* The fewest legal moves from one pose to the other, or -1. `is_barred` may be null. */
typedef bool move_test(const void *context, struct loose_pose from, enum move move);
int moves_between(const snakemaze_maze *maze, struct loose_pose from, struct loose_pose to,
                  move_test *is_barred, const void *context);

static inline int true_distance(const snakemaze_maze *maze, struct loose_pose pose) {
    return moves_between(maze, START_POSE, pose, NULL, NULL);
}

/* Every pose whose tail is in the maze. */
#define FOR_EACH_POSE(maze, pose) \
    for (struct loose_pose pose = {0}; (pose).row < side_of(maze); (pose) = next_pose(maze, pose))

static inline struct loose_pose next_pose(const snakemaze_maze *maze, struct loose_pose pose) {
    if (!pose.vertical) return pose_at(pose.row, pose.col, true);
    if (pose.col + 1 < side_of(maze)) return pose_at(pose.row, pose.col + 1, false);
    return pose_at(pose.row + 1, 0, false);
}

/* For an array by row, column and orientation. */
#define AT_POSE(array, pose) ((array)[(pose).row][(pose).col][(pose).vertical])

#endif
