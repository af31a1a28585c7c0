/* The details of a finding that only the watch can fill in. Which of them hold depends on the
 * finding's kind, and present/sight_words.c shows how each is read. */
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

struct sight {
    /* Over all the mazes. */
    enum pose_source source;
    struct way ways[2];      /* horizontal, vertical */
    int line;                /* that returns, marks, stores or tests */
    int storing_line;        /* of a wrong table entry that no move explains, or 0 */
    int never_true_line;     /* of a test of a move or the goal that never held, or 0 */
    int idle_line;           /* that stores into a table to no effect, or 0 */
    bool is_lost_after_test; /* a move that is left out, though its walls were found free */
    int maze_count;          /* that were watched */
    bool blames_move[2][ROTATION + 1]; /* by orientation: which of the six it shows to be faulty */

    /* On the example's maze. */
    struct loose_pose from, pose; /* before and after the move in question */
    int moves;                    /* by which it came to `pose` */
    int passes;                   /* items that it had taken when it returned */
    int left;                     /* items that still waited then */
    const struct run *run;        /* on which it went on from one item many times, or null */
    int times;                    /* how many that was */
    int undoing_lines[2];         /* whose calls rotate, and rotate straight back; or zeros */
    int value;                    /* that it stored */
    struct {
        char code[48], subscript[32]; /* empty if no index is known to be bad */
        int value, size;              /* the size is -1 if it is not known */
    } index;
    struct glimpse glimpses[MOST_GLIMPSES];
    size_t glimpse_count;
    const struct table *table; /* or null */
    const struct item *item;   /* of the watch's log, to which `pose` belongs; or null */
};

#endif
