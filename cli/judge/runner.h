/* A solution that can be asked for its answer to a maze. */
#ifndef CLI_JUDGE_RUNNER_H
#define CLI_JUDGE_RUNNER_H

#include "judge/grid.h"
#include "judge/languages.h"
#include "judge/process.h"

enum { CASE_SECONDS = 3 };

/* The last ends the judging with no verdict, and has been reported. */
enum verdict { ACCEPTED, WRONG_ANSWER, RUNTIME_ERROR, TIME_LIMIT, COMPILE_ERROR, ABANDONED };

struct result {
    enum verdict verdict;
    int expected;
    bool has_number;
    long long got;
    char detail[160]; /* what happened, to follow "the solution" */
    bool ran_out_of_memory;
    struct capture printed;
};

struct runner {
    const struct language *language; /* null for a command */
    const char *solution;            /* the path of the file, or the command */
    double seconds;                  /* for each maze */
    struct process process;
    bool is_abandoned;
};

/* Builds the solution. Gives ACCEPTED if that worked. */
void build_solution(struct runner *runner, struct result *result);

/* Runs a maze in the process that ran the last, or in a new one after a crash. */
void run_next(struct runner *runner, const struct grid *grid, struct result *result);

/* Runs a maze in a process of its own, and keeps all that it prints. */
void run_alone(struct runner *runner, const struct grid *grid, struct result *result);

/* Makes the next maze start a new process. */
void restart(struct runner *runner);

#endif
