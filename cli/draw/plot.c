#include "draw/plot.h"
#include "present/moves.h"

#include <stdlib.h>

static size_t divide_up(size_t number, size_t divisor) {
    return (number + divisor - 1) / divisor;
}

/* The scale for one side: `wanted`, unless that would leave a thin maze with too few patches. */
static size_t fit_scale(size_t side, size_t limit, size_t wanted) {
    enum { FEWEST_PATCHES = 12 };
    size_t least = divide_up(side, limit);
    size_t most = side / FEWEST_PATCHES;
    size_t scale = wanted < most ? wanted : most;
    return scale > least ? scale : least;
}

/* Whether the snake can reach a pose with its tail or its head on the cell. */
static bool is_covered(const snakemaze_distances *distances, size_t row, size_t col) {
    const snakemaze_pose poses[] = {
        {row, col, false}, {row, col, true}, {row, col - 1, false}, {row - 1, col, true}};
    for (size_t i = 0; i < COUNT_OF(poses); i++)
        if (snakemaze_distances_at(distances, poses[i]) >= 0) return true;
    return false;
}

/* The patch whose first cell is at `top` and `left`. */
static struct patch survey(const struct plot *plot, const struct scene *scene, size_t top,
                           size_t left) {
    size_t rows = snakemaze_maze_rows(scene->maze), cols = snakemaze_maze_cols(scene->maze);
    size_t cells = 0;
    size_t walls = 0;
    struct patch patch = {0};
    for (size_t row = top; row < rows && row < top + plot->row_scale; row++) {
        for (size_t col = left; col < cols && col < left + plot->col_scale; col++) {
            cells++;
            if (snakemaze_maze_is_wall(scene->maze, row, col)) walls++;
            if (scene->is_stuck && !patch.marks && is_covered(scene->distances, row, col))
                patch.marks = MARK_REACHED;
        }
    }
    patch.shade = walls == cells ? SOLID : (unsigned)divide_up(walls * (SOLID - 1), cells);
    return patch;
}

struct plot *plot_maze(const struct scene *scene, size_t max_rows, size_t max_cols, size_t aspect) {
    size_t maze_rows = snakemaze_maze_rows(scene->maze);
    size_t maze_cols = snakemaze_maze_cols(scene->maze);
    size_t row_scale = 1, col_scale = 1;
    if (maze_rows > max_rows || maze_cols > max_cols) {
        size_t for_rows = divide_up(maze_rows, max_rows * aspect);
        size_t for_cols = divide_up(maze_cols, max_cols);
        size_t scale = for_rows > for_cols ? for_rows : for_cols;
        row_scale = fit_scale(maze_rows, max_rows, scale * aspect);
        col_scale = fit_scale(maze_cols, max_cols, scale);
    }
    size_t rows = divide_up(maze_rows, row_scale), cols = divide_up(maze_cols, col_scale);
    struct plot *plot = allocate(1, sizeof *plot + rows * cols * sizeof *plot->patches);
    *plot =
        (struct plot){.rows = rows, .cols = cols, .row_scale = row_scale, .col_scale = col_scale};
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            plot->patches[row * cols + col] = survey(plot, scene, row * row_scale, col * col_scale);
    return plot;
}

/* A wrong solution's route may leave the maze. */
static void mark_cell(struct plot *plot, snakemaze_cell cell, unsigned replaced, unsigned mark) {
    size_t row = cell.row / plot->row_scale, col = cell.col / plot->col_scale;
    if (row >= plot->rows || col >= plot->cols) return;
    unsigned *marks = &plot->patches[row * plot->cols + col].marks;
    *marks = (*marks & ~replaced) | mark;
}

static void mark_pose(struct plot *plot, snakemaze_pose pose, unsigned tail, unsigned head) {
    mark_cell(plot, (snakemaze_cell){pose.row, pose.col}, 0, tail);
    mark_cell(plot, head_of(pose), 0, head);
}

static unsigned mark_of(char move) {
    switch (move) {
    case SNAKEMAZE_RIGHT: return MARK_RIGHT;
    case SNAKEMAZE_DOWN: return MARK_DOWN;
    case SNAKEMAZE_CLOCKWISE: return MARK_CLOCKWISE;
    case SNAKEMAZE_COUNTERCLOCKWISE: return MARK_COUNTERCLOCKWISE;
    case MOVE_UP: return MARK_UP;
    default: return MARK_LEFT;
    }
}

void plot_route(struct plot *plot, const struct scene *scene, size_t moves, snakemaze_pose snake) {
    for (size_t i = 0; i < plot->rows * plot->cols; i++) plot->patches[i].marks &= MARK_REACHED;
    snakemaze_pose pose = {0};
    mark_pose(plot, pose, MARK_START_TAIL, MARK_START_HEAD);
    mark_pose(plot, snakemaze_goal(scene->maze), MARK_GOAL_TAIL, MARK_GOAL_HEAD);
    mark_pose(plot, snake, MARK_TAIL, MARK_HEAD);
    for (size_t i = 0; i < moves; i++) {
        char move = scene->route[i];
        unsigned replaced = is_rotation(move) ? 0 : MARK_RIGHT | MARK_DOWN | MARK_UP | MARK_LEFT;
        mark_cell(plot, (snakemaze_cell){pose.row, pose.col}, replaced, mark_of(move));
        pose = pose_after(pose, move);
        mark_pose(plot, pose, 0, MARK_SWEPT);
    }
    bool is_at_end = !scene->route[moves];
    if (!is_at_end) return;
    for (size_t i = 0; i < scene->obstacle_count; i++)
        mark_cell(plot, scene->obstacles[i], 0, MARK_OBSTACLE);
}
