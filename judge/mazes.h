/* The judge's mazes are those that the statement allows: square, 2 to 100 cells a side, with a free
 * start. Whoever asks for a new one frees it. */
#ifndef JUDGE_MAZES_H
#define JUDGE_MAZES_H

#include "base/memory.h"

#include <snakemaze.h>
#include <string.h>

enum {
    MAX_JUDGED_SIDE = 100,
    MAX_TINY_SIDE = 3,            /* such mazes are few, and often a special case in a solution */
    FIRST_SIZE_RELATED_SIDE = 10, /* a failure that no smaller maze shows has to do with size */
    MAX_SMALL_SIDE = 12 /* up to here, a maze is drawn and pasted whole, and any search is quick */
};

static inline int side_of(const snakemaze_maze *maze) {
    return (int)snakemaze_maze_rows(maze);
}

/* Everything outside is wall. */
static inline bool is_wall(const snakemaze_maze *maze, int row, int col) {
    return snakemaze_maze_is_wall(maze, (size_t)row, (size_t)col);
}

/* Does nothing outside the maze or on the start. */
static inline void set_wall(snakemaze_maze *maze, int row, int col, bool wall) {
    if (row != 0 || col > 1) snakemaze_maze_set_wall(maze, (size_t)row, (size_t)col, wall);
}

/* The slides that every route has. */
static inline int slides_of(const snakemaze_maze *maze) {
    return 2 * side_of(maze) - 3;
}

/* All free, or all wall but for the start. */
snakemaze_maze *filled_maze(int side, bool wall);

/* From rows of digits with '/' between them, such as "00/10". */
snakemaze_maze *spelled_maze(const char *rows);

/* A copy without `count` rows from `row` and as many columns from `col`. */
snakemaze_maze *cut_maze(const snakemaze_maze *maze, int row, int col, int count);
snakemaze_maze *copy_maze(const snakemaze_maze *maze);

/* Writes a digit for each cell, row by row, as drivers read them. Returns the end. */
char *write_digits(char *to, const snakemaze_maze *maze);

bool is_same_maze(const snakemaze_maze *a, const snakemaze_maze *b);
int wall_count(const snakemaze_maze *maze);
bool goal_is_free(const snakemaze_maze *maze);

/* The fewest moves, or -1. */
int right_answer(const snakemaze_maze *maze);

#endif
