/* The judge's driver for C. It is also built as C++, for solutions in that. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *mazes, *answers;

/* Before any of the solution's own code can change the folder. */
__attribute__((constructor(101))) static void open_channels(void) {
    mazes = fopen("mazes", "r");
    answers = fopen("answers", "w");
    if (!mazes || !answers) _Exit(EXIT_FAILURE);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* so that a crash loses no debug print */
}

/* Each row has an allocation of its own, so that the sanitizer sees a step past its end. */
static int call(int (*entry)(int **, int, int *), const char *digits) {
    size_t side = (size_t)sqrt((double)strlen(digits));
    static int **grid, *sizes; /* never freed, because the solution may have freed them */
    grid = (int **)malloc(side * sizeof *grid);
    sizes = (int *)malloc(side * sizeof *sizes);
    for (size_t row = 0; row < side; row++) {
        grid[row] = (int *)malloc(side * sizeof **grid);
        sizes[row] = (int)side;
        for (size_t col = 0; col < side; col++) grid[row][col] = *digits++ - '0';
    }
    return entry(grid, (int)side, sizes);
}

void snakemaze_serve(int (*entry)(int **, int, int *)) {
    static char line[100 * 100 + 2];
    fputs("ready\n", answers);
    while (fflush(answers), fgets(line, sizeof line, mazes)) {
        int answer = call(entry, line);
        fflush(NULL);
        fprintf(answers, "%d\n", answer);
    }
    _Exit(EXIT_SUCCESS);
}
