/* Every kind is a planted corridor in a texture. A guard keeps its rotations exact where that
 * matters. A decoy adds a cheaper corridor for the guard to block, and an unsolvable maze has a gap
 * in its corridor, past which the guard lets nothing in. */
#include "generate/corridor.h"
#include "generate/guard.h"
#include "generate/texture.h"
#include "maze/maze.h"

#include <stdlib.h>

/* The guard works on three rows, and the corridor is painted one further. */
enum { RING_ROWS = 4 };

struct snakemaze_generator {
    size_t rows, cols;
    size_t painted, emitted;
    size_t gap_row;   /* 0 for none */
    size_t goal_wall; /* 0 for none, or which goal cell, from the right */
    struct corridor corridor, decoy;
    struct texture texture;
    toll (*tolls)[ORIENTATIONS]; /* the guard's, or null */
    uint8_t ring[];
};

static uint8_t *ring_row(snakemaze_generator *generator, size_t row) {
    return generator->ring + row % RING_ROWS * (generator->cols + 1);
}

static size_t choose_rotations(snakemaze_kind kind, struct random *random, size_t most) {
    size_t pairs = random_between(random, min_size(most / 2, 1), most / 2);
    if (kind == SNAKEMAZE_CORRIDOR || kind == SNAKEMAZE_DECOY) return 2 * pairs;
    return 2 * random_between(random, 0, pairs);
}

/* Returns false if memory ran out. */
static bool plan(snakemaze_generator *generator, snakemaze_kind kind, uint64_t seed,
                 int64_t wanted) {
    size_t rows = generator->rows, cols = generator->cols;
    struct random random = {seed};
    random.state = random_next(&random) + (uint64_t)kind;
    bool exact = wanted != SNAKEMAZE_ANY_ROTATIONS;
    size_t most = (size_t)snakemaze_max_rotations(rows, cols);
    size_t rotations = exact ? (size_t)wanted : choose_rotations(kind, &random, most);
    generator->texture = smz_choose_texture(kind, &random);
    if (!smz_plan_corridor(&generator->corridor, &random, rows, cols, rotations)) return false;
    if (kind == SNAKEMAZE_DECOY) {
        size_t fewer = 2 * random_between(&random, 0, rotations / 6);
        if (!smz_plan_corridor(&generator->decoy, &random, rows, cols, fewer)) return false;
    }
    if (kind == SNAKEMAZE_UNSOLVABLE) {
        if (rows == 2 || random_chance(&random, 1, 8))
            generator->goal_wall = random_between(&random, 1, 2);
        else
            generator->gap_row = random_between(&random, rows / 2, rows - 2);
    }
    if (kind == SNAKEMAZE_DECOY || generator->gap_row || (exact && kind != SNAKEMAZE_CORRIDOR)) {
        generator->tolls = malloc(cols * sizeof *generator->tolls);
        if (!generator->tolls) return false;
        memset(generator->tolls, 0xFF, cols * sizeof *generator->tolls);
        /* The snake enters the start from a planted row above the maze. */
        generator->tolls[0][HORIZONTAL] = 0;
        memset(ring_row(generator, RING_ROWS - 1), CELL_PLANTED, 2);
    }
    return true;
}

snakemaze_status snakemaze_generator_new(snakemaze_kind kind, size_t rows, size_t cols,
                                         uint64_t seed, int64_t rotations,
                                         snakemaze_generator **generator) {
    if (!generator || (unsigned)kind > SNAKEMAZE_UNSOLVABLE) return SNAKEMAZE_BAD_ARGUMENT;
    int64_t most = snakemaze_max_rotations(rows, cols);
    if (most < 0) return SNAKEMAZE_BAD_SIZE;
    if (rotations != SNAKEMAZE_ANY_ROTATIONS &&
        (rotations < 0 || rotations % 2 || rotations > most || kind == SNAKEMAZE_UNSOLVABLE))
        return SNAKEMAZE_IMPOSSIBLE;
    snakemaze_generator *made = calloc(1, sizeof *made + RING_ROWS * (cols + 1));
    if (!made) return SNAKEMAZE_NO_MEMORY;
    made->rows = rows;
    made->cols = cols;
    if (!plan(made, kind, seed, rotations)) {
        snakemaze_generator_free(made);
        return SNAKEMAZE_NO_MEMORY;
    }
    *generator = made;
    return SNAKEMAZE_OK;
}

/* Paints the next row, and guards the one above it. */
static void paint_row(snakemaze_generator *generator) {
    size_t row = generator->painted++, cols = generator->cols;
    uint8_t *cells = ring_row(generator, row), *next = ring_row(generator, row + 1);
    memset(next, 0, cols);
    if (row < generator->rows) {
        smz_paint_corridor(&generator->corridor, row, cells, next, CELL_PLANTED);
        smz_paint_corridor(&generator->decoy, row, cells, next, CELL_DECOY);
        smz_paint_texture(&generator->texture, row, cells, cols);
    } else {
        memset(cells, CELL_WALL, cols);
    }
    cells[cols] = CELL_WALL;
    if (row > 0 && row == generator->gap_row)
        for (size_t col = 0; col < cols; col++) cells[col] &= CELL_WALL;
    if (row + 1 == generator->rows && generator->goal_wall)
        cells[cols - generator->goal_wall] = CELL_WALL;
    if (row > 0 && generator->tolls) {
        uint8_t *const rows[] = {ring_row(generator, row - 2), ring_row(generator, row - 1), cells};
        smz_guard_row(rows, cols, generator->tolls);
    }
}

snakemaze_status snakemaze_generator_next(snakemaze_generator *generator, uint8_t *packed_row) {
    if (!generator || !packed_row) return SNAKEMAZE_BAD_ARGUMENT;
    if (generator->emitted == generator->rows) return SNAKEMAZE_END;
    /* A row is final once the row below it has been guarded. */
    while (generator->painted <= min_size(generator->emitted + 2, generator->rows))
        paint_row(generator);
    const uint8_t *cells = ring_row(generator, generator->emitted++);
    memset(packed_row, 0, packed_size(generator->cols));
    for (size_t col = 0; col < generator->cols; col++)
        packed_row[col / 8] |= (uint8_t)((cells[col] & CELL_WALL) << col % 8);
    return SNAKEMAZE_OK;
}

void snakemaze_generator_free(snakemaze_generator *generator) {
    if (!generator) return;
    free(generator->corridor.steps);
    free(generator->decoy.steps);
    free(generator->tolls);
    free(generator);
}

snakemaze_status snakemaze_generate(snakemaze_kind kind, size_t rows, size_t cols, uint64_t seed,
                                    int64_t rotations, snakemaze_maze **maze) {
    snakemaze_generator *generator = NULL;
    snakemaze_status status =
        snakemaze_generator_new(kind, rows, cols, seed, rotations, &generator);
    if (status == SNAKEMAZE_OK) status = snakemaze_maze_new(rows, cols, maze);
    for (size_t row = 0; status == SNAKEMAZE_OK && row < rows; row++)
        status = snakemaze_generator_next(generator, maze_row(*maze, row));
    snakemaze_generator_free(generator);
    return status;
}
