/* The library, as the page calls it: numbers and buffers only, around one current maze. */
#include <snakemaze.h>
#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static snakemaze_maze *maze;
static snakemaze_distances *distances;
static snakemaze_reader *reader;
static char *route;

void *EXPORT(allocate)(size_t size) {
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

const char *EXPORT(error_cause)(void) {
    return snakemaze_reader_error(reader)->cause;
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

snakemaze_status EXPORT(search)(void) {
    snakemaze_distances_free(distances);
    distances = NULL;
    return snakemaze_distances_new(maze, &distances);
}

int32_t EXPORT(distance)(size_t row, size_t col, bool vertical) {
    return (int32_t)snakemaze_distances_at(distances, (snakemaze_pose){row, col, vertical});
}

/* The route that the command prints, or else one to the given pose. Null if memory ran out. */
const char *EXPORT(best_route)(size_t row, size_t col, bool vertical) {
    snakemaze_route_free(route);
    route = NULL;
    if (snakemaze_solve_route(maze, &route) == SNAKEMAZE_OK && !route)
        snakemaze_distances_route(distances, maze, (snakemaze_pose){row, col, vertical}, &route);
    return route;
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
