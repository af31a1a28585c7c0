/* The details of a finding that only the watch can fill in. Which of them hold depends on the
 * finding's kind, as `struct sight` says. diagnose/watch/faults/ sets them, and present/ words
 * them. */
#ifndef JUDGE_SIGHT_H
#define JUDGE_SIGHT_H

#include "judge/rules.h"
#include "judge/runs.h"

enum { MAX_WATCHED_SIDE = FIRST_SIZE_RELATED_SIDE - 1 };

/* Where the poses came from. */
enum pose_source { NO_POSES, FROM_QUEUE, FROM_CALLS, FROM_TABLE };

/* How a move goes wrong from one orientation, over all the mazes. Cells are from the tail. */
struct way {
    int line;                  /* that makes the move, or 0 */
    unsigned blocked_roles;    /* a bit for each cell that it enters though that is not free */
    struct test extra_test;    /* that holds wherever it is made, and nowhere that it is left out */
    struct loose_pose landing; /* if the tail was at (0, 0) */
};

/* One thing that the solution did, in its own values. */
struct glimpse {
    enum { TOOK, QUEUED, CALLED } deed;
    int line;
    char values[80];
};

enum { NO_VALUE = INT32_MAX, MOST_GLIMPSES = 7 };

/* The counts of moves that a solution stored, by the tail's row and column, and orientation. */
struct table {
    int values[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2]; /* as the code has them, or NO_VALUE */
    int start_value;                                   /* which stands for 0 moves */
    /* Small values that were read as the code's own mark for "no count yet"; elsewhere 0. */
    int doubtful[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2];
    bool has_huge_mark; /* such as 1e9, so the doubtful values are counts after all */
};

/* Each field names the kinds of finding that have it, and is zero for the others. A name from `enum
 * edit_kind` stands for a WRONG_RULE with that edit. */
struct sight {
    /* ---- Every fault that the watch found ---- */
    enum pose_source source; /* also for repeats, below */
    int maze_count;          /* that were watched */

    /* The line that the words name, or 0. It is the one that
     * - returns: EARLY_RETURN, OWN_NO_ROUTE_ANSWER, and faults of the goal or of the final count
     * - marks: WRONG_KEY, WRONG_MARK
     * - stores: OVERFLOWS, WRITES_GRID, ONE_ROW_FOR_ALL
     * - makes the step: BROKEN_SNAKE, NOT_POSES
     * - takes an item: USES_STACK
     * - tests: NEVER_TRUE
     * - has the bad `index`: a crash */
    int line;

    /* ---- A fault that is shown at a pose, on the example's maze ----
     *
     * Those of a move, the start, the goal or the count, and BROKEN_SNAKE, DROPS_POSES, TURNS_AWAY
     * and USES_STACK. `pose` is also the cell of WRITES_GRID, and the pose of repeats. */
    struct loose_pose from, pose; /* before and after the move in question */
    const struct item *item;   /* of the watch's log: at `pose`, or at `from` if that is missed */
    int moves;                 /* by which it came to that item */
    const struct table *table; /* if FROM_TABLE: WRONG_TABLE_ENTRY, WRONG_READING, a move */

    /* ---- A fault of a move, over all the mazes ----
     *
     * ANY_MOVE_EDIT, LEAVES_GRID, EXTRA_STEP and LEFT_OUT_MOVE. */
    struct way ways[2];                /* horizontal, vertical */
    bool blames_move[2][ROTATION + 1]; /* by orientation: which of the six it shows to be faulty */
    bool is_lost_after_test;           /* it is left out, though its walls were found free */

    /* ---- Single kinds ---- */
    int storing_line;       /* WRONG_TABLE_ENTRY, WRONG_COST: of the unexplained store, or 0 */
    int never_true_line;    /* NEVER_MOVES, PASSES_GOAL: of a test that never held, or 0 */
    int idle_line;          /* NEVER_MOVES: that stores into a table to no effect, or 0 */
    int taken_count;        /* EARLY_RETURN: items that it had taken by then, or 0 if not known */
    int waiting_count;      /* EARLY_RETURN: items that still waited */
    int up_line, left_line; /* SLIDES_BACK: that slide it each way, or 0 */
    int stored_value;       /* WRITES_GRID */

    /* ---- Repeats: a time-out or crash, where it went on from one item many times ---- */
    const struct run *repeating_run; /* on which it did so, or null */
    int repeat_count;                /* how many that was */
    int undoing_lines[2];            /* whose calls rotate, and rotate straight back; or zeros */

    /* ---- A crash on a bad index ---- */
    struct {
        char code[48], subscript[32]; /* empty if no index is known to be bad */
        int value, size;              /* the size is -1 if it is not known */
    } index;

    /* ---- In the solution's own values ----
     *
     * One item for BROKEN_SNAKE, NOT_POSES, repeats and a crash. Its first steps, for a fact about
     * wrong answers where no poses could be read. */
    struct glimpse glimpses[MOST_GLIMPSES];
    size_t glimpse_count;
};

#endif
