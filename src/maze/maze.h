/* The maze in memory: packed rows, one after another. */
#ifndef SMZ_MAZE_H
#define SMZ_MAZE_H

#include "maze/bits.h"

struct snakemaze_maze {
    size_t rows, cols;
    size_t capacity; /* rows that `walls` has room for */
    uint8_t *walls;
};

static inline bool side_is_valid(size_t side) {
    return side >= 2 && side <= SNAKEMAZE_MAX_SIDE;
}

static inline snakemaze_status check_int_rows(const int *const *rows, size_t count, size_t cols) {
    if (!rows) return SNAKEMAZE_BAD_ARGUMENT;
    if (!side_is_valid(count) || !side_is_valid(cols)) return SNAKEMAZE_BAD_SIZE;
    for (size_t row = 0; row < count; row++)
        if (!rows[row]) return SNAKEMAZE_BAD_ARGUMENT;
    return SNAKEMAZE_OK;
}

static inline uint8_t *maze_row(const snakemaze_maze *maze, size_t row) {
    return maze->walls + row * packed_size(maze->cols);
}

static inline bool maze_is_wall(const snakemaze_maze *maze, size_t row, size_t col) {
    return row >= maze->rows || col >= maze->cols || packed_get(maze_row(maze, row), col);
}

/* A maze with no rows yet, or null. */
snakemaze_maze *smz_maze_begin(size_t cols);
snakemaze_status smz_maze_append(snakemaze_maze *maze, const uint8_t *packed_rows, size_t count);

#endif
