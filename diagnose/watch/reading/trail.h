/* From records to items: what a search took up, and in whose turn it added each. */
#ifndef DIAGNOSE_WATCH_READING_TRAIL_H
#define DIAGNOSE_WATCH_READING_TRAIL_H

#include "diagnose/watch/reading/log.h"

/* Each sets the items, and returns whether they all descend from one start. They do not if a value
 * is changed in place, or the queue is filled in a way that was not watched, or from both ends. */
bool follow_queue(struct log *log, const struct token *queue);
bool follow_calls(struct log *log);

/* Whether another container is taken from that has a start of its own, as when a second search
 * comes from the goal. */
bool has_second_queue(const struct log *log, const struct token *queue);

/* Those that are like none that it took. */
int waiting_count(const struct log *log);
int taken_count(const struct log *log);

/* Sets `places`, once the items have their poses. */
void survey_places(struct log *log);

#endif
