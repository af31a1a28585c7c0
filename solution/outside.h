/* Whether code names anything that reaches outside its process: files, programs or the network. It
 * goes by names alone, so it guards against accidents, and not against malice. */
#ifndef SOLUTION_OUTSIDE_H
#define SOLUTION_OUTSIDE_H

#include "solution/solution.h"

/* The first line that does, or 0. `name` may be null, and otherwise gets what that line names. */
int find_outside_line(const struct solution *solution, struct text *name);

#endif
