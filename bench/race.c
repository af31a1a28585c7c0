/* race FAMILY SIDE COUNT         times the baselines, the library and one reading of every cell in
 *                                turn, on COUNT different mazes, and checks the answers. Prints the
 *                                solvers' extra peak memory in KiB, then the microseconds of each.
 * race FAMILY SIDE COUNT print   prints each maze's answer and its rows, on one line. */
#include "baselines.h"
#include "families.h"

#include <snakemaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SOLVERS = 3, RACERS = SOLVERS + 1 };

static int library(int **cells, int side) {
    int64_t moves = -2;
    snakemaze_solve_rows(cells, (size_t)side, (size_t)side, &moves);
    return (int)moves;
}

static int (*const racers[RACERS])(int **, int) = {tuned_bfs, rolling_dp, library, read_once};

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
        racers[solver](cells, side);
        exit(printf(" %ld", peak_memory() - before) < 0);
    }
    wait(NULL);
}

static int race(int **rows, const int *answers, int count, int side) {
    const double budget = 3e5;
    double best[RACERS] = {1e18, 1e18, 1e18, 1e18}, began = microseconds();
    for (int round = 0; round < 3 || (round < 200 && microseconds() - began < budget); round++) {
        for (int s = 0; s < RACERS; s++) {
            double start = microseconds();
            for (int m = 0; m < count; m++)
                if (racers[s](rows + (size_t)m * (size_t)side, side) != answers[m] && s < SOLVERS)
                    return fprintf(stderr, "solver %d is wrong on maze %d\n", s, m) != 0;
            double each = (microseconds() - start) / count;
            if (each < best[s]) best[s] = each;
        }
    }
    for (int s = 0; s < RACERS; s++) printf(" %f", best[s]);
    return 0;
}

static void print_maze(int **cells, int side, int answer) {
    printf("%d", answer);
    for (int r = 0; r < side; r++) {
        putchar_unlocked(' ');
        for (int c = 0; c < side; c++) putchar_unlocked('0' + cells[r][c]);
    }
    putchar_unlocked('\n');
}

static int usage(void) {
    fputs("usage: race FAMILY SIDE COUNT [print], for a side of 10 to 10000\n", stderr);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    enum { MOST_MAZES = 2000, MOST_ROWS = 200000 };
    static int *rows[MOST_ROWS], answers[MOST_MAZES];
    int side = argc > 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    int count = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (side < 10 || side > 10000 || count < 1 || count > MOST_MAZES || count * side > MOST_ROWS)
        return usage();
    /* Each row has an allocation of its own, as LeetCode passes them. */
    for (int r = 0; r < count * side; r++) {
        rows[r] = malloc((size_t)side * sizeof(int));
        if (!rows[r]) abort();
    }
    for (int m = 0; m < count; m++) {
        int **cells = rows + (size_t)m * (size_t)side;
        if (!draw_maze(cells, side, argv[1], (uint64_t)m + 1)) return usage();
        answers[m] = rolling_dp(cells, side);
        if (argc > 4) print_maze(cells, side, answers[m]);
    }
    if (argc > 4) return 0;
    /* Memory comes first, while the peak is still that of the mazes alone. */
    for (int s = 0; s < SOLVERS; s++) print_extra_memory(s, rows, side);
    return race(rows, answers, count, side) || puts("") < 0;
}
