#include "judge/shrinker.h"

static void start_cuts(struct shrinker *shrinker, int count) {
    shrinker->is_clearing = false;
    shrinker->cut.count = count;
    shrinker->cut.row = side_of(shrinker->best) - count;
    shrinker->cut.col = shrinker->cut.row;
}

void start_shrinker(struct shrinker *shrinker, const snakemaze_maze *maze) {
    *shrinker = (struct shrinker){.best = maze};
    start_cuts(shrinker, side_of(maze) > 2 ? side_of(maze) / 2 : 0);
}

/* Cuts go along the diagonal, and anywhere at all once the maze is small. */
static void advance_cut(struct shrinker *shrinker) {
    enum { ANYWHERE_SIDE = 16, STEPS_ALONG_DIAGONAL = 8 };
    int side = side_of(shrinker->best);
    int count = shrinker->cut.count;
    if (side > ANYWHERE_SIDE) {
        int least_step = side / STEPS_ALONG_DIAGONAL;
        int step = count < least_step ? least_step : count;
        shrinker->cut.row -= step;
        shrinker->cut.col -= step;
    } else if (shrinker->cut.col >= count) {
        shrinker->cut.col -= count;
    } else {
        shrinker->cut.row -= count;
        shrinker->cut.col = side - count;
    }
    if (shrinker->cut.row < 0) start_cuts(shrinker, count / 2);
}

/* The best maze without its next few walls, or null if it has no more. */
static snakemaze_maze *clear_walls(struct shrinker *shrinker) {
    int side = side_of(shrinker->best);
    snakemaze_maze *maze = copy_maze(shrinker->best);
    shrinker->clearing.walls = 0;
    int cell = shrinker->clearing.first;
    for (; cell < side * side && shrinker->clearing.walls < shrinker->clearing.wanted; cell++) {
        if (is_wall(maze, cell / side, cell % side)) shrinker->clearing.walls++;
        set_wall(maze, cell / side, cell % side, false);
    }
    shrinker->clearing.end = cell;
    if (shrinker->clearing.walls > 0) return maze;
    snakemaze_maze_free(maze);
    return NULL;
}

snakemaze_maze *next_candidate(struct shrinker *shrinker) {
    for (;;) {
        if (shrinker->is_clearing) {
            snakemaze_maze *maze = clear_walls(shrinker);
            if (maze || !shrinker->has_cleared) return maze;
            start_shrinker(shrinker, shrinker->best); /* fewer walls may allow more cuts */
        } else if (shrinker->cut.count == 0) {
            shrinker->is_clearing = true;
            shrinker->clearing.wanted = MAX_JUDGED_SIDE * MAX_JUDGED_SIDE;
        } else {
            snakemaze_maze *maze =
                cut_maze(shrinker->best, shrinker->cut.row, shrinker->cut.col, shrinker->cut.count);
            /* A wall on the goal makes a dull example, so no cut may put one there. */
            if (goal_is_free(maze) || !goal_is_free(shrinker->best)) return maze;
            snakemaze_maze_free(maze);
            advance_cut(shrinker);
        }
    }
}

/* Walls go in batches that double after a success and halve after a failure. */
void keep_candidate(struct shrinker *shrinker, const snakemaze_maze *candidate) {
    if (!shrinker->is_clearing) {
        start_shrinker(shrinker, candidate);
        return;
    }
    shrinker->best = candidate;
    shrinker->has_cleared = true;
    shrinker->clearing.first = shrinker->clearing.end;
    shrinker->clearing.wanted = 2 * shrinker->clearing.walls;
}

void reject_candidate(struct shrinker *shrinker) {
    if (!shrinker->is_clearing) {
        advance_cut(shrinker);
        return;
    }
    if (shrinker->clearing.walls == 1) shrinker->clearing.first = shrinker->clearing.end;
    shrinker->clearing.wanted = (shrinker->clearing.walls + 1) / 2;
}
