/* Changes that might mend a solution. Most are wrong, and some do not compile: only a run can tell.
 */
#ifndef DIAGNOSE_REPAIR_PROPOSE_CHANGES_H
#define DIAGNOSE_REPAIR_PROPOSE_CHANGES_H

#include "diagnose/repair/change.h"
#include "diagnose/repair/repair.h"

/* The likeliest first, and no two alike. */
struct changes propose_changes(const struct outline *outline, const struct evidence *evidence);
void release_changes(struct changes *changes);

#endif
