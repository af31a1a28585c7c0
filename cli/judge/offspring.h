/* The processes that a solution starts, even those that leave its process group. This needs
 * Linux; elsewhere there are none to see. */
#ifndef CLI_JUDGE_OFFSPRING_H
#define CLI_JUDGE_OFFSPRING_H

#include <stdint.h>
#include <sys/types.h>

/* Makes orphaned descendants children of this process. Call it before starting any. */
void adopt_orphans(void);

/* Kills and reaps every child gained since then, until none is left. */
void kill_children(void);

/* The resident memory of a process group, in bytes. */
uint64_t group_memory(pid_t group);

#endif
