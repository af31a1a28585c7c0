/* How far the search on one maze came, and how it ended. Several finders ask this. */
#ifndef DIAGNOSE_WATCH_FAULTS_SEARCH_H
#define DIAGNOSE_WATCH_FAULTS_SEARCH_H

#include "diagnose/watch/faults/faults.h"

/* The item nearest the start that holds a pose, with those that came legally first; or null. */
const struct item *nearest_at(const struct log *log, struct loose_pose pose);

/* Whether it may have seen a pose: it queued that, or took one that is a move away. */
bool comes_near(const struct log *log, struct loose_pose pose);

/* Whether it broke off its queue to answer with a count. `last_taken` is then a pose. */
bool stops_to_answer(const struct recording *recording, const struct log *log);

/* Whether its search was read, and ended with nothing that could pass for the goal. */
bool has_run_dry(const struct recording *recording, const struct log *log);

struct arrival {
    const struct item *item; /* that its answer is for: the goal, or one move before; or null */
    int moves;               /* of its own route to the goal */
};

/* If it `has_wrong_goal`, only a stop at the true goal is an arrival. */
struct arrival arrival_of(const struct recording *recording, const struct log *log,
                          bool has_wrong_goal);

/* Whether it left out a legal move from a pose. */
static inline bool is_skipped(const struct log *log, struct loose_pose from, enum move move) {
    return includes_bit(AT_POSE(log->places, from).skipped, (int)move);
}

/* Whether a shortest route remains when some of the moves that it skipped are barred. `moves` and
 * `orientations` say which, as in an edit. */
bool has_route_despite_skips(const struct log *log, unsigned moves, unsigned orientations);

#endif
