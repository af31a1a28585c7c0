/* What became of each of the six moves, pooled over all the mazes. */
#ifndef DIAGNOSE_WATCH_FAULTS_TALLIES_H
#define DIAGNOSE_WATCH_FAULTS_TALLIES_H

#include "diagnose/watch/faults/faults.h"

/* The cells around a tail, from one before it. */
enum { WINDOW = 5, FEWEST_CHANCES = 12, FEWEST_SKIPS = 5, FEWEST_MADE = 20 };
enum cell_state { IS_FREE, IS_WALL, IS_OUTSIDE, STATE_COUNT };
typedef int surroundings[WINDOW * WINDOW][STATE_COUNT];

struct move_tally {
    struct cases_seen made, into_wall, off_grid, skipped, needed;
    int offered; /* skips in turns that offered as many moves as were legal */
    bool is_blocked_by[1 << ROLE_COUNT]; /* each set of cells, in some case */
    bool is_ever_blocked;                /* even if it did not go on from there */
    unsigned heeded_roles; /* a bit for each cell whose wall alone was seen to stop it */
    surroundings where_made, where_skipped;
    bool is_explained;    /* by a stray step that stands in its place */
    bool is_seen_at_edge; /* in a turn that ended, where the move would leave the grid */
};

struct tallies {
    struct move_tally moves[2][TRUE_MOVE_COUNT];
    struct cases_seen strays[2][2]; /* by orientation, and whether they change it */
    struct cases_seen up, left, broken;
    /* In code that tests a pose when it is taken: legal and needed ones that went no further. */
    struct cases_seen turned_away;
    enum move move_not_made; /* in the case that is shown */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): both are declared */
#define FOR_EACH_MOVE(vertical, move)                               \
    for (enum move move = LENGTHWISE; (move) <= ROTATION; (move)++) \
        for (int vertical = 0; (vertical) < 2; (vertical)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Its test of the walls lets it through each time that it is left out. */
static inline bool is_lost_after_test(const struct move_tally *tally) {
    return tally->skipped.count >= FEWEST_SKIPS && tally->offered == tally->skipped.count;
}

/* To be freed. */
struct tallies *count_moves(struct recording *recording);

/* A test of one cell that parts the times it made a move from those it left it out, if there is
 * one. */
struct test find_extra_test(const struct move_tally *tally);

/* Whether a move meets a wall, as opposed to the edge; and then which. */
bool enters_wall(const snakemaze_maze *maze, struct loose_pose from, enum move move,
                 snakemaze_cell *wall);

#endif
