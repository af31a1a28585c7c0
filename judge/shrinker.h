/* Makes a failing maze smaller and emptier, one candidate at a time. Whoever drives it says whether
 * each candidate still fails. */
#ifndef JUDGE_SHRINKER_H
#define JUDGE_SHRINKER_H

#include "judge/mazes.h"

/* It cuts out rows and columns, ever fewer at a time. Then it clears walls, and if any could go, it
 * starts again. */
struct shrinker {
    const snakemaze_maze *best;
    bool is_clearing; /* walls, since no cut is left to try */
    bool has_cleared; /* any, since the last cuts */
    struct {
        int count, row, col; /* this many rows and columns, from here */
    } cut;
    struct {
        int first, end; /* the cells that the candidate has cleared, counted row by row */
        int walls;      /* among them */
        int wanted;     /* walls for the next candidate to clear */
    } clearing;
};

/* `maze` must outlive the shrinker, or last until a candidate takes its place. */
void start_shrinker(struct shrinker *shrinker, const snakemaze_maze *maze);

/* A maze to try, to be freed. Null when nothing more helps. */
snakemaze_maze *next_candidate(struct shrinker *shrinker);

/* One of these follows each candidate. A kept one must last as `maze` does above. */
void keep_candidate(struct shrinker *shrinker, const snakemaze_maze *candidate);
void reject_candidate(struct shrinker *shrinker);

#endif
