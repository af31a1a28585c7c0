/* A change can pass every maze and still be nonsense. These are the signs of that. */
#ifndef DIAGNOSE_REPAIR_TRIAL_SENSE_H
#define DIAGNOSE_REPAIR_TRIAL_SENSE_H

#include "diagnose/repair/change.h"

bool are_at_one_place(const struct change *a, const struct change *b);

/* Whether another that passed the screen does the same better, as a deletion does for an edit that
 * only disables what it touches. */
bool is_outdone(const struct change *change, const struct changes *changes);

/* Whether the changed code compares a thing with itself, or says one twice, where the old did not.
 */
bool repeats_itself(const struct solution *changed, const struct outline *old);

#endif
