/* A process that stands between the judge and each one that it starts. It adopts the orphans, so
 * all that a solution starts stays below it, and kills them all when the solution ends or the judge
 * lets go. A judge that is killed has let go. */
#ifndef CLI_RUN_KEEPER_H
#define CLI_RUN_KEEPER_H

#include <stdbool.h>
#include <sys/types.h>

struct keeper {
    pid_t pid, child;
    int link; /* it can be read once nothing is left running */
};

struct remains {
    int wait_status;    /* the child's */
    double cpu_seconds; /* of all of them */
};

/* As fork. The child should begin a process group of its own. */
pid_t fork_with_keeper(struct keeper *keeper);

void signal_child(const struct keeper *keeper, int signal_number);

/* Ends the child, if it is running. Returns false if the keeper itself was killed. */
bool dismiss_keeper(const struct keeper *keeper, struct remains *remains);

#endif
