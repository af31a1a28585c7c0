/* The seams at which the solver changes its method or starts a new piece of work. Ordinary mazes
 * seldom cross them, so the tests build the solver a second time with each set very low. */
#ifndef SMZ_LIMITS_H
#define SMZ_LIMITS_H

#ifdef SMZ_LOW_LIMITS
#define LIMIT(real, low) (low)
#else
#define LIMIT(real, low) (real)
#endif

enum {
    /* In a narrower maze, a probe that misses costs about as much as the sweep. */
    FEWEST_PROBED_COLS = LIMIT(20, 2),
    PROBE_WIDTH = LIMIT(32, 16),

    /* The columns and the tolls that the bit layers can hold. */
    LAYER_WIDTH = LIMIT(64, 16),
    MAX_LAYERS = LIMIT(16, 4),
    /* The columns that they read while the snake is in a corridor. */
    CORRIDOR_WIDTH = LIMIT(16, 8),
    /* The rows within which the poses behind a long run must come to nothing. */
    DEAD_END_ROWS = LIMIT(32, 4),

    /* One pass over a tile takes the tolls that are less than this above the lowest. */
    LANE_SPREAD = LIMIT(191, 2),
    /* The tiles whose walls are read together. */
    BATCH_TILES = LIMIT(16, 2),
    /* The probe and the wavefront do not prefetch a maze this narrow: it is in the cache. */
    CACHED_COLS = LIMIT(256, 2),

    /* The rows from one checkpoint to the next, and the columns of a band held at one time. */
    BAND_ROWS = LIMIT(128, 3),
    PIECE_COLS = LIMIT(512, 4)
};

#endif
