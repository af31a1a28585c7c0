/* The code of one variant, with a tick in each loop and recursion. A tick burns one of fuel, so a
 * variant that hangs is stopped by a count. */
#ifndef DIAGNOSE_REPAIR_TRIAL_VARIANT_H
#define DIAGNOSE_REPAIR_TRIAL_VARIANT_H

#include "diagnose/repair/change.h"

/* For the whole code. To be released. */
struct splices ticks_of(const struct outline *outline);

/* Adds the code of a span, with the ticks and the pieces of the change that lie within it. */
void add_variant(struct text *text, const struct outline *outline, struct span span,
                 const struct change *change);

#endif
