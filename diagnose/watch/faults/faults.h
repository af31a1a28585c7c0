/* The kinds of fault that a recording can show. Each function that starts with "find" adds those
 * that it finds, and any that returns a truth value says whether there were some. */
#ifndef DIAGNOSE_WATCH_FAULTS_FAULTS_H
#define DIAGNOSE_WATCH_FAULTS_FAULTS_H

#include "diagnose/watch/recording.h"

/* Less could be chance. */
enum { FEWEST_CASES = 3, FEWEST_COUNTS = 10 };

/* Of the times that something was seen, the one that is clearest to show. It starts as zeros. */
struct cases_seen {
    int count;
    const struct log *log;
    const struct item *item; /* may be null */
    int cost;
};

void find_wrong_entries(struct recording *recording); /* entries.c */
void find_wrong_moves(struct recording *recording);   /* moves.c */

/* ---- goal.c ---- */

bool find_wrong_goal(struct recording *recording);
/* Whether it broke off its queue to answer with a count. */
bool stops(const struct recording *recording, const struct log *log);
/* Whether its search was read, and ended with nothing that could pass for the goal. */
bool has_run_dry(const struct recording *recording, const struct log *log);
/* The item nearest the start that holds a pose, with those that came legally first; or null. */
const struct item *nearest_at(const struct log *log, struct loose_pose pose);

/* ---- count.c ---- */

bool find_wrong_order(struct recording *recording);
void find_wrong_count(struct recording *recording, bool has_wrong_goal, bool is_out_of_order);

/* ---- misreadings.c ---- */

bool find_wrong_start(struct recording *recording);
bool find_wrong_marks(struct recording *recording);
void find_single_cells(struct recording *recording);
struct finding *add_misreading(struct recording *recording, enum grid_reading reading,
                               const struct cases_seen *shown);

/* ---- facts.c, which needs no poses ---- */

void find_wrong_stores(struct recording *recording);
void find_early_return(struct recording *recording);
void find_wrong_returns(struct recording *recording);
void find_dead_tests(struct recording *recording);
/* Of the first such test of a kind, or 0. */
int never_true_line(const struct recording *recording, enum site_kind kind);

/* ---- glimpses.c: what goes with the judge's own findings ---- */

void describe_crash(struct recording *recording, const struct log *log);
void describe_repeats(struct recording *recording, const struct log *log);
void describe_first_steps(struct recording *recording, const struct log *log);
void add_glimpse(struct sight *sight, const struct log *log, const struct item *item);

/* ---- cases.c ---- */

void count_case(struct cases_seen *cases, const struct recording *recording, const struct log *log,
                const struct item *item);

/* With the case's maze as its example. Past MAX_FINDINGS, it returns one that is not kept. */
struct finding *add_fault(struct recording *recording, enum finding_kind kind,
                          const struct cases_seen *shown);
struct finding *add_wrong_rule(struct recording *recording, struct edit edit,
                               const struct cases_seen *shown);
bool has_fault(const struct recording *recording, enum finding_kind kind);

/* Draws the route by which the search came to an item, and the snake there. */
void draw_item(struct finding *fault, const struct log *log, const struct item *item);

/* Notes that one of the six moves is faulty, and so is not among those that are right. */
void blame_move(struct sight *sight, struct recording *recording, bool vertical, enum move move);

/* ---- origin.c ---- */

/* The place that made an item. The queue's own line is often the same for every move: the one that
 * tells them apart adds to a list of neighbours, or calls a helper. `chain` gets the line that made
 * it and those of its callers, and may be null. */
const struct site *origin_of(const struct recording *recording, const struct item *item,
                             int chain[MOST_LINES]);

/* Outwards from that place, the first test that may keep it from walls; or 0. */
int wall_test_line(const struct recording *recording, const struct item *item);

/* Adds the line of that place, after that of the test of walls that lets it run. Returns the first.
 */
int blame_origin(struct finding *fault, const struct recording *recording, const struct item *item);

/* Adds the line that gave its answer, if that is known. */
void blame_return(struct finding *fault, const struct log *log);

/* Adds the lines that mark poses as visited. */
void blame_marks(struct finding *fault, const struct recording *recording);

/* Adds the lines that offer poses, of which none is ever queued. */
void blame_idle_offer(struct finding *fault, const struct recording *recording);

/* The name by which the entry takes the grid, or null; and whether another may stand for it. */
const struct token *grid_of(const struct outline *outline);
bool is_grid(const struct outline *outline, const struct token *name);

#endif
