#include "maze/maze.h"

#include <stdlib.h>

/* The bytes that `rows` rows take, or 0 if a size_t cannot count them. */
static size_t storage_size(size_t rows, size_t cols) {
    size_t stride = packed_size(cols);
    return rows > (SIZE_MAX - PACKED_SLACK) / stride ? 0 : rows * stride + PACKED_SLACK;
}

snakemaze_maze *smz_maze_begin(size_t cols) {
    snakemaze_maze *maze = malloc(sizeof *maze);
    if (maze) *maze = (snakemaze_maze){.cols = cols};
    return maze;
}

snakemaze_status smz_maze_append(snakemaze_maze *maze, const uint8_t *packed_rows, size_t count) {
    if (maze->rows + count > maze->capacity) {
        size_t capacity = maze->capacity + maze->capacity / 2 + count;
        size_t size = storage_size(capacity, maze->cols);
        uint8_t *walls = size ? realloc(maze->walls, size) : NULL;
        if (!walls) return SNAKEMAZE_NO_MEMORY;
        maze->walls = walls;
        maze->capacity = capacity;
    }
    memcpy(maze_row(maze, maze->rows), packed_rows, count * packed_size(maze->cols));
    maze->rows += count;
    return SNAKEMAZE_OK;
}

snakemaze_status snakemaze_maze_new(size_t rows, size_t cols, snakemaze_maze **maze) {
    if (!maze) return SNAKEMAZE_BAD_ARGUMENT;
    if (!side_is_valid(rows) || !side_is_valid(cols)) return SNAKEMAZE_BAD_SIZE;
    size_t size = storage_size(rows, cols);
    snakemaze_maze *made = smz_maze_begin(cols);
    if (made && size) made->walls = calloc(size, 1);
    if (!made || !made->walls) {
        free(made);
        return SNAKEMAZE_NO_MEMORY;
    }
    made->rows = made->capacity = rows;
    *maze = made;
    return SNAKEMAZE_OK;
}

/* In two steps, because compilers can do the first with vectors. */
static void pack_ints(const int *cells, size_t count, uint8_t *packed) {
    enum { PIECE = 256 };
    for (size_t done = 0; done < count; done += PIECE) {
        uint8_t flags[PIECE + 8];
        size_t size = min_size(count - done, PIECE);
        for (size_t i = 0; i < size; i++) flags[i] = cells[done + i] != 0;
        memset(flags + size, 0, 8);
        for (size_t i = 0; i < size; i += 8) *packed++ = pack_flags(load_word(flags + i));
    }
}

#undef snakemaze_maze_from_rows
snakemaze_status snakemaze_maze_from_rows(const int *const *rows, size_t row_count,
                                          size_t col_count, snakemaze_maze **maze) {
    snakemaze_status status =
        maze ? check_int_rows(rows, row_count, col_count) : SNAKEMAZE_BAD_ARGUMENT;
    if (status == SNAKEMAZE_OK) status = snakemaze_maze_new(row_count, col_count, maze);
    for (size_t row = 0; status == SNAKEMAZE_OK && row < row_count; row++)
        pack_ints(rows[row], col_count, maze_row(*maze, row));
    return status;
}

void snakemaze_maze_free(snakemaze_maze *maze) {
    if (maze) free(maze->walls);
    free(maze);
}

size_t snakemaze_maze_rows(const snakemaze_maze *maze) {
    return maze->rows;
}

size_t snakemaze_maze_cols(const snakemaze_maze *maze) {
    return maze->cols;
}

bool snakemaze_maze_is_wall(const snakemaze_maze *maze, size_t row, size_t col) {
    return maze_is_wall(maze, row, col);
}

void snakemaze_maze_set_wall(snakemaze_maze *maze, size_t row, size_t col, bool wall) {
    if (row < maze->rows && col < maze->cols) packed_set(maze_row(maze, row), col, wall);
}
