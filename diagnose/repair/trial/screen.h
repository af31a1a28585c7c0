/* The mazes on which variants are tried first, and the fuel that they get. Most variants fail at
 * once, on a maze that the solution fails. */
#ifndef DIAGNOSE_REPAIR_TRIAL_SCREEN_H
#define DIAGNOSE_REPAIR_TRIAL_SCREEN_H

#include "judge/judge.h"

/* The first maze is 2 x 2, and only measures the setup of the solution itself. */
enum { SETUP_MAZE, FIRST_SCREENING_MAZE };

struct screen {
    snakemaze_maze **mazes;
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

/* Whether the budget for all screening allows any more. */
bool has_fuel_left(const struct screen *screen);

struct request screening_request(const struct screen *screen, size_t maze, int variant);

/* Charges a run to the budget. Returns the fuel that it burnt beyond the setup. */
long count_screened(struct screen *screen, size_t maze, const struct outcome *outcome);

static inline bool is_right_on(const snakemaze_maze *maze, const struct outcome *outcome) {
    return outcome->ending == ANSWERED && outcome->answer == right_answer(maze);
}

#endif
