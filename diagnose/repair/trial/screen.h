/* The mazes on which variants are tried first, and the fuel that they get. Most variants fail at
 * once, on a maze that the solution fails. */
#ifndef DIAGNOSE_REPAIR_TRIAL_SCREEN_H
#define DIAGNOSE_REPAIR_TRIAL_SCREEN_H

#include "judge/judge.h"

/* A turn of a loop burns one of fuel, and all other running is counted in it too. */
enum { FUEL_FOR_SCREENING = 2000000 };

struct screen {
    snakemaze_maze **mazes; /* the first is 2 x 2 and only measures the solution itself */
    size_t count;
    double seconds;  /* the judge's own limit, for a hang that burns no fuel */
    long setup_fuel; /* that the solution burns on any maze, as for a table of fixed size */
    long burnt;      /* in all */
    bool is_alive;   /* the driver's process */
};

struct screen screen_for(const struct report *report);
void release_screen(struct screen *screen);
/* It is copied. */
void add_to_screen(struct screen *screen, const snakemaze_maze *maze);

struct request screening_request(const struct screen *screen, size_t maze, int variant);
/* Returns the fuel that the run burnt on the maze itself. */
long count_screened(struct screen *screen, size_t maze, const struct outcome *outcome);

#endif
