/* Which lines of the solution a fault points to. */
#ifndef DIAGNOSE_WATCH_FAULTS_BLAME_H
#define DIAGNOSE_WATCH_FAULTS_BLAME_H

#include "diagnose/watch/recording.h"

/* ---- blame.c ---- */

/* An item's origin is the place that tells its move from the others. Often that is not where it is
 * queued, but `visit(r + 1, c)` or `neighbours.append((r + 1, c))`. */
const struct site *origin_of(const struct recording *recording, const struct item *item);
int origin_line(const struct recording *recording, const struct item *item);

/* Writes the line that made an item, and then those of its callers. The rest of `lines` is left. */
void trace_origin(const struct recording *recording, const struct item *item,
                  int lines[MOST_LINES]);

/* Adds a line, as the one that the fault's words name. */
void blame_main_line(struct finding *fault, int line);

/* The same for the line that gave its answer, if that is known. */
void blame_return(struct finding *fault, const struct log *log);

/* Adds the line of the test of walls that let an item through, and then that of its origin. */
void blame_origin(struct finding *fault, const struct recording *recording,
                  const struct item *item);

/* Adds the lines that mark poses as visited. */
void blame_marks(struct finding *fault, const struct recording *recording);

/* Adds the lines that offer poses, of which none is ever queued. */
void blame_idle_offers(struct finding *fault, const struct recording *recording);

/* Notes that one of the six moves is faulty, and so is not among those that are right. */
void blame_move(struct sight *sight, struct recording *recording, bool vertical, enum move move);

/* The start may be known only from the record that takes it. */
static inline bool was_seen_added(const struct item *item) {
    return item->added != item->taken;
}

/* As `seen.add(pose)` and `seen[r][c] = true` do. */
static inline bool may_mark_visit(const struct site *site) {
    return site->kind == MARKS || site->kind == STORES;
}

/* Whether it hands a pose to a helper or a list, which may or may not queue it. */
static inline bool is_offer(const struct recording *recording, const struct site *site) {
    return site->kind == CALLS || (site->kind == ADDS && site->subject != recording->queue);
}

/* ---- wall_tests.c ---- */

/* Outwards from an item's origin, the line of the first test that may keep it from walls; or 0. */
int wall_test_line(const struct recording *recording, const struct item *item);

/* The name by which the entry takes the grid, or null; and whether another may stand for it. */
const struct token *grid_of(const struct outline *outline);
bool is_grid(const struct outline *outline, const struct token *name);

#endif
