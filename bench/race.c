/* race FAMILY SIDE         times the baselines and the library in turn, and checks their answers.
 *                          Prints the extra peak memory of each in KiB, then its microseconds.
 * race FAMILY SIDE print   prints the first maze's answer and its rows. */
#include "baselines.h"
#include "families.h"

#include <snakemaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_MAZES = 8, LARGEST_SIDE = 10000, SOLVERS = 3 };

static int library(int **cells, int side) {
    int64_t moves = -2;
    snakemaze_solve_rows((const int *const *)cells, (size_t)side, (size_t)side, &moves);
    return (int)moves;
}

static int (*const solvers[SOLVERS])(int **, int) = {tuned_bfs, rolling_dp, library};

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static long peak_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* In a child, so that each solver starts from the same peak. */
static void print_extra_memory(int solver, int **cells, int side) {
    fflush(stdout);
    if (fork() == 0) {
        long before = peak_memory();
        solvers[solver](cells, side);
        exit(printf(" %ld", peak_memory() - before) < 0);
    }
    wait(NULL);
}

static int race(int *mazes[][LARGEST_SIDE], int count, int side) {
    const double budget = 3e5;
    int answers[MOST_MAZES];
    for (int m = 0; m < count; m++) answers[m] = rolling_dp(mazes[m], side);
    for (int s = 0; s < SOLVERS; s++) print_extra_memory(s, mazes[0], side);
    double best[SOLVERS] = {1e18, 1e18, 1e18}, began = microseconds();
    for (int round = 0; round < 3 || (round < 200 && microseconds() - began < budget); round++) {
        for (int s = 0; s < SOLVERS; s++) {
            double start = microseconds();
            for (int m = 0; m < count; m++)
                if (solvers[s](mazes[m], side) != answers[m])
                    return fprintf(stderr, "solver %d is wrong on maze %d\n", s, m) != 0;
            double each = (microseconds() - start) / count;
            if (each < best[s]) best[s] = each;
        }
    }
    return printf(" %f %f %f\n", best[0], best[1], best[2]) < 0;
}

static int usage(void) {
    fputs("usage: race FAMILY SIDE [print], for a side of 10 to 10000\n", stderr);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    /* Each row has an allocation of its own, as LeetCode passes them. */
    static int *mazes[MOST_MAZES][LARGEST_SIDE];
    int side = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (side < 10 || side > LARGEST_SIDE) return usage();
    int count = side <= 100 ? MOST_MAZES : side <= 1000 ? 2 : 1;
    for (int m = 0; m < count; m++) {
        for (int r = 0; r < side; r++) {
            mazes[m][r] = malloc((size_t)side * sizeof(int));
            if (!mazes[m][r]) abort();
        }
        if (!draw_maze(mazes[m], side, argv[1], (uint64_t)m + 1)) return usage();
    }
    if (argc == 3) return race(mazes, count, side);
    printf("%d\n", rolling_dp(mazes[0], side));
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) putchar_unlocked('0' + mazes[0][r][c]);
        putchar_unlocked('\n');
    }
    return 0;
}
