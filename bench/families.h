/* The families of square mazes that speed is measured on. */
#ifndef BENCH_FAMILIES_H
#define BENCH_FAMILIES_H

#include <stdbool.h>
#include <stdint.h>

/* Sets every cell. Returns false if there is no such family. */
bool draw_maze(int **cells, int side, const char *family, uint64_t seed);

#endif
