#include "present/scene.h"
#include "present/moves.h"
#include "present/phrases.h"

static bool is_reached(const struct scene *scene, snakemaze_pose pose) {
    return snakemaze_distances_at(scene->distances, pose) >= 0;
}

/* The reachable pose with the most slides behind it. No slide leads on from it. */
static snakemaze_pose furthest_pose(const struct scene *scene) {
    size_t rows = snakemaze_maze_rows(scene->maze);
    size_t cols = snakemaze_maze_cols(scene->maze);
    snakemaze_pose best = {0};
    bool is_row_reached = true;
    for (size_t row = 0; row < rows && is_row_reached; row++) {
        is_row_reached = false;
        for (size_t col = 0; col < cols; col++) {
            snakemaze_pose pose = {.row = row, .col = col};
            if (!is_reached(scene, pose)) pose.vertical = true;
            if (!is_reached(scene, pose)) continue;
            is_row_reached = true;
            if (row + col >= best.row + best.col) best = pose;
        }
    }
    return best;
}

static bool has_walled_goal(const struct scene *scene) {
    snakemaze_pose goal = snakemaze_goal(scene->maze);
    return snakemaze_maze_is_wall(scene->maze, goal.row, goal.col) ||
           snakemaze_maze_is_wall(scene->maze, goal.row, goal.col + 1);
}

static bool arrives_vertical(const struct scene *scene) {
    snakemaze_pose goal = snakemaze_goal(scene->maze);
    return !has_walled_goal(scene) && head_of(scene->snake).row == goal.row &&
           head_of(scene->snake).col == goal.col + 1;
}

static void mark_if_wall(struct scene *scene, size_t row, size_t col) {
    if (snakemaze_maze_is_wall(scene->maze, row, col))
        scene->obstacles[scene->obstacle_count++] = (snakemaze_cell){row, col};
}

static void mark_wall_in_way(struct scene *scene, char slide) {
    snakemaze_pose pose = scene->snake;
    snakemaze_cell wall = {0};
    snakemaze_outcome outcome = snakemaze_apply_move(scene->maze, &pose, slide, &wall);
    if (outcome == SNAKEMAZE_HIT_WALL) scene->obstacles[scene->obstacle_count++] = wall;
}

static void find_obstacles(struct scene *scene) {
    snakemaze_pose goal = snakemaze_goal(scene->maze);
    if (has_walled_goal(scene)) {
        mark_if_wall(scene, goal.row, goal.col);
        mark_if_wall(scene, goal.row, goal.col + 1);
    } else if (arrives_vertical(scene)) {
        /* The last wall in the column of the goal's tail keeps the snake out of that column. */
        for (size_t row = goal.row; row > 0 && scene->obstacle_count == 0; row--)
            mark_if_wall(scene, row - 1, goal.col);
    }
    if (scene->obstacle_count > 0) return;
    mark_wall_in_way(scene, SNAKEMAZE_RIGHT);
    mark_wall_in_way(scene, SNAKEMAZE_DOWN);
}

void word_why_stuck(struct text *text, const struct scene *scene) {
    snakemaze_pose end = scene->snake;
    if (has_walled_goal(scene))
        SAY(text, "the goal's cell (%zu, %zu) is a wall", "终点的格子 (%zu, %zu) 是障碍",
            scene->obstacles[0].row, scene->obstacles[0].col);
    else if (arrives_vertical(scene))
        say(text, "the snake arrives only vertical, and must end horizontal",
            "蛇只能竖直地到达，而结束时必须水平");
    else
        SAY(text, "at best the snake is stuck at (%zu, %zu) %s", "蛇最远只能到 (%zu, %zu)，%s",
            end.row, end.col, orientation_word(text, end.vertical));
}

static void explain_no_route(struct scene *scene) {
    scene->is_stuck = true;
    scene->snake = furthest_pose(scene);
    find_obstacles(scene);
    say(&scene->caption, "No route (-1): ", "无解（-1）：");
    word_why_stuck(&scene->caption, scene);
    require_memory(snakemaze_distances_route(scene->distances, scene->maze, scene->snake,
                                             &scene->route) == SNAKEMAZE_OK);
}

void word_move_count(struct text *text, const struct scene *scene) {
    size_t moves = strlen(scene->route);
    size_t slides = slide_count(snakemaze_maze_rows(scene->maze), snakemaze_maze_cols(scene->maze));
    if (text->is_chinese)
        add_text(text, "%zu 步 = %zu 次平移 + %zu 次旋转", moves, slides, moves - slides);
    else
        add_text(text, "%zu move%s = %zu slide%s + %zu rotations", moves, plural(moves), slides,
                 plural(slides), moves - slides);
}

struct scene solved_scene(const snakemaze_maze *maze, unsigned flags) {
    struct scene scene = {.maze = maze, .caption.is_chinese = flags & IN_CHINESE};
    require_memory(snakemaze_solve_route(maze, &scene.route) == SNAKEMAZE_OK);
    if (flags & WITH_DISTANCES || !scene.route)
        require_memory(snakemaze_distances_new(maze, &scene.distances) == SNAKEMAZE_OK);
    if (scene.route)
        word_move_count(&scene.caption, &scene);
    else
        explain_no_route(&scene);
    return scene;
}

struct scene puzzle_scene(const snakemaze_maze *maze) {
    struct scene scene = {.maze = maze, .route = copy_of("")};
    add_text(&scene.caption, "Find the fewest moves to the goal.");
    return scene;
}

void release_scene(struct scene *scene) {
    free(scene->route); /* the library that is linked in takes its routes from malloc too */
    snakemaze_distances_free(scene->distances);
    release_text(&scene->caption);
}
