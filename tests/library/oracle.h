/* Mazes and their answers for the tests, with no code from the library. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct board {
    size_t rows, cols;
    int **cells; /* an allocation for each row, so that sanitizers see any overrun */
};

struct board board_filled(size_t rows, size_t cols, int cell);
struct board board_from_text(const char *rows); /* digits, with '/' between rows */
void board_free(struct board board);

/* The distance to each pose, or -1, at [(row * cols + col) * 2 + vertical]. To be freed. */
int32_t *oracle_distances(struct board board);
int64_t oracle_answer(struct board board);
bool oracle_accepts_route(struct board board, const char *route);

/* Seeded random numbers below `limit`. */
size_t dice(uint64_t *state, size_t limit);

/* Walls on `percent` of the cells, but not on the start. */
struct board board_scattered(uint64_t *state, size_t rows, size_t cols, size_t percent);

/* Frees a winding way from the start to the goal, whose straight runs are up to `longest`. */
void board_carve(uint64_t *state, struct board board, size_t longest);

#endif
