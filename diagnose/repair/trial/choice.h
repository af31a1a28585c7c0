/* A change can pass every maze and still be nonsense. This chooses among those that passed. */
#ifndef DIAGNOSE_REPAIR_TRIAL_CHOICE_H
#define DIAGNOSE_REPAIR_TRIAL_CHOICE_H

#include "diagnose/repair/change.h"

/* The likeliest that passed the screen, and that no other outdoes; or null. */
struct change *best_screened(const struct changes *changes);

/* Whether a change could yet outdo the best, or put it in doubt. */
bool may_rival(const struct change *change, const struct change *best);

/* Whether a change on another line passed too, and is as likely, as with starting the count at 1 or
 * adding 1 to the answer. One of the two only makes up for the fault. */
bool is_in_doubt(const struct change *best, const struct changes *changes);

#endif
