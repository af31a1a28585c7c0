/* Many variants of a solution in one text, since a build or a process for each would be too slow.
 * A request picks one by its number, from 1; 0 is the solution as it is. Every loop and recursion
 * burns the request's fuel, so that a variant that hangs is stopped by a count.
 *
 * An interpreter is given each variant whole, and loads it when it is picked. A compiler is given
 * the code once, with a choice at each statement or condition that some variant changes. */
#ifndef DIAGNOSE_REPAIR_TRIAL_BATCH_H
#define DIAGNOSE_REPAIR_TRIAL_BATCH_H

#include "diagnose/repair/change.h"
#include "solution/copy.h"

enum { MOST_IN_BATCH = 300 };

struct batch {
    struct solution solution; /* to build */
    struct change *members[MOST_IN_BATCH];
    size_t count;
};

/* A compiler can be given no choice outside a function. */
bool fits_in_batch(const struct outline *outline, const struct change *change);

/* From the first changes that are untried, as many as there is room for. Returns whether it has
 * any. */
bool fill_batch(struct batch *batch, const struct outline *outline, const struct changes *changes);

/* Drops the members that a compiler's errors point to, or else the likeliest to be at fault.
 * Returns whether the rest are worth another build. */
bool drop_rejected(struct batch *batch, const struct outline *outline, const struct copy *copy,
                   const char *errors);

#endif
