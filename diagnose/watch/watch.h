/* Watches a wrong solution at work. It builds a copy that records what it queues, calls, stores,
 * tests and returns, runs that on many small mazes, and names each fault that the records show.
 * Wherever that is in doubt, it says nothing. */
#ifndef DIAGNOSE_WATCH_WATCH_H
#define DIAGNOSE_WATCH_WATCH_H

#include "diagnose/experiment.h"
#include "diagnose/watch/replay.h"

/* The worst way in which its moves part from the true ones. */
enum departure { NO_DEPARTURE, MISSED_STEP, ILLEGAL_STEP, SINGLE_CELLS };

struct watched {
    int maze_count;
    enum pose_source source; /* NO_POSES unless its items could be read */
    bool is_by_head;         /* the code names a pose by its head */
    enum departure departure;
    int lines[MOST_LINES];          /* that made the first illegal step, and then its callers */
    bool is_right[2][ROTATION + 1]; /* by orientation: made where legal, stopped by each wall */

    struct finding faults[MAX_FINDINGS + 1]; /* the last is a spare, for any that are not kept */
    size_t fault_count;

    /* These go with findings of the judge's, and may be empty. */
    struct sight crash;       /* the bad index, and the item in hand */
    struct sight first_steps; /* what it first took and queued on the report's maze */
    struct finding repeats;   /* the item that an endless search keeps coming back to */
};

/* Whether the failure comes of its maze, and not of earlier runs or of chance. */
static inline bool depends_on_maze_alone(const struct report *report) {
    return !report->passes_alone && report->facts[0].kind != UNSTEADY;
}

struct watch;

/* It asks for nothing if the solution or its failure is not of a kind that can be watched. */
struct watch *watch_new(const struct solution *solution, const struct report *report);
/* The same for a repair of the solution that the report is on. Only its `departure` is of use. */
struct watch *watch_repaired(const struct solution *repaired, const struct report *report);
struct experiment *watch_experiment(struct watch *watch);
void watch_free(struct watch *watch);

/* Once the experiment is over. The watch owns the result, which is null if it saw nothing. */
const struct watched *watch_conclude(struct watch *watch);

/* After that, what it saw on the maze of a run, up to the fault of any `finding`. */
struct replay watch_replay(const struct watch *watch, const struct run *run,
                           const struct finding *finding);

#endif
