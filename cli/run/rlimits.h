/* The system's limits on what a solution's process may use. */
#ifndef CLI_RUN_RLIMITS_H
#define CLI_RUN_RLIMITS_H

/* For the calling process, which is about to become the solution. */
void set_rlimits(void);

/* The option of ulimit that keeps a process from what the judge allows it, or null. */
const char *lowered_limit(void);

#endif
