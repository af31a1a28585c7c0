/* The rules of the puzzle. */
#include "maze/maze.h"

#include <stdlib.h>

/* Whether every cell from the tail of `pose` to `corner` is free. */
static snakemaze_outcome check_cells(const snakemaze_maze *maze, snakemaze_pose pose,
                                     snakemaze_cell corner, snakemaze_cell *obstacle) {
    for (size_t down = 0; down <= corner.row - pose.row; down++) {
        for (size_t across = 0; across <= corner.col - pose.col; across++) {
            snakemaze_cell cell = {pose.row + down, pose.col + across};
            if (!maze_is_wall(maze, cell.row, cell.col)) continue;
            if (obstacle) *obstacle = cell;
            bool inside = cell.row < maze->rows && cell.col < maze->cols;
            return inside ? SNAKEMAZE_HIT_WALL : SNAKEMAZE_HIT_EDGE;
        }
    }
    return SNAKEMAZE_MOVED;
}

snakemaze_outcome snakemaze_apply_move(const snakemaze_maze *maze, snakemaze_pose *pose, char move,
                                       snakemaze_cell *obstacle) {
    snakemaze_pose next = *pose;
    switch (move) {
    case SNAKEMAZE_RIGHT: next.col++; break;
    case SNAKEMAZE_DOWN: next.row++; break;
    case SNAKEMAZE_CLOCKWISE:
    case SNAKEMAZE_COUNTERCLOCKWISE:
        next.vertical = move == SNAKEMAZE_CLOCKWISE;
        if (next.vertical == pose->vertical) return SNAKEMAZE_WRONG_ORIENTATION;
        break;
    default: return SNAKEMAZE_UNKNOWN_MOVE;
    }
    /* A slide needs the two cells of the new pose, and a rotation the whole 2x2 block. */
    bool rotates = next.vertical != pose->vertical;
    snakemaze_cell corner = {next.row + (rotates || next.vertical),
                             next.col + (rotates || !next.vertical)};
    snakemaze_outcome outcome = check_cells(maze, next, corner, obstacle);
    if (outcome == SNAKEMAZE_MOVED) *pose = next;
    return outcome;
}

size_t snakemaze_replay(const snakemaze_maze *maze, snakemaze_pose *pose, const char *route) {
    size_t done = 0;
    while (snakemaze_apply_move(maze, pose, route[done], NULL) == SNAKEMAZE_MOVED) done++;
    return done;
}

snakemaze_pose snakemaze_goal(const snakemaze_maze *maze) {
    return (snakemaze_pose){maze->rows - 1, maze->cols - 2, false};
}

void snakemaze_route_free(char *route) {
    free(route);
}
