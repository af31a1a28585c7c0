/* A maze that the statement allows: square, 2 to 100 cells a side, with a free start. */
#ifndef CLI_JUDGE_GRID_H
#define CLI_JUDGE_GRID_H

#include <snakemaze.h>
#include <stdio.h>

enum { MAX_SIDE = 100, MAX_CELLS = MAX_SIDE * MAX_SIDE };

struct grid {
    int side;
    bool walls[MAX_CELLS]; /* row by row, `side` to a row */
};

/* Everything outside is wall. */
static inline bool is_wall(const struct grid *grid, int row, int col) {
    return row < 0 || col < 0 || row >= grid->side || col >= grid->side ||
           grid->walls[row * grid->side + col];
}

/* Does nothing outside the grid or on the start. */
void set_wall(struct grid *grid, int row, int col, bool wall);

void fill_grid(struct grid *grid, int side, bool wall);

/* From rows of digits with '/' between them. */
void spell_grid(struct grid *grid, const char *rows);

/* The judge has no use for a partial result, so these exit if memory runs out. */
void generate_grid(struct grid *grid, snakemaze_kind kind, int side, uint64_t seed,
                   int64_t rotations);
snakemaze_maze *maze_of(const struct grid *grid);
int right_answer(const struct grid *grid);
void require_memory(bool granted);

/* LeetCode's JSON, with no line ending. */
void write_grid(FILE *out, const struct grid *grid);

#endif
