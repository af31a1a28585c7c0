/* Pretend solutions for the engine's tests: functions, with no process and no clock. Their search
 * shares no code with the engine's. */
#ifndef TESTS_PRETEND_H
#define TESTS_PRETEND_H

#include "judge/judge.h"

/* The slips that a pretend search can have. */
enum {
    SKIPS_DIAGONAL = 1 << 0,
    SKIPS_TAIL = 1 << 1,
    ENDS_VERTICAL = 1 << 2,
    NEVER_TURNS_BACK = 1 << 3,
    COUNTS_ONE_MORE = 1 << 4,
    SAYS_ZERO = 1 << 5, /* where there is no route */
};

int slipping_answer(const snakemaze_maze *maze, unsigned slips);

/* What a pretend solution may remember. */
struct memory {
    int calls, largest_side; /* in this process, before this call */
    int calls_ever, processes;
    double seconds;
    uint64_t mazes_hash; /* of all requests so far */
};

/* Changes the outcome, which starts as the answer that the slips give. */
typedef void quirk(const struct request *request, const struct memory *memory,
                   struct outcome *outcome);

struct trial {
    struct judge *judge; /* to be freed */
    const struct report *report;
    struct memory memory;
};

/* `change` may be null. A time limit of 0 means the default. */
struct trial judge_pretend(struct judge_options options, unsigned slips, quirk *change);

#endif
