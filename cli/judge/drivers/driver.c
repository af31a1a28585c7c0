/* The judge's driver for C. It comes before the solution, out of reach of its macros. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int minimumMoves(int **grid, int gridSize, int *gridColSize);

/* Each row has an allocation of its own, so that the sanitizer sees a step past its end. */
static int snakemaze_call(const char *digits) {
    size_t side = (size_t)sqrt((double)strlen(digits));
    static int **grid, *sizes; /* never freed, because the solution may have freed them */
    grid = malloc(side * sizeof *grid);
    sizes = malloc(side * sizeof *sizes);
    for (size_t row = 0; row < side; row++) {
        grid[row] = malloc(side * sizeof **grid);
        sizes[row] = (int)side;
        for (size_t col = 0; col < side; col++) grid[row][col] = *digits++ - '0';
    }
    return minimumMoves(grid, (int)side, sizes);
}

int main(void) {
    static char line[100 * 100 + 2];
    FILE *mazes = fopen("mazes", "r"), *answers = fopen("answers", "w");
    if (!mazes || !answers) return EXIT_FAILURE;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* so that a crash loses no debug print */
    fputs("ready\n", answers);
    while (fflush(stdout), fflush(answers), fgets(line, sizeof line, mazes))
        fprintf(answers, "%d\n", snakemaze_call(line));
    return EXIT_SUCCESS;
}

#define main snakemaze_unused_main
#include "solution.c" /* NOLINT(bugprone-suspicious-include) */
