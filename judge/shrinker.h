/* Makes a failing maze smaller and emptier, one candidate at a time. Whoever drives it says whether
 * each candidate still fails. */
#ifndef JUDGE_SHRINKER_H
#define JUDGE_SHRINKER_H

#include "judge/mazes.h"

struct shrinker {
    const snakemaze_maze *best;
    bool is_clearing, has_cleared;
    int count, row, col; /* the next cut: this many rows and columns, from here */
    int first, end;      /* the cells of the candidate's cleared walls */
    int walls, wanted;   /* how many it cleared, and how many the next one should */
};

/* `maze` must outlive the shrinker, or last until a candidate takes its place. */
void start_shrinker(struct shrinker *shrinker, const snakemaze_maze *maze);

/* A maze to try, to be freed. Null when nothing more helps. */
snakemaze_maze *next_candidate(struct shrinker *shrinker);

/* One of these follows each candidate. A kept one must last as `maze` does above. */
void keep_candidate(struct shrinker *shrinker, const snakemaze_maze *candidate);
void reject_candidate(struct shrinker *shrinker);

#endif
