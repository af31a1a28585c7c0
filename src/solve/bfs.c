/* Breadth-first search over poses: the plain way to solve the puzzle. */
#include "maze/maze.h"

#include <stdlib.h>

struct snakemaze_distances {
    size_t rows, cols;
    /* Each pose's distance plus one. Zero means unreached, so unreached pages are never touched. */
    uint32_t marks[];
};

/* The poses at one distance from the start. */
struct level {
    snakemaze_pose *poses;
    size_t count, capacity;
};

static const char MOVES[] = {SNAKEMAZE_RIGHT, SNAKEMAZE_DOWN, SNAKEMAZE_CLOCKWISE,
                             SNAKEMAZE_COUNTERCLOCKWISE};

static size_t index_of(const snakemaze_distances *distances, snakemaze_pose pose) {
    return (pose.row * distances->cols + pose.col) * 2 + pose.vertical;
}

/* Adds a pose to `level` unless it was reached before. Returns false if memory ran out. */
static bool visit(snakemaze_distances *distances, struct level *level, snakemaze_pose pose,
                  uint32_t distance) {
    uint32_t *mark = &distances->marks[index_of(distances, pose)];
    if (*mark) return true;
    *mark = distance + 1;
    if (level->count == level->capacity) {
        size_t capacity = 2 * level->capacity + 16;
        snakemaze_pose *poses = realloc(level->poses, capacity * sizeof *poses);
        if (!poses) return false;
        level->poses = poses;
        level->capacity = capacity;
    }
    level->poses[level->count++] = pose;
    return true;
}

static bool search(const snakemaze_maze *maze, snakemaze_distances *distances) {
    struct level levels[2] = {{0}, {0}};
    bool ok = visit(distances, &levels[0], (snakemaze_pose){0}, 0);
    for (uint32_t distance = 0; ok && levels[distance % 2].count > 0; distance++) {
        const struct level *current = &levels[distance % 2];
        struct level *next = &levels[(distance + 1) % 2];
        next->count = 0;
        for (size_t i = 0; ok && i < current->count; i++) {
            for (size_t m = 0; ok && m < sizeof MOVES; m++) {
                snakemaze_pose pose = current->poses[i];
                if (snakemaze_apply_move(maze, &pose, MOVES[m], NULL) == SNAKEMAZE_MOVED)
                    ok = visit(distances, next, pose, distance + 1);
            }
        }
    }
    free(levels[0].poses);
    free(levels[1].poses);
    return ok;
}

snakemaze_status snakemaze_distances_new(const snakemaze_maze *maze,
                                         snakemaze_distances **distances) {
    if (!maze || !distances) return SNAKEMAZE_BAD_ARGUMENT;
    if (packed_blocks_start(maze->walls)) return SNAKEMAZE_BLOCKED_START;
    size_t row_size = maze->cols * 2 * sizeof(uint32_t);
    if (maze->rows >= SIZE_MAX / row_size) return SNAKEMAZE_NO_MEMORY;
    snakemaze_distances *found = calloc(1, sizeof *found + maze->rows * row_size);
    if (!found) return SNAKEMAZE_NO_MEMORY;
    found->rows = maze->rows;
    found->cols = maze->cols;
    if (!search(maze, found)) {
        free(found);
        return SNAKEMAZE_NO_MEMORY;
    }
    *distances = found;
    return SNAKEMAZE_OK;
}

int64_t snakemaze_distances_at(const snakemaze_distances *distances, snakemaze_pose pose) {
    if (pose.row >= distances->rows || pose.col >= distances->cols) return -1;
    return (int64_t)distances->marks[index_of(distances, pose)] - 1;
}

/* Takes *pose one move back towards the start, and returns that move, or 0 if there is none. */
static char step_back(const snakemaze_distances *distances, const snakemaze_maze *maze,
                      snakemaze_pose *pose) {
    int64_t wanted = snakemaze_distances_at(distances, *pose) - 1;
    for (size_t m = 0; m < sizeof MOVES; m++) {
        snakemaze_pose before = *pose;
        if (MOVES[m] == SNAKEMAZE_RIGHT)
            before.col--;
        else if (MOVES[m] == SNAKEMAZE_DOWN)
            before.row--;
        else
            before.vertical = !before.vertical;
        snakemaze_pose after = before;
        if (snakemaze_distances_at(distances, before) == wanted &&
            snakemaze_apply_move(maze, &after, MOVES[m], NULL) == SNAKEMAZE_MOVED) {
            *pose = before;
            return MOVES[m];
        }
    }
    return 0;
}

snakemaze_status snakemaze_distances_route(const snakemaze_distances *distances,
                                           const snakemaze_maze *maze, snakemaze_pose pose,
                                           char **route) {
    if (!distances || !maze || !route) return SNAKEMAZE_BAD_ARGUMENT;
    int64_t length = snakemaze_distances_at(distances, pose);
    char *moves = NULL;
    if (length >= 0) {
        moves = calloc((size_t)length + 1, 1);
        if (!moves) return SNAKEMAZE_NO_MEMORY;
    }
    while (length-- > 0) {
        moves[length] = step_back(distances, maze, &pose);
        if (!moves[length]) {
            free(moves);
            return SNAKEMAZE_BAD_ARGUMENT;
        }
    }
    *route = moves;
    return SNAKEMAZE_OK;
}

void snakemaze_distances_free(snakemaze_distances *distances) {
    free(distances);
}
