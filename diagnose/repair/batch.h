/* Many variants of a solution in one text, since a build or a process for each would be too slow.
 * A request picks one by its number, from 1; 0 is the solution as it is. Every loop and recursion
 * burns the request's fuel, so that a variant that hangs is stopped by a count.
 *
 * An interpreter is given each variant whole, and loads it when it is picked. A compiler is given
 * the code once, with a choice at each statement or condition that some variant changes. */
#ifndef DIAGNOSE_REPAIR_BATCH_H
#define DIAGNOSE_REPAIR_BATCH_H

#include "diagnose/repair/changes.h"
#include "solution/copy.h"

enum { MOST_IN_BATCH = 500 };

struct batch {
    struct solution solution; /* to build */
    struct member {
        const struct change *change;
        int first_line, last_line; /* of its code, for a compiler */
        int choice_line;           /* where the choice that offers it begins */
    } members[MOST_IN_BATCH];
    size_t count;
    bool is_lone; /* its one change is outside any function, so that it is variant 0 */
};

/* Whether a change cannot share a batch. */
bool needs_own_batch(const struct solution *base, const struct statements *statements,
                     const struct change *change);

/* Makes the text, from as many of the members as it has room for. */
void compose_batch(struct batch *batch, const struct solution *base,
                   const struct statements *statements);

/* Takes out the members that a compiler's errors point to, or else the likeliest to be at fault. */
void drop_rejected(struct batch *batch, const struct copy *copy, const char *errors);

#endif
