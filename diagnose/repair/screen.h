/* The mazes on which variants are tried first. Most variants fail at once, so the order matters:
 * a few mazes that the solution fails, a few that it passes, and then the rest. */
#ifndef DIAGNOSE_REPAIR_SCREEN_H
#define DIAGNOSE_REPAIR_SCREEN_H

#include "judge/report.h"

enum { MOST_SCREENED = 320 };

struct screen {
    struct screened {
        snakemaze_maze *maze;
        int expected;
        bool is_failed; /* by the solution that the variants are made from */
    } mazes[MOST_SCREENED];
    size_t count;
    size_t order[MOST_SCREENED];
    size_t scored; /* the first so many in that order make a variant's score */
};

/* How one variant is doing. It starts as zeros. */
struct marks {
    size_t tried;
    int mended, unmended, broken, stopped;
};

void fill_screen(struct screen *screen, const struct report *report);
void release_screen(struct screen *screen);

/* A maze that a variant failed, after it had passed the screen. */
void add_to_screen(struct screen *screen, const snakemaze_maze *maze);

/* Once `is_failed` is set. */
void order_screen(struct screen *screen);

/* The next maze for a variant, or null if it has passed them all or is of no more interest. */
const struct screened *next_screened(const struct screen *screen, const struct marks *marks);
void mark_outcome(const struct screen *screen, struct marks *marks, const struct outcome *outcome);

static inline bool has_passed_screen(const struct screen *screen, const struct marks *marks) {
    return marks->tried == screen->count && marks->unmended + marks->broken == 0;
}

/* Above 0 if it is a step in the right direction, from which to look for a second change. */
int promise_of(const struct screen *screen, const struct marks *marks);

#endif
