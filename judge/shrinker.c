#include "judge/shrinker.h"

static void start_cuts(struct shrinker *shrinker, int count) {
    shrinker->is_clearing = false;
    shrinker->count = count;
    shrinker->row = shrinker->col = side_of(shrinker->best) - count;
}

void start_shrinker(struct shrinker *shrinker, const snakemaze_maze *maze) {
    *shrinker = (struct shrinker){.best = maze};
    start_cuts(shrinker, side_of(maze) > 2 ? side_of(maze) / 2 : 0);
}

/* Cuts go along the diagonal, and anywhere at all once the maze is small. */
static void advance_cut(struct shrinker *shrinker) {
    enum { ANYWHERE_SIDE = 16 };
    int side = side_of(shrinker->best), count = shrinker->count;
    int step = side > ANYWHERE_SIDE && count < side / 8 ? side / 8 : count;
    shrinker->col -= step;
    if (side > ANYWHERE_SIDE || shrinker->col < 0) {
        shrinker->row -= step;
        if (side <= ANYWHERE_SIDE) shrinker->col = side - count;
    }
    if (shrinker->row < 0) start_cuts(shrinker, count / 2);
}

/* The best maze without its next few walls, or null if it has no more. */
static snakemaze_maze *clear_walls(struct shrinker *shrinker) {
    int side = side_of(shrinker->best);
    snakemaze_maze *maze = copy_maze(shrinker->best);
    shrinker->walls = 0;
    int cell = shrinker->first;
    for (; cell < side * side && shrinker->walls < shrinker->wanted; cell++) {
        shrinker->walls += is_wall(maze, cell / side, cell % side);
        set_wall(maze, cell / side, cell % side, false);
    }
    shrinker->end = cell;
    if (shrinker->walls > 0) return maze;
    snakemaze_maze_free(maze);
    return NULL;
}

snakemaze_maze *next_candidate(struct shrinker *shrinker) {
    for (;;) {
        if (shrinker->is_clearing) {
            snakemaze_maze *maze = clear_walls(shrinker);
            if (maze || !shrinker->has_cleared) return maze;
            start_shrinker(shrinker, shrinker->best); /* fewer walls may allow more cuts */
        } else if (shrinker->count == 0) {
            shrinker->is_clearing = true;
            shrinker->wanted = MAX_JUDGED_SIDE * MAX_JUDGED_SIDE;
        } else {
            snakemaze_maze *maze =
                cut_maze(shrinker->best, shrinker->row, shrinker->col, shrinker->count);
            /* A wall on the goal makes a dull example, so no cut may put one there. */
            if (goal_is_free(maze) || !goal_is_free(shrinker->best)) return maze;
            snakemaze_maze_free(maze);
            advance_cut(shrinker);
        }
    }
}

/* Walls go in runs that double after a success and halve after a failure. */
void keep_candidate(struct shrinker *shrinker, const snakemaze_maze *candidate) {
    if (!shrinker->is_clearing) {
        start_shrinker(shrinker, candidate);
        return;
    }
    shrinker->best = candidate;
    shrinker->has_cleared = true;
    shrinker->first = shrinker->end;
    shrinker->wanted = 2 * shrinker->walls;
}

void reject_candidate(struct shrinker *shrinker) {
    if (!shrinker->is_clearing) {
        advance_cut(shrinker);
        return;
    }
    if (shrinker->walls == 1) shrinker->first = shrinker->end;
    shrinker->wanted = (shrinker->walls + 1) / 2;
}
