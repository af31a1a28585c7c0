/* The mazes on which variants are tried first. Most fail at once, on one that the solution fails. */
#ifndef DIAGNOSE_REPAIR_TRIAL_SCREEN_H
#define DIAGNOSE_REPAIR_TRIAL_SCREEN_H

#include "judge/report.h"

struct screen {
    struct screened {
        snakemaze_maze *maze;
        int expected;
    } * mazes;
    size_t count;
};

struct screen screen_for(const struct report *report);
void release_screen(struct screen *screen);

/* One that a variant failed after it had passed the screen. It is copied. */
void add_to_screen(struct screen *screen, const snakemaze_maze *maze);

/* For a maze that has just told a variant from the right code, since it may well do so again. */
void bring_forward(struct screen *screen, size_t index);

#endif
