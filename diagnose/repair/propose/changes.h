/* Changes that might repair a solution. Most are wrong, and some do not compile: only a run can
 * tell. proposer.h is the map of this folder. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_CHANGES_H
#define DIAGNOSE_REPAIR_PROPOSE_CHANGES_H

#include "diagnose/repair/change.h"
#include "diagnose/repair/repair.h"

/* The likeliest first, and no two alike. To be released. */
struct changes propose_changes(const struct outline *outline, const struct evidence *evidence);

#endif
