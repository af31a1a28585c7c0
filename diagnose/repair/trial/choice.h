/* A change can pass every maze and still be nonsense. This chooses among those that passed. */
#ifndef DIAGNOSE_REPAIR_TRIAL_CHOICE_H
#define DIAGNOSE_REPAIR_TRIAL_CHOICE_H

#include "diagnose/repair/change.h"

/* The likeliest that passed the screen, and that no other outdoes; or null. */
struct change *best_screened(const struct changes *changes);

/* Whether a change could yet outdo the best, or put it in doubt. */
bool may_rival(const struct change *change, const struct change *best);

/* Whether one elsewhere passed too, and is as likely. One of the two only makes up for the fault.
 */
bool is_in_doubt(const struct change *best, const struct changes *changes);

/* Whether the changed code compares a thing with itself, or says one twice, more than the old did.
 */
bool repeats_itself(const struct solution *changed, const struct outline *old);

#endif
