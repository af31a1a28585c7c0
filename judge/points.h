/* A score from 0 to 100, from the share of each group of cases that a solution passes. */
#ifndef JUDGE_POINTS_H
#define JUDGE_POINTS_H

#include "judge/runs.h"

enum group { SLIDES_GROUP, ROTATIONS_GROUP, NO_ROUTE_GROUP, SIZE_GROUP, GROUP_COUNT };

extern const int GROUP_WEIGHTS[GROUP_COUNT];

enum { MOST_POINTS_IGNORING_WALLS = 10 };

/* Why a score is held down, whatever share of the cases was passed. */
enum score_cap { NO_CAP, CAP_FOR_ONE_ANSWER, CAP_FOR_IGNORING_WALLS };

struct score {
    int total;
    int points[GROUP_COUNT]; /* which add up to the total */
    enum score_cap cap;
    bool has_unrun_cases;      /* which count as failed */
    bool is_from_unseen_cases; /* on which it did worse than on the list */
};

/* Whether a solution gives one answer, on enough mazes to tell. It starts as zeros. */
struct answers {
    const struct run *first;
    int count;
    bool differ;
};
void count_answer(struct answers *answers, const struct run *run);
bool are_all_one(const struct answers *answers);

struct group_points {
    int runs, crashes;
    bool hit_a_limit;
    int cases[MAX_JUDGED_SIDE + 1], half_points[MAX_JUDGED_SIDE + 1]; /* by side */
};

/* The counts that a score is made from. It starts as zeros. */
struct points {
    struct group_points groups[GROUP_COUNT];
    bool leaves_state; /* so the mazes ran alone, and no group counts as faultless */
    bool has_unrun_cases;
    struct answers answers;

    /* By side, the last run on a maze that slides alone can cross. */
    const struct run *unhindered[MAX_JUDGED_SIDE + 1];
    int hindered;  /* mazes whose walls change the right answer */
    int unnoticed; /* those of them that got the same answer as the unhindered maze */
};

/* Whether a maze is still to be run. Crashes and time-outs are costly, so they close a group. A
 * maze of a closed group is counted as failed: if it were left out, a solution could raise its
 * share of passes by crashing. */
bool admit_case(struct points *points, const snakemaze_maze *maze, int expected);

/* The run must last as long as the points. */
void count_run(struct points *points, const struct run *run);

/* Counts a case that is not run. */
void count_as_failed(struct points *points, const snakemaze_maze *maze, int expected);

/* For a solution that is not accepted, so at most 99. */
struct score score_from(const struct points *points);
struct score full_score(void);

#endif
