/* Watches a wrong solution's own search, and finds where it parts from the true one. It builds a
 * copy that logs what is queued and taken, learns on a few mazes how those values spell a pose, and
 * then follows the search on the maze that failed. Wherever that is in doubt, it says nothing. */
#ifndef DIAGNOSE_WATCH_WATCH_H
#define DIAGNOSE_WATCH_WATCH_H

#include "diagnose/experiment.h"
#include "diagnose/watch/departure.h"

struct watch;

/* It asks for nothing if the solution or its failure is not of a kind that can be watched. */
struct watch *watch_new(const struct solution *solution, const struct report *report);
struct experiment *watch_experiment(struct watch *watch);
void watch_free(struct watch *watch);

/* Once the experiment is over. The watch owns the result, which is null if nothing is certain. This
 * also drops any theory of the judge's that would have queued other poses. */
const struct departure *watch_conclude(struct watch *watch, struct judge *judge);

#endif
