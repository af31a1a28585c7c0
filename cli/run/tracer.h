/* Follows a contained process's system calls, to see what it starts, and what the sandbox refuses
 * it. The code itself may never say: in C, a refused fopen is only a crash some lines later. */
#ifndef CLI_RUN_TRACER_H
#define CLI_RUN_TRACER_H

#include "present/sandbox_facts.h"

struct tracer {
    /* The code and its errors. Runtimes are refused many things that they can do without, so only
     * what this text names is put down to the code. */
    const char *evidence;
    struct refusal first;
    char started[32]; /* the name of the last program that the code started, or "" */
};

/* Its memory is shared with the process that traces. */
struct tracer *new_tracer(const char *evidence);
void free_tracer(struct tracer *tracer);

/* Forks, and returns in the child. The parent traces it and all that it starts, and then exits.
 * Where the system allows no tracing, nothing is seen. */
void go_on_traced(struct tracer *tracer);

#endif
