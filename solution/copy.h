/* From a solution to the copy that is built: its code, with all that the site would add. */
#ifndef SOLUTION_COPY_H
#define SOLUTION_COPY_H

#include "solution/solution.h"

/* What it takes to trace a place in the copy back to the user's file. */
struct copy {
    const struct solution *solution;
    const char *folder; /* as tools print it */
    int lines_before;   /* that the copy has above the user's line 1 */
};

/* Returns the text, to be released, and sets `lines_before`. The glue joins entry and driver. */
struct text make_copy(struct copy *copy, bool with_glue);

/* Adds the code alone, on its own lines, as valid UTF-8. */
void add_bare_code(struct text *text, const struct solution *solution);

#endif
