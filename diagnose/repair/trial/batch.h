/* Many variants of a solution in one text, since a build or a process for each would be too slow.
 * A request picks one by its number, from 1; 0 is the solution as it is.
 *
 * An interpreter is given each variant whole, and loads it when it is picked. For a compiler, see
 * forks.h. */
#ifndef DIAGNOSE_REPAIR_TRIAL_BATCH_H
#define DIAGNOSE_REPAIR_TRIAL_BATCH_H

#include "diagnose/repair/change.h"
#include "solution/copy.h"

enum { MOST_IN_BATCH = 300 };

struct batch {
    struct solution solution;              /* to build */
    struct change *members[MOST_IN_BATCH]; /* the first is variant 1 */
    size_t count;
};

/* Any change does, but for one outside all functions in a compiled language. */
bool fits_in_batch(const struct outline *outline, const struct change *change);

/* With the first changes that are untried, as many as there is room for. There may be none. */
void fill_batch(struct batch *batch, const struct outline *outline, const struct changes *changes);

/* After a build has failed, drops the members that its errors point to, or else the likeliest to be
 * at fault. Any that are left are worth another build. */
void drop_rejected(struct batch *batch, const struct outline *outline, const struct copy *copy,
                   const char *errors);

#endif
