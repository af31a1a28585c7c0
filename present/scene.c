#include "present/scene.h"
#include "present/moves.h"

#include <stdlib.h>
#include <string.h>

/* The reachable pose with the most slides behind it. No slide leads on from it. */
static snakemaze_pose furthest_pose(const struct scene *scene) {
    size_t rows = snakemaze_maze_rows(scene->maze), cols = snakemaze_maze_cols(scene->maze);
    snakemaze_pose best = {0};
    bool is_reached = true;
    for (size_t row = 0; row < rows && is_reached; row++) {
        is_reached = false;
        for (size_t index = 0; index < 2 * cols; index++) {
            snakemaze_pose pose = {row, index / 2, index % 2 == 0};
            if (snakemaze_distances_at(scene->distances, pose) < 0) continue;
            is_reached = true;
            if (pose.row + pose.col >= best.row + best.col) best = pose;
        }
    }
    return best;
}

static void find_obstacles(struct scene *scene) {
    const char moves[] = {SNAKEMAZE_RIGHT, SNAKEMAZE_DOWN};
    for (size_t i = 0; i < sizeof moves; i++) {
        snakemaze_pose pose = scene->snake;
        snakemaze_cell *cell = &scene->obstacles[scene->obstacle_count];
        scene->obstacle_count +=
            snakemaze_apply_move(scene->maze, &pose, moves[i], cell) == SNAKEMAZE_HIT_WALL;
    }
}

static snakemaze_status explain_no_route(struct scene *scene) {
    const snakemaze_maze *maze = scene->maze;
    snakemaze_pose end = furthest_pose(scene), goal = snakemaze_goal(maze);
    scene->is_stuck = true;
    scene->snake = end;
    find_obstacles(scene);
    bool goal_is_walled = snakemaze_maze_is_wall(maze, goal.row, goal.col) ||
                          snakemaze_maze_is_wall(maze, goal.row, goal.col + 1);
    struct text *caption = &scene->caption;
    say(caption, "No route (-1): ", "无解（-1）：");
    if (goal_is_walled)
        say(caption, "a wall is on the goal; ", "终点上有障碍；蛇");
    else
        say(caption, "at best the snake is ", "蛇最远");
    SAY(caption, "stuck at (%zu, %zu) %s", "卡在 (%zu, %zu)，%s", end.row, end.col,
        pick(caption, orientation_name(end), chinese_orientation_name(end)));
    if (caption->has_failed) return SNAKEMAZE_NO_MEMORY;
    return snakemaze_distances_route(scene->distances, maze, end, &scene->route);
}

snakemaze_status solve_scene(struct scene *scene, const snakemaze_maze *maze, unsigned flags) {
    *scene = (struct scene){.maze = maze, .caption.is_chinese = flags & IN_CHINESE};
    snakemaze_status status = snakemaze_solve_route(maze, &scene->route);
    if (status == SNAKEMAZE_OK && (flags & WITH_DISTANCES || !scene->route))
        status = snakemaze_distances_new(maze, &scene->distances);
    if (status != SNAKEMAZE_OK) return status;
    if (!scene->route) return explain_no_route(scene);
    size_t moves = strlen(scene->route);
    size_t slides = slide_count(snakemaze_maze_rows(maze), snakemaze_maze_cols(maze));
    if (scene->caption.is_chinese)
        add_text(&scene->caption, "%zu 步 = %zu 次平移 + %zu 次旋转", moves, slides,
                 moves - slides);
    else
        add_text(&scene->caption, "%zu move%s = %zu slide%s + %zu rotations", moves, plural(moves),
                 slides, plural(slides), moves - slides);
    return scene->caption.has_failed ? SNAKEMAZE_NO_MEMORY : SNAKEMAZE_OK;
}

snakemaze_status puzzle_scene(struct scene *scene, const snakemaze_maze *maze) {
    *scene = (struct scene){.maze = maze, .route = calloc(1, 1)};
    add_text(&scene->caption, "Find the fewest moves to the goal.");
    return scene->route && !scene->caption.has_failed ? SNAKEMAZE_OK : SNAKEMAZE_NO_MEMORY;
}

void release_scene(struct scene *scene) {
    snakemaze_route_free(scene->route);
    snakemaze_distances_free(scene->distances);
    release_text(&scene->caption);
}
