/* What a new process does between fork and exec: it takes its limits and variables, and gives up
 * its rights. */
#ifndef CLI_RUN_CHILD_H
#define CLI_RUN_CHILD_H

#include "run/process.h"

/* `streams` are its standard ones, with -1 for /dev/null. */
_Noreturn void exec_child(const struct launch *launch, const int streams[3]);

#endif
