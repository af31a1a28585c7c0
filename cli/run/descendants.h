/* The processes that a solution starts, even those that leave its process group. This needs
 * Linux; elsewhere there are none to see. */
#ifndef CLI_RUN_DESCENDANTS_H
#define CLI_RUN_DESCENDANTS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Makes orphaned descendants children of this process. Call it before starting any. */
void adopt_orphans(void);

/* Kills and reaps every child gained since then, until none is left. */
void kill_children(void);

/* What a process group is using. */
struct usage {
    uint64_t memory;           /* resident, in bytes */
    double descendant_seconds; /* of CPU time, by all but the leader itself */
    bool is_runnable;          /* some thread is on a CPU, or waits for nothing but one */
};
struct usage group_usage(pid_t group);

/* The CPU time of one process. It is exact, and quick to ask. */
double cpu_seconds_of(pid_t pid);

#endif
