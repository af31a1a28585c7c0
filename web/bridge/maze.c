/* The library and its scenes, as the page calls them, around one current maze. */
#include "export.h"
#include "present/scene.h"

#include <stdlib.h>

static snakemaze_maze *maze;
static snakemaze_reader *reader;
static struct scene scene;

snakemaze_maze *current_maze(void) {
    return maze;
}

void out_of_memory(void) {
    abort();
}

void *EXPORT(reserve)(size_t size) {
    return malloc(size);
}

void EXPORT(release)(void *memory) {
    free(memory);
}

static snakemaze_status replace_maze(snakemaze_status status, snakemaze_maze *next) {
    if (status != SNAKEMAZE_OK) return status;
    snakemaze_maze_free(maze);
    maze = next;
    return status;
}

/* From a byte for each cell. */
snakemaze_status EXPORT(set_maze)(const uint8_t *cells, size_t rows, size_t cols) {
    snakemaze_maze *next = NULL;
    snakemaze_status status = snakemaze_maze_new(rows, cols, &next);
    for (size_t i = 0; next && i < rows * cols; i++)
        snakemaze_maze_set_wall(next, i / cols, i % cols, cells[i]);
    return replace_maze(status, next);
}

snakemaze_status EXPORT(generate)(snakemaze_kind kind, size_t rows, size_t cols, uint32_t seed) {
    snakemaze_maze *next = NULL;
    snakemaze_status status =
        snakemaze_generate(kind, rows, cols, seed, SNAKEMAZE_ANY_ROTATIONS, &next);
    return replace_maze(status, next);
}

/* `bytes` must last until the text has been read. */
snakemaze_status EXPORT(open_text)(const void *bytes, size_t size) {
    snakemaze_reader_free(reader);
    reader = NULL;
    return snakemaze_reader_from_memory(bytes, size, 0, &reader);
}

snakemaze_status EXPORT(read_next)(void) {
    snakemaze_maze *next = NULL;
    snakemaze_status status = snakemaze_reader_next(reader, &next);
    return replace_maze(status, next);
}

const char *EXPORT(error_text)(bool wants_code) {
    const snakemaze_error *error = snakemaze_reader_error(reader);
    return wants_code ? error->code : error->cause;
}

uint32_t EXPORT(error_place)(bool wants_column) {
    const snakemaze_error *error = snakemaze_reader_error(reader);
    return (uint32_t)(wants_column ? error->column : error->line);
}

size_t EXPORT(side)(bool across) {
    return across ? snakemaze_maze_cols(maze) : snakemaze_maze_rows(maze);
}

bool EXPORT(is_wall)(size_t row, size_t col) {
    return snakemaze_maze_is_wall(maze, row, col);
}

/* The route that the command draws: to the goal, or to where the snake gets furthest. */
const char *EXPORT(solve)(void) {
    release_scene(&scene);
    scene = solved_scene(maze, 0);
    return scene.route;
}

/* After `solve`, why there is no route, or "" if there is one. */
const char *EXPORT(why_stuck)(bool in_chinese) {
    static struct text text;
    release_text(&text);
    text.is_chinese = in_chinese;
    if (scene.is_stuck) word_why_stuck(&text, &scene);
    return string_of(&text);
}

/* After `solve`, a wall to blame, or null past the last. */
const snakemaze_cell *EXPORT(obstacle)(size_t index) {
    return index < scene.obstacle_count ? &scene.obstacles[index] : NULL;
}

/* The outcome, the pose after it, and the cell in the way. */
const size_t *EXPORT(apply_move)(size_t row, size_t col, bool vertical, char move) {
    static size_t result[6];
    snakemaze_pose pose = {row, col, vertical};
    snakemaze_cell obstacle = {0};
    result[0] = snakemaze_apply_move(maze, &pose, move, &obstacle);
    result[1] = pose.row;
    result[2] = pose.col;
    result[3] = pose.vertical;
    result[4] = obstacle.row;
    result[5] = obstacle.col;
    return result;
}
