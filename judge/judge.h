/* The judge's engine. It never calls the solution, and has no clock, files or output. Its host asks
 * what to run, runs it, and says what happened:
 *
 *     while (judge_next(judge, &request)) {
 *         struct outcome outcome = run(&request);
 *         judge_tell(judge, &outcome);
 *     }
 *     report = judge_report(judge);
 *
 * The same outcomes always lead to the same requests and the same report. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/cases.h"
#include "judge/report.h"

#define DEFAULT_MAZE_SECONDS 3.0

struct judge_options {
    enum case_list list;
    /* If there are any, only these are run. They must be square, up to MAX_JUDGED_SIDE. */
    snakemaze_maze *const *given;
    size_t given_count;
    double maze_seconds;    /* of CPU time, for one maze */
    bool process_each_maze; /* a whole program, which cannot carry state from maze to maze */
    bool wants_score;
    bool wants_growth; /* of an accepted solution's time; only for a host that measures CPU time */
    /* Unless this is 0, it makes some more mazes, whose answers cannot have been learned. */
    uint64_t unseen_seed;
};

struct request {
    const snakemaze_maze *maze; /* valid until the outcome is told */
    bool needs_new_process;
    bool wants_output;                   /* this changes only with a new process */
    double cpu_seconds, waiting_seconds; /* stop the solution at either */
    /* For an altered copy, whose log is then the output. The judge itself leaves these at 0. */
    long fuel;
    int variant;
};

struct judge;

struct judge *judge_new(const struct judge_options *options);
void judge_free(struct judge *judge);

/* Returns false once there is nothing more to run. */
bool judge_next(struct judge *judge, struct request *request);
void judge_tell(struct judge *judge, const struct outcome *outcome);

/* The judge owns the report. */
const struct report *judge_report(struct judge *judge);

/* Whether no maze has failed so far. */
bool judge_is_passing(const struct judge *judge);

/* The share of the list of cases that has been run, from 0 to 100. */
int judge_progress(const struct judge *judge);

#endif
