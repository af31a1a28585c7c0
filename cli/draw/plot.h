/* A scene as a grid of patches, each one cell or, for a large maze, a block of them. */
#ifndef CLI_DRAW_PLOT_H
#define CLI_DRAW_PLOT_H

#include "present/scene.h"

enum mark {
    MARK_REACHED = 1 << 0,
    MARK_SWEPT = 1 << 1, /* by the head */
    MARK_RIGHT = 1 << 2, /* how the tail leaves */
    MARK_DOWN = 1 << 3,
    MARK_CLOCKWISE = 1 << 4,
    MARK_COUNTERCLOCKWISE = 1 << 5,
    MARK_START_TAIL = 1 << 6,
    MARK_START_HEAD = 1 << 7,
    MARK_GOAL_TAIL = 1 << 8,
    MARK_GOAL_HEAD = 1 << 9,
    MARK_TAIL = 1 << 10,
    MARK_HEAD = 1 << 11,
    MARK_OBSTACLE = 1 << 12,
    MARK_UP = 1 << 13, /* only a wrong solution moves so */
    MARK_LEFT = 1 << 14
};

enum { SOLID = 4 };

struct patch {
    unsigned marks;
    unsigned shade; /* from 0 for no walls to SOLID for nothing else */
};

struct plot {
    size_t rows, cols;
    size_t row_scale, col_scale; /* cells in a patch */
    struct patch patches[];
};

static inline bool is_scaled(const struct plot *plot) {
    return plot->row_scale * plot->col_scale > 1;
}

/* The walls and what is reachable, within the limits, to be freed. When it
 * must scale, it aims for patches `aspect` times as tall as they are wide. */
struct plot *plot_maze(const struct scene *scene, size_t max_rows, size_t max_cols, size_t aspect);

/* Marks the start, the goal, the first `moves` of the route, and the snake, in place of any marked
 * before. */
void plot_route(struct plot *plot, const struct scene *scene, size_t moves, snakemaze_pose snake);

#endif
