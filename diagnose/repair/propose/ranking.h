/* Puts the proposed changes in the order in which they are tried. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_RANKING_H
#define DIAGNOSE_REPAIR_PROPOSE_RANKING_H

#include "diagnose/repair/propose/proposer.h"

enum { MOST_RANK = 15, MOST_CHANGES = 900 }; /* that are tried */

/* Adds to each change's cost its distance from the evidence, and sets its novelty. */
void weigh_changes(struct proposer *proposer);

/* Sorts by rank, and drops repeats and what is past the limits. Ties keep their order. */
void keep_likeliest(struct changes *changes);

/* Makes a change too dear to be kept. */
static inline void rule_out(struct change *change) {
    change->cost = MOST_RANK;
}

#endif
