/* The mistakes that a recording can show, by the file that looks for them.
 *
 * Each finder goes through the logs of all the mazes and counts its sightings of one mistake. If
 * there are too many for chance, it adds a fault to `recording->watched`, with the clearest
 * sighting as its example and the lines to blame. One that returns a truth value says whether it
 * found its mistake.
 *
 * One mistake can look like another, so their order in recording.c matters:
 *
 *   This fault                     silences                               by way of
 *   any of stores.c                all that a table would show            fault_count
 *   NOT_POSES                      every later finder                     a return
 *   a wrong start or table entry   moves, marks, goal, order and count    a return
 *   NO_WALLS                       other illegal steps, missed moves      a return
 *   an illegal step                skips by no rule, GOAL_SKIPS_WALLS     departure
 *   one in place of a move         that move's skips                      is_explained
 *   TESTS_WRONG_CELL               that move's skips                      is_explained
 *   ONE_ROW_FOR_ALL, WRITES_GRID   wrong marks, missed moves              has_fault
 *   a wrong mark or key            missed moves                           a return
 *   DROPS_POSES, TURNS_AWAY        PASSES_GOAL                            has_fault
 *   another pose as the goal       PASSES_GOAL, counts given elsewhere    has_wrong_goal
 *   USES_STACK                     WRONG_COUNT                            is_out_of_order
 *   OVERFLOWS                      OWN_NO_ROUTE_ANSWER                    has_fault
 *   EARLY_RETURN                   NEVER_TRUE                             has_fault
 *
 * No finder reads `is_right`. find_wrong_moves sets it; blame_move and WRONG_COUNT clear it. */
#ifndef DIAGNOSE_WATCH_FAULTS_FAULTS_H
#define DIAGNOSE_WATCH_FAULTS_FAULTS_H

#include "diagnose/watch/faults/blame.h"
#include "diagnose/watch/faults/sightings.h"

/* ---- In any code, whether or not its items could be read as poses ---- */

/* stores.c */
void find_wrong_stores(struct recording *recording);

/* returns.c */
void find_early_return(struct recording *recording);
void find_wrong_returns(struct recording *recording);

/* dead_tests.c */
void find_dead_tests(struct recording *recording);
/* The line of the first test of a kind that is often made and never true; or 0. */
int never_true_line(const struct recording *recording, enum site_kind kind);

/* ---- In the poses ---- */

/* misreadings.c */
bool find_wrong_start(struct recording *recording);
void report_single_cells(struct recording *recording);
/* Adds a fault in how the grid is read, which blames each line that reads a cell. */
struct finding *add_misreading(struct recording *recording, enum grid_reading reading,
                               const struct sightings *shown);

/* moves.c */
void find_wrong_moves(struct recording *recording);

/* visited.c */
bool find_wrong_marks(struct recording *recording);

/* table_entries.c */
void find_wrong_table_entries(struct recording *recording);

/* goal.c */
bool find_wrong_goal(struct recording *recording);

/* order.c */
bool find_wrong_order(struct recording *recording);

/* count.c */
void find_wrong_count(struct recording *recording, bool has_wrong_goal, bool is_out_of_order);

/* ---- No faults, but details for the judge's own findings ---- */

/* glimpses.c */
void describe_crash(struct recording *recording, const struct log *log);
void describe_first_steps(struct recording *recording, const struct log *log);
void add_glimpse(struct sight *sight, const struct log *log, const struct item *item);

/* repeats.c */
void describe_repeats(struct recording *recording, const struct log *log);

#endif
