/* What a solution did on one maze, in the form in which a learner steps through it. */
#ifndef DIAGNOSE_WATCH_REPLAY_H
#define DIAGNOSE_WATCH_REPLAY_H

#include "judge/sight.h"

enum step_kind {
    SETS_OUT,
    REACHES, /* it queues the pose, or calls itself with it */

    /* Only the last step is one of these. */
    REACHES_ILLEGALLY,
    LEAVES_OUT, /* the legal move to the pose */
    BREAKS_SNAKE,
    STORES_WRONGLY, /* in a table, whose replay has no other step */
    ANSWERS,
    STOPS_WITH_ERROR,
    GOES_ON, /* for longer than is shown */
};

struct replay_step {
    enum step_kind kind;
    struct loose_pose pose;
    int parent; /* the index of the step whose pose it came from, or -1 */
    int line;   /* or 0 */
};

/* It is empty where no poses were read. */
struct replay {
    enum pose_source source;
    struct replay_step *steps; /* to be freed */
    size_t count;
    const struct table *table; /* as it was in the end; or null */
};

#endif
