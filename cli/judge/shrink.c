#include "judge/shrink.h"
#include "judge/cases.h"

enum { SHRINK_SECONDS = 3 };

struct shrinker {
    struct runner *runner;
    const struct result *original;
    bool isolates; /* whether each maze gets a new process */
    double deadline;
    struct grid best;
    bool has_shrunk;
    struct result result;
};

static bool has_time(const struct shrinker *shrinker) {
    return seconds_now() < shrinker->deadline && !shrinker->runner->is_abandoned;
}

static bool is_same_failure(const struct result *a, const struct result *b) {
    return a->verdict == b->verdict && a->has_number == b->has_number &&
           a->ran_out_of_memory == b->ran_out_of_memory;
}

static bool try_grid(struct shrinker *shrinker, const struct grid *grid) {
    if (!has_time(shrinker)) return false;
    if (shrinker->isolates) restart(shrinker->runner);
    run_next(shrinker->runner, grid, &shrinker->result);
    bool fails = is_same_failure(&shrinker->result, shrinker->original);
    if (fails) shrinker->best = *grid;
    shrinker->has_shrunk |= fails;
    return fails;
}

/* The examples run first, so a failure there has not yet met the mazes that are smaller. */
static void try_every_smaller(struct shrinker *shrinker) {
    struct grid grid;
    for (struct case_id id = {ALL_2X2, 0}; id.stage <= ALL_4X4; id.stage++) {
        for (id.index = 0; id.index < STAGES[id.stage].count; id.index++) {
            make_case(&grid, id);
            if (!has_time(shrinker) || try_grid(shrinker, &grid)) return;
        }
    }
}

/* Takes out `count` rows from `row` and as many columns from `col`. */
static bool try_cut(struct shrinker *shrinker, int row, int col, int count) {
    const struct grid *best = &shrinker->best;
    struct grid grid;
    fill_grid(&grid, best->side - count, false);
    for (int r = 0; r < grid.side; r++)
        for (int c = 0; c < grid.side; c++)
            set_wall(&grid, r, c, is_wall(best, r < row ? r : r + count, c < col ? c : c + count));
    return try_grid(shrinker, &grid);
}

/* Cuts along the diagonal, and anywhere at all once the maze is small. */
static bool cut_once(struct shrinker *shrinker) {
    enum { SMALL_SIDE = 16 };
    int side = shrinker->best.side;
    for (int count = side / 2; count > 0 && side - count >= 2; count /= 2) {
        int step = side > SMALL_SIDE && count < side / 8 ? side / 8 : count;
        for (int row = side - count; row >= 0 && has_time(shrinker); row -= step)
            for (int col = side - count; col >= 0; col -= step)
                if ((row == col || side <= SMALL_SIDE) && try_cut(shrinker, row, col, count))
                    return true;
    }
    return false;
}

/* Clears walls in runs that double after a success and halve after a failure. */
static bool clear_walls(struct shrinker *shrinker) {
    int cells = shrinker->best.side * shrinker->best.side;
    bool cleared = false;
    for (int first = 0, run = cells; first < cells && has_time(shrinker);) {
        struct grid grid = shrinker->best;
        int end = first, walls = 0;
        for (; end < cells && walls < run; end++) {
            walls += grid.walls[end];
            grid.walls[end] = false;
        }
        bool worked = walls > 0 && try_grid(shrinker, &grid);
        if (worked || walls <= 1) first = end;
        run = worked ? 2 * walls : (walls + 1) / 2 + (walls == 0);
        cleared |= worked;
    }
    return cleared;
}

void shrink(struct runner *runner, struct grid *grid, struct result *result, bool is_example) {
    /* A loop that is endless shows long before the limit. The last run checks that in full. */
    const double hasty_seconds = 0.3;
    struct shrinker shrinker = {.runner = runner, .original = result};
    /* State kept between mazes can lead the first, quick attempt astray. */
    for (int attempt = 0; attempt < 2; attempt++) {
        shrinker.isolates = attempt > 0;
        shrinker.deadline = seconds_now() + SHRINK_SECONDS;
        shrinker.best = *grid;
        shrinker.has_shrunk = false;
        if (result->verdict == TIME_LIMIT) runner->seconds = hasty_seconds;
        if (is_example) try_every_smaller(&shrinker);
        do {
            while (cut_once(&shrinker)) {
            }
        } while (clear_walls(&shrinker));
        runner->seconds = CASE_SECONDS;
        if (!shrinker.has_shrunk) return;
        run_alone(runner, &shrinker.best, &shrinker.result);
        if (is_same_failure(&shrinker.result, result)) {
            *grid = shrinker.best;
            *result = shrinker.result;
            return;
        }
        if (result->verdict == TIME_LIMIT) return;
    }
}
