/* Whether code that is copied or moved to another place could still name its variables there.
 * Declarations differ too much among the languages, so any mention of a name counts as one. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_SCOPE_H
#define DIAGNOSE_REPAIR_PROPOSE_SCOPE_H

#include "diagnose/repair/propose/proposer.h"

bool is_name_known_at(const struct proposer *proposer, const struct token *name,
                      const struct token *place);

/* The same for every variable in a span. */
bool is_known_at(const struct proposer *proposer, struct span span, const struct token *place);

#endif
