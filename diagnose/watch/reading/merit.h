/* How well one spelling makes the sampled steps fit the walls and the moves. */
#ifndef DIAGNOSE_WATCH_READING_MERIT_H
#define DIAGNOSE_WATCH_READING_MERIT_H

#include "diagnose/watch/reading/sample.h"

struct merit {
    /* Counts of poses. */
    int lying_free, outside;
    /* Counts of steps. */
    int legal, illegal;
    int unlike_moves; /* of the illegal, those that no move makes, wall or no wall */
    int in_place, rotations;

    bool has_flawless_slide; /* one of the four is made often, and always legally */
    uint32_t hash; /* of the poses, which is equal for spellings that differ only in name */
    struct loose_pose start;
};

/* It is all zeros if the steps are of too many kinds to be any solution's moves. */
struct merit merit_of(const struct sample *sample, const struct spelling *spelling);

static inline int worth(struct merit merit) {
    return merit.legal + merit.lying_free - 2 * merit.outside;
}

#endif
