/* The judge's driver for C. It is also built as C++, for solutions in that. */
#include "probe.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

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

enum { LONGEST_LOG = 50000, LONGEST_RECORD = 400, MOST_FIELDS = 12, MOST_SITES = 4096 };
enum { WATCHED = -1 };

int snakemaze_variant;
static long fuel;
static jmp_buf stop;

/* In memory that outlasts a child, so that a crash loses none of it. */
static struct shared {
    char answer[16], log[LONGEST_LOG + LONGEST_RECORD], bad_index[LONGEST_RECORD];
} * shared;
static char record[LONGEST_RECORD], was_tested[MOST_SITES][2];
static int log_size, record_size, field_count, record_count;

int snakemaze_tick(void) {
    if (--fuel < 0) longjmp(stop, 1);
    return 1;
}

void snakemaze_begin(int site) {
    record_size = sprintf(record, "%d", site);
    field_count = 0;
}

void snakemaze_add_word(const char *word) {
    if (field_count++ < MOST_FIELDS)
        record_size += sprintf(record + record_size, "\037%.24s", word);
}

void snakemaze_add_number(double number) {
    char word[32];
    sprintf(word, "%.15g", number);
    snakemaze_add_word(word);
}

void snakemaze_add_members(const void *bytes, size_t size, size_t alignment) {
    size_t step = alignment < sizeof(int) ? alignment : sizeof(int);
    for (const char *at = (const char *)bytes; at && at < (const char *)bytes + size; at += step) {
        if (field_count >= MOST_FIELDS) break;
        snakemaze_add_number(step == sizeof(int)     ? *(const int *)at
                             : step == sizeof(short) ? *(const short *)at
                                                     : *at);
    }
}

int snakemaze_end(void) {
    snakemaze_tick();
    shared->bad_index[0] = '\0';
    if (log_size < LONGEST_LOG) log_size += sprintf(shared->log + log_size, "%s\036", record);
    return ++record_count;
}

int snakemaze_tested(int site, int outcome) {
    if (site >= MOST_SITES || was_tested[site][outcome]) return outcome;
    was_tested[site][outcome] = 1;
    snakemaze_begin(site);
    snakemaze_add_number(outcome);
    snakemaze_end();
    return outcome;
}

void snakemaze_bad_index(int site, long long index, long long size) {
    sprintf(shared->bad_index, "%d\037%lld\037%lld\036", site, index, size);
}

/* A watched copy runs in a child, since its crashes are of interest. */
static void call_probed(int (*entry)(int **, int, int *), const char *digits, char *settings) {
    snakemaze_variant = (int)strtol(settings, &settings, 10);
    fuel = strtol(settings, NULL, 10);
    if (!shared)
        shared = (struct shared *)mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE,
                                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) _Exit(EXIT_FAILURE);
    shared->log[0] = shared->bad_index[0] = '\0';
    strcpy(shared->answer, "stopped");
    pid_t child = snakemaze_variant == WATCHED ? fork() : 0;
    if (child < 0) _Exit(EXIT_FAILURE);
    if (child > 0)
        waitpid(child, NULL, 0);
    else if (setjmp(stop) == 0)
        sprintf(shared->answer, "%d", call(entry, digits));
    if (child == 0 && snakemaze_variant == WATCHED) _Exit(EXIT_SUCCESS);
    fprintf(answers, "%s\t%ld\t%s%s\n", shared->answer, fuel, shared->log, shared->bad_index);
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

/* The glue starts the driver before any main runs. This one is for a solution that has none. */
__attribute__((weak)) int main(void) {
    return 0;
}
