/* What solutions, compilers and runtimes print, turned into outcomes and places in the user's own
 * file. */
#ifndef CLI_RUN_ERRORS_H
#define CLI_RUN_ERRORS_H

#include "judge/runs.h"
#include "present/text.h"
#include "run/solution.h"

/* The copy of a solution that tools were given. */
struct copy {
    const struct solution *solution;
    const char *folder;
    int lines_before;
};

/* From a driver's first line, any error while loading. Returns its line. */
int take_ready_line(const char *line, struct text *error);

/* The answer is the last line that is not blank. */
void take_answer(const char *reply, struct outcome *outcome);

/* Cuts the runtime's report off the end of `printed`, which leaves the user's own prints untouched,
 * and puts its message and lines into the outcome. */
void take_trace(const struct copy *copy, char *printed, struct outcome *outcome);

/* Adds a compiler's messages from its first error on, with the user's path and line numbers.
 * Returns the line of that error, or 0 if it is not in the user's code. */
int add_compiler_messages(struct text *out, const struct copy *copy, const char *printed);

#endif
