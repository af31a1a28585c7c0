/* The judge's driver for C. It is also built as C++, for solutions in that. */
#include "probe.h"

#include <math.h>
#include <setjmp.h>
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
    size_t side = (size_t)sqrt((double)strspn(digits, "01"));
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

int snakemaze_variant;
static long fuel;
static jmp_buf stop;
static char events[1 << 16], *events_end;
static int event_count;

int snakemaze_tick(void) {
    if (--fuel < 0) longjmp(stop, 1);
    return 1;
}

void snakemaze_log(int site, const long long *fields, int count) {
    enum { MOST_EVENTS = 1200, MOST_FIELDS = 12, LONGEST_EVENT = 300 };
    if (event_count++ == MOST_EVENTS || events_end + LONGEST_EVENT > events + sizeof events)
        longjmp(stop, 1);
    events_end += sprintf(events_end, "%d ", site);
    for (int i = 0; i < count && i < MOST_FIELDS; i++)
        events_end += sprintf(events_end, "%lld ", fields[i]);
    events_end += sprintf(events_end, ";");
}

static void call_probed(int (*entry)(int **, int, int *), const char *digits, char *settings) {
    snakemaze_variant = (int)strtol(settings, &settings, 10);
    fuel = strtol(settings, NULL, 10);
    *(events_end = events) = '\0';
    event_count = 0;
    if (setjmp(stop) == 0)
        fprintf(answers, "%d", call(entry, digits));
    else
        fputs("stopped", answers);
    fprintf(answers, "\t%s\n", events);
}

void snakemaze_serve(int (*entry)(int **, int, int *)) {
    static char line[100 * 100 + 40];
    fputs("ready\n", answers);
    while (fflush(answers), fgets(line, sizeof line, mazes)) {
        char *settings = strchr(line, ' ');
        if (settings) {
            call_probed(entry, line, settings);
            continue;
        }
        int answer = call(entry, line);
        fflush(NULL);
        fprintf(answers, "%d\n", answer);
    }
    _Exit(EXIT_SUCCESS);
}
