/* What became of each of the six moves, pooled over all the mazes. move_tally.c counts, and
 * moves.c, illegal_steps.c and missed_moves.c draw the conclusions. */
#ifndef DIAGNOSE_WATCH_FAULTS_MOVE_TALLY_H
#define DIAGNOSE_WATCH_FAULTS_MOVE_TALLY_H

#include "diagnose/watch/faults/faults.h"

/* How often a move must be skipped, or made, before a pattern in that means anything. */
enum { FEWEST_SKIPS = 5, FEWEST_MADE = 20 };

/* How often each cell near the tail was in each state. The window starts one cell above and to the
 * left of the tail. */
enum { WINDOW = 5 };
enum cell_state { IS_FREE, IS_WALL, IS_OUTSIDE, STATE_COUNT };
struct surroundings {
    int counts[WINDOW][WINDOW][STATE_COUNT];
};

/* One move, from one orientation. */
struct move_tally {
    /* Where it is legal. */
    struct sightings made, skipped;
    struct sightings needed; /* the skips that cost it every shortest route */
    int offered_skips;       /* those in turns that offered as many poses as there were moves */
    struct surroundings where_made, where_skipped;

    /* Where it is not. */
    struct sightings into_wall, off_grid; /* it was made, and the search went on from there */
    bool passes_walls[1 << ROLE_COUNT];   /* by the set of cells that were blocked at such a time */
    bool is_made_when_blocked;            /* whether or not the search went on */
    unsigned heeded_roles; /* a bit for each cell whose wall alone was seen to stop it */
    bool is_seen_at_edge;  /* in a turn that ended, where the move would leave the grid */

    bool is_explained; /* a fault that has been reported accounts for its skips */
};

struct tallies {
    struct move_tally moves[2][TRUE_MOVE_COUNT]; /* by orientation */

    /* Steps that are none of the six. */
    struct sightings stray_slides[2], stray_turns[2]; /* by the orientation before */
    struct sightings up, left;
    struct sightings broken; /* to two cells that are no snake */
    bool combines_moves;     /* some stand for several legal moves */

    /* In code that tests a pose when it is taken: legal and needed ones that went no further. */
    struct sightings turned_away;
    enum move move_not_made; /* from the one that is shown */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): both are declared */
#define FOR_EACH_MOVE(vertical, move)                               \
    for (enum move move = LENGTHWISE; (move) <= ROTATION; (move)++) \
        for (int vertical = 0; (vertical) < 2; (vertical)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool goes_on_when_blocked(const struct move_tally *tally) {
    return tally->into_wall.count > 0 || tally->off_grid.count > 0;
}

/* Its test of the walls lets it through each time that it is left out. */
static inline bool is_lost_after_test(const struct move_tally *tally) {
    return tally->skipped.count >= FEWEST_SKIPS && tally->offered_skips == tally->skipped.count;
}

/* ---- move_tally.c ---- */

/* To be freed. */
struct tallies *tally_moves(const struct recording *recording);

/* A test of one cell that holds wherever the move was made, and nowhere that it was skipped. Its
 * `need` is NOTHING if there is none. */
struct test find_extra_test(const struct move_tally *tally);

/* Whether a move meets a wall, as opposed to the edge. `wall` gets the last cell that was tried. */
bool enters_wall(const snakemaze_maze *maze, struct loose_pose from, enum move move,
                 snakemaze_cell *wall);

/* ---- moves.c ---- */

static inline struct edit edit_of_move(enum edit_kind kind, bool vertical, enum move move) {
    return (struct edit){
        .kind = kind, .moves = 1U << move, .orientations = orientation_bit(vertical)};
}

/* The same fault in both orientations is one finding, with the first one's example. */
struct finding *add_move_fault(struct recording *recording, enum finding_kind kind,
                               struct edit edit, const struct sightings *shown);

/* A bit for each cell that a move needs to be free. */
unsigned entered_roles(enum move move);

/* ---- illegal_steps.c ---- */

bool find_ignored_walls(struct recording *recording, const struct tallies *tallies);
void find_illegal_steps(struct recording *recording, struct tallies *tallies);

/* ---- missed_moves.c, which comes after that ---- */

void find_missed_moves(struct recording *recording, struct tallies *tallies);

#endif
