/* The processes that a solution starts, even those that leave its process group. This needs
 * Linux; elsewhere there are none to see, and no CPU time. */
#ifndef CLI_RUN_DESCENDANTS_H
#define CLI_RUN_DESCENDANTS_H

#include "run/keeper.h"

#include <stdint.h>

/* Makes orphaned descendants children of this process. Call it before starting any. */
void adopt_orphans(void);

/* Kills and reaps every child, until none is left. */
void kill_children(void);

/* What all the processes below a keeper are using. */
struct usage {
    uint64_t memory;           /* resident, in bytes */
    uint64_t unnamed_bytes;    /* in files that they hold open, and that no folder lists */
    double descendant_seconds; /* of CPU time, by all but the keeper's own child */
    long processes, threads;
    bool is_runnable; /* some thread is on a CPU, or waits for nothing but one */
};
struct usage usage_below(const struct keeper *keeper);

/* The CPU time of one process. It is exact, and quick to ask. */
double cpu_seconds_of(pid_t pid);
double cpu_seconds_of_reaped(void);

#endif
