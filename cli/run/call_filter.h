/* A seccomp filter, for the system calls that reach past what Landlock guards. */
#ifndef CLI_RUN_CALL_FILTER_H
#define CLI_RUN_CALL_FILTER_H

#include <stdbool.h>

#if defined __linux__ && defined __LP64__ && (defined __x86_64__ || defined __AARCH64EL__)
#define HAS_CALL_FILTER

/* Binds this process and all that it starts. With `guards_signals`, they may signal only this
 * process, or its whole group. Returns false, with errno set, on failure. */
bool filter_calls(bool guards_signals);
#endif

#endif
