/* Where a solution's own search parts from the true one, as data. present/ puts it into words. */
#ifndef DIAGNOSE_WATCH_DEPARTURE_H
#define DIAGNOSE_WATCH_DEPARTURE_H

#include "diagnose/watch/spelling.h"
#include "judge/report.h"

enum departure_kind {
    ILLEGAL_STEP, /* from `from` to `pose` */
    MISSED_STEP,  /* the same */
    NOT_POSES,
    /* In the rest, its poses are right. */
    REPEATS_POSE, /* `count` times */
    WRONG_ORDER,  /* it takes `from` before `pose`, and reaches the goal in `count` moves */
    WRONG_COUNT,  /* the goal is the last that it takes, after the right count of moves */
    PASSES_GOAL,  /* it takes the goal, and does not answer with a count */
    STOPS_EARLY,  /* after taking `pose`, with no way to the goal from there in one move */
    RUNS_DRY,     /* it takes every pose, none of which is the goal, and does not answer -1 */
    OTHER_USE
};

enum { MOST_LINES = 3 };

/* A pose that it queued, and the line that made it. */
struct sighting {
    struct loose_pose pose, from;
    int line;
};

struct departure {
    enum departure_kind kind;
    struct run run; /* the maze, and what the solution did there */
    struct loose_pose from, pose;
    int count;
    char letter;                /* of the move that the step is, or is like; or 0 */
    snakemaze_outcome obstacle; /* what forbids that move */
    bool is_exact;              /* it queued no pose that is not legal, and left out none */
    bool is_by_head;            /* the code names a pose by its head */
    int lines[MOST_LINES];      /* that queued the pose, then its callers */
    int line, guard; /* of those the one that made it, or else the one that took it; and its "if" */
    struct example example;
    struct sighting *sightings; /* in order, up to the departure */
    size_t sighting_count;
};

/* The log's poses have been read. Returns false if it shows nothing for certain. */
bool find_departure(struct departure *departure, const struct log *log, enum spelled_by by);
void release_departure(struct departure *departure);

/* Whether the log shows a right move where these rules have a wrong one. */
bool refutes(const struct log *log, const struct rules *rules);

/* Whether a search by these rules could have parted from the true one in just that way. */
bool explains(const struct rules *rules, const struct departure *departure);

/* The name that scripts match. */
const char *departure_name(enum departure_kind kind);

#endif
