/* The line that made a queued pose. The queue's own line is often the same for every move: the one
 * that tells them apart adds to a list of neighbours, or calls a helper. */
#ifndef DIAGNOSE_WATCH_ORIGIN_H
#define DIAGNOSE_WATCH_ORIGIN_H

#include "diagnose/watch/departure.h"

/* Sets `lines`, `line` and `guard`. */
void set_origin(struct departure *departure, const struct log *log, const struct entry *entry);

/* Sets `sightings`, from the first `count` entries. */
void list_sightings(struct departure *departure, const struct log *log, int count);

#endif
