/* Ways to make a maze. Suites that people have saved were made by these, so the same
 * arguments must keep giving the same maze. */
#ifndef JUDGE_SHAPES_H
#define JUDGE_SHAPES_H

#include "judge/mazes.h"

/* Every maze of one size has a rank, those with the fewest walls first. */
snakemaze_maze *ranked_maze(int side, int rank);

/* Any kind, often with many rotations, and often with a cell or two changed to spoil the plan. */
snakemaze_maze *varied_maze(int side, uint64_t seed);

/* A few walls anywhere but the goal, with no route planted. */
snakemaze_maze *scattered_maze(int side, uint64_t seed);

/* Mazes to search through for one that shows something. Each side in turn has a scattered maze and
 * a varied one, and then the sides start again. */
struct series {
    int least_side, side_count;
    uint64_t first_seed;
};
snakemaze_maze *maze_in_series(struct series series, int index);

/* An open triangle with one way out, from `row` of its long side. The search meets every pose in
 * it, and only one matters, which catches poses that are mistaken for each other or dropped. */
snakemaze_maze *fan_maze(int side, int row, bool leaves_down);

/* No walls, or one on the goal, so that a search takes up every pose. */
snakemaze_maze *open_maze(int side, bool has_route);

/* The largest size: the most poses, the longest answer, the last rows and columns. */
snakemaze_maze *extreme_maze(int index, uint64_t seed);

#endif
