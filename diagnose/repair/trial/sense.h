/* A change can pass every maze and still be nonsense. These are the signs of that. */
#ifndef DIAGNOSE_REPAIR_TRIAL_SENSE_H
#define DIAGNOSE_REPAIR_TRIAL_SENSE_H

#include "diagnose/repair/change.h"

bool are_at_one_place(const struct change *a, const struct change *b);

/* The likeliest of those that passed the screen, or null. It is none that only disables what it
 * touches, or leaves the search with more work than another change there does. */
struct change *best_screened(const struct changes *changes);

/* Whether a change elsewhere passed too, and is as likely. One of them only makes up for the fault. */
bool is_in_doubt(const struct change *best, const struct changes *changes);

/* Whether the changed code compares a thing with itself, or says one twice, where the old did not.
 */
bool repeats_itself(const struct solution *changed, const struct outline *old);

#endif
