/* What a solution did with one maze. The judge keeps every run, in order. */
#ifndef JUDGE_RUNS_H
#define JUDGE_RUNS_H

#include "judge/mazes.h"

/* What a solution may use at one time. A small machine allows less memory. */
enum { MEMORY_LIMIT_MIB = 1024, DISK_LIMIT_MIB = 256, MOST_PROCESSES = 128, MOST_THREADS = 1024 };

enum ending {
    ANSWERED,
    GAVE_NON_INTEGER,
    CRASHED,
    OUT_OF_MEMORY,
    OUT_OF_TIME,
    DID_NOT_COMPILE,
    STOPPED_BY_PROBE, /* by an error or a limit, in a process that lives on */
};

/* What an error's type says, in any of the languages. */
enum error_kind {
    OTHER_ERROR,
    BAD_INDEX,
    NOTHING_TO_TAKE,
    FREED_MEMORY,
    DEEP_RECURSION,
    FULL_STACK /* with no sign of a recursion */
};

/* What the host saw. */
struct outcome {
    enum ending ending;
    long long answer;
    bool is_picked;          /* the answer, out of other text that a program printed */
    bool is_picked_in_doubt; /* it is one of several numbers, or another line follows */

    /* What went wrong. */
    char text[200]; /* what it gave in place of an integer, or its error; may be empty */
    enum error_kind error_kind; /* of that error */
    int exit_status;            /* after a crash; -1 for a signal, which `text` then names */

    /* Where, in lines of the user's file. Each is 0 if unknown. */
    int line;           /* where it crashed or was stopped */
    int callers[3];     /* others that were running then, innermost first */
    int outermost_line; /* of those that were running */
    int memory_line;    /* where the memory that it misused was allocated */

    /* How it was stopped. */
    bool while_loading;    /* it never got as far as the maze */
    bool was_waiting;      /* it ran out of time without using the CPU */
    bool started_too_many; /* processes or threads */
    bool wrote_too_much;   /* to its files */
    bool filled_a_list;    /* on the page, which cannot measure memory */

    /* What it used, and what it printed. */
    unsigned memory_limit_mib; /* that it ran under */
    double seconds;            /* of CPU time and waiting, with any start of a process */
    double cpu_seconds;        /* for the maze alone, unless it is a program that starts anew */
    long fuel_left;            /* of an altered copy */
    const char *output;        /* or null; the judge makes a copy */
};

struct run {
    snakemaze_maze *maze;
    int expected; /* the right answer */
    struct outcome outcome;
    bool is_evidence; /* false for a maze that was run only to check or show another run */
    struct run *earlier, *later; /* its neighbours in the order of running */
};

static inline bool has_returned(const struct run *run) {
    return run->outcome.ending == ANSWERED || run->outcome.ending == GAVE_NON_INTEGER;
}

/* Whether it ran out of time, memory or stack, as a search that never ends does. */
static inline bool is_slow(const struct run *run) {
    const struct outcome *outcome = &run->outcome;
    return outcome->ending == OUT_OF_TIME || outcome->ending == OUT_OF_MEMORY ||
           outcome->error_kind == DEEP_RECURSION;
}

static inline bool has_passed(const struct run *run) {
    return run->outcome.ending == ANSWERED && run->outcome.answer == run->expected;
}

/* Whether the solution says that there is a route. Solutions say "none" with -1, 0 or a huge
 * number. But where the right answer is 3 or less, 0 is more likely a miscount. */
static inline bool claims_route(const struct run *run) {
    if (run->outcome.ending != ANSWERED) return false;
    /* Even a count of every pose ever queued stays below this. */
    int most = 10 * side_of(run->maze) * side_of(run->maze);
    int least = run->expected > 0 && run->expected <= 3 ? 0 : 1;
    return run->outcome.answer >= least && run->outcome.answer <= most;
}

static inline bool is_same_outcome(const struct outcome *a, const struct outcome *b) {
    if (a->ending != b->ending) return false;
    if (a->ending == ANSWERED) return a->answer == b->answer;
    if (a->ending == GAVE_NON_INTEGER) return strcmp(a->text, b->text) == 0;
    return true;
}

#endif
