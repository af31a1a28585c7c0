/* The words for moves and poses. */
#ifndef CLI_MOVES_H
#define CLI_MOVES_H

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

static inline bool is_rotation(char move) {
    return move == SNAKEMAZE_CLOCKWISE || move == SNAKEMAZE_COUNTERCLOCKWISE;
}

static inline const char *orientation_name(snakemaze_pose pose) {
    return pose.vertical ? "vertical" : "horizontal";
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
