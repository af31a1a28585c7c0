/* The words for moves and poses. */
#ifndef PRESENT_MOVES_H
#define PRESENT_MOVES_H

#include <snakemaze.h>

/* Moves that people try, and that the snake does not have. */
enum { MOVE_UP = 'U', MOVE_LEFT = 'L' };

static inline const char *move_name(char move) {
    switch (move) {
    case SNAKEMAZE_RIGHT: return "right";
    case SNAKEMAZE_DOWN: return "down";
    case SNAKEMAZE_CLOCKWISE: return "clockwise";
    case SNAKEMAZE_COUNTERCLOCKWISE: return "counterclockwise";
    case MOVE_UP: return "up";
    default: return "left";
    }
}

static inline bool is_rotation(char move) {
    return move == SNAKEMAZE_CLOCKWISE || move == SNAKEMAZE_COUNTERCLOCKWISE;
}

static inline const char *orientation_name(snakemaze_pose pose) {
    return pose.vertical ? "vertical" : "horizontal";
}

/* Where a move leads, for drawing a route that may cross walls or go up. Whether it is legal is for
 * snakemaze_apply_move to say. */
static inline snakemaze_pose pose_after(snakemaze_pose pose, char move) {
    if (move == SNAKEMAZE_DOWN) pose.row++;
    if (move == SNAKEMAZE_RIGHT) pose.col++;
    if (move == MOVE_UP) pose.row--;
    if (move == MOVE_LEFT) pose.col--;
    if (is_rotation(move)) pose.vertical = !pose.vertical;
    return pose;
}

static inline snakemaze_cell head_of(snakemaze_pose pose) {
    if (pose.vertical) return (snakemaze_cell){pose.row + 1, pose.col};
    return (snakemaze_cell){pose.row, pose.col + 1};
}

static inline bool is_goal(const snakemaze_maze *maze, snakemaze_pose pose) {
    snakemaze_pose goal = snakemaze_goal(maze);
    return pose.row == goal.row && pose.col == goal.col && !pose.vertical;
}

/* Every route has this many, since the tail goes rows - 1 down and cols - 2 right. */
static inline size_t slide_count(size_t rows, size_t cols) {
    return rows + cols - 3;
}

#endif
