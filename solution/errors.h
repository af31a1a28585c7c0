/* What compilers and runtimes print about errors, with places in the user's own file. */
#ifndef SOLUTION_ERRORS_H
#define SOLUTION_ERRORS_H

#include "solution/copy.h"
#include "solution/pattern.h"

/* trace.c: cuts the runtime's report off the end of `printed`, which leaves the user's own prints
 * untouched, and puts its message and lines into the outcome. */
void take_trace(const struct copy *copy, char *printed, struct outcome *outcome);

/* Adds a compiler's messages from its first error on, with the user's path and line numbers, and
 * with no line of ours. Returns the line of that error, or 0 if it is not in the user's code. */
int add_compiler_messages(struct text *out, const struct copy *copy, const char *printed);

/* The next line of the code that `*printed` mentions, which it moves past; or 0. */
int next_mentioned_line(const struct copy *copy, const char **printed);

/* The first few that a compiler gave about the user's own lines. */
struct warnings {
    struct warning {
        int line;
        char message[200];
    } at[2];
    size_t count;
};
struct warnings take_warnings(const struct copy *copy, const char *printed);

/* The next of the language's missing features, after `last` or from null, whose symptom is in what
 * a failure printed. Null if there are no more. */
const struct missing_feature *next_suspect(const struct solution *solution, const char *printed,
                                           const struct missing_feature *last, struct match *match);

#endif
