/* Finds the patterns of solution/idiom.h among the user's tokens. For example,
 *
 *     the pattern   return @ . get ( |> ITEM <| )
 *     matches       return dist.get(goal)
 *     with          $0 = goal, $1 = dist, $2 = goal */
#ifndef DIAGNOSE_REPAIR_PROPOSE_MATCHING_H
#define DIAGNOSE_REPAIR_PROPOSE_MATCHING_H

#include "diagnose/repair/propose/proposer.h"

enum { MOST_PARTS = 10 };

struct pattern_match {
    const struct token *first;
    struct span parts[MOST_PARTS]; /* $0, which is what is replaced, then $1 and so on */
    size_t count;
};

/* Moves `match`, which starts as zeros, on to the next one. Returns false if there is none. For an
 * idiom's second pattern, `earlier` is the match of its first; otherwise it is null. */
bool next_match(const struct proposer *proposer, const char *pattern,
                const struct pattern_match *earlier, struct pattern_match *match);

#endif
