/* The user's file with one change, as an ordinary solution with no probe in it. */
#ifndef DIAGNOSE_REPAIR_TRIAL_CANDIDATE_H
#define DIAGNOSE_REPAIR_TRIAL_CANDIDATE_H

#include "diagnose/repair/change.h"

/* Whether the file is still a solution with the change, and says nothing twice that it did not
 * before, as "min(a, a)" and "a == a" do. */
bool makes_sense(const struct outline *outline, const struct change *change);

/* For a change that makes sense. To be released. */
struct solution candidate_with(const struct solution *solution, const struct change *change);

#endif
