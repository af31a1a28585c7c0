/* cmocka, and bridges between the oracle's boards and the library's mazes. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "oracle.h"

#include <setjmp.h>
#include <snakemaze.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define assert_ok(call) assert_int_equal(call, SNAKEMAZE_OK)

#define FIRST_EXAMPLE "000001/110010/000011/001010/011000/011000"
#define SECOND_EXAMPLE "001111/000011/110001/111001/111001/111000"

static inline snakemaze_maze *maze_of(struct board board) {
    snakemaze_maze *maze = NULL;
    assert_ok(snakemaze_maze_new(board.rows, board.cols, &maze));
    for (size_t r = 0; r < board.rows; r++)
        for (size_t c = 0; c < board.cols; c++)
            snakemaze_maze_set_wall(maze, r, c, board.cells[r][c]);
    return maze;
}

static inline struct board board_of(const snakemaze_maze *maze) {
    struct board board = board_filled(snakemaze_maze_rows(maze), snakemaze_maze_cols(maze), 0);
    for (size_t r = 0; r < board.rows; r++)
        for (size_t c = 0; c < board.cols; c++)
            board.cells[r][c] = snakemaze_maze_is_wall(maze, r, c);
    return board;
}

/* Calls `check` on every maze of one size whose start is free. */
static inline void for_every_board(size_t rows, size_t cols, void (*check)(struct board)) {
    for (size_t walls = 0; walls < (size_t)1 << rows * cols; walls += 4) {
        struct board board = board_filled(rows, cols, 0);
        for (size_t i = 0; i < rows * cols; i++) board.cells[i / cols][i % cols] = walls >> i & 1;
        check(board);
        board_free(board);
    }
}

/* FNV-1a, to pin results that must never change. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return hash;
}

/* ctest runs each program once for every kernel, and counts this status as a skip. */
#define RUN_TESTS(tests) (kernel_is_usable() ? cmocka_run_group_tests(tests, NULL, NULL) : 77)

static inline bool kernel_is_usable(void) {
    const char *forced = getenv("SNAKEMAZE_KERNEL");
    for (size_t i = 0; forced && snakemaze_kernel_name(i); i++)
        if (strcmp(forced, snakemaze_kernel_name(i)) == 0) return true;
    return !forced;
}

#endif
