/* What compilers and runtimes print about errors, with places in the user's own file. */
#ifndef CLI_RUN_DIAGNOSTICS_H
#define CLI_RUN_DIAGNOSTICS_H

#include "judge/runs.h"
#include "present/text.h"
#include "run/solution.h"

/* The copy of a solution that tools were given. */
struct prepared_source {
    const struct solution *solution;
    const char *folder;
    int lines_before;
};

/* Cuts the runtime's report off the end of `printed`, which leaves the user's own prints untouched,
 * and puts its message and lines into the outcome. */
void take_trace(const struct prepared_source *copy, char *printed, struct outcome *outcome);

/* Adds a compiler's messages from its first error on, with the user's path and line numbers.
 * Returns the line of that error, or 0 if it is not in the user's code. */
int add_compiler_messages(struct text *out, const struct prepared_source *copy,
                          const char *printed);

#endif
