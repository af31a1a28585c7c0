/* The families of square mazes that speed is measured on. */
#ifndef BENCH_FAMILIES_H
#define BENCH_FAMILIES_H

#include <stdbool.h>
#include <stdint.h>

/* Rows of ints, as LeetCode passes them, or null if there is no such family. They are kept until
 * the program ends. */
int **make_maze(const char *family, int side, uint64_t seed);

#endif
