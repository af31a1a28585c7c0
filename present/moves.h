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
    default: return move == MOVE_UP ? "up" : "left";
    }
}

static inline const char *chinese_move_name(char move) {
    switch (move) {
    case SNAKEMAZE_RIGHT: return "向右平移";
    case SNAKEMAZE_DOWN: return "向下平移";
    case SNAKEMAZE_CLOCKWISE: return "顺时针旋转";
    case SNAKEMAZE_COUNTERCLOCKWISE: return "逆时针旋转";
    default: return move == MOVE_UP ? "向上平移" : "向左平移";
    }
}

static inline bool is_rotation(char move) {
    return move == SNAKEMAZE_CLOCKWISE || move == SNAKEMAZE_COUNTERCLOCKWISE;
}

static inline const char *orientation_name(snakemaze_pose pose) {
    return pose.vertical ? "vertical" : "horizontal";
}

static inline const char *chinese_orientation_name(snakemaze_pose pose) {
    return pose.vertical ? "竖直" : "水平";
}

/* Where a move leads, for drawing a route that may cross walls or go up. Whether it is legal is for
 * snakemaze_apply_move to say. */
static inline snakemaze_pose pose_after(snakemaze_pose pose, char move) {
    pose.row += (size_t)((move == SNAKEMAZE_DOWN) - (move == MOVE_UP));
    pose.col += (size_t)((move == SNAKEMAZE_RIGHT) - (move == MOVE_LEFT));
    pose.vertical ^= is_rotation(move);
    return pose;
}

static inline snakemaze_cell head_of(snakemaze_pose pose) {
    return (snakemaze_cell){pose.row + pose.vertical, pose.col + !pose.vertical};
}

static inline bool is_goal(const snakemaze_maze *maze, snakemaze_pose pose) {
    snakemaze_pose goal = snakemaze_goal(maze);
    return pose.row == goal.row && pose.col == goal.col && !pose.vertical;
}

/* Every route has this many. */
static inline size_t slide_count(size_t rows, size_t cols) {
    return rows + cols - 3;
}

#endif
