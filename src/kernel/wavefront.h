/* The sweep at any width: a strip of 64 rows, tile by tile, skipping what nothing reaches. */
#include "kernel/tile.h"

/* A lane holds a toll less a base, and a step adds one at most. */
_Static_assert(LANE_SPREAD + TILE_STEPS <= LANE_UNREACHED, "no lane may saturate inside a tile");

/* Each side of a tile has TILE_STEPS tolls for each orientation. */
_Static_assert((int)TILE_STEPS == (int)STRIP_ROWS, "a front and a rim are handled alike");

static inline toll lowest_of(const toll *horizontal, const toll *vertical) {
    toll lowest = UNREACHED;
    for (size_t i = 0; i < TILE_STEPS; i++)
        lowest = min_toll(lowest, min_toll(horizontal[i], vertical[i]));
    return lowest;
}

/* Moves the tolls that suit `base` into lanes. Returns whether any others remain. */
static inline bool take_tolls(toll *restrict tolls, toll base, uint8_t *restrict to) {
    toll remaining = UNREACHED;
    for (size_t i = 0; i < TILE_STEPS; i++) {
        toll above_base = tolls[i] - base;
        toll taken = above_base < LANE_SPREAD ? UNREACHED : 0;
        to[i] = (uint8_t)(above_base | ~taken);
        remaining &= tolls[i] |= taken;
    }
    return remaining != UNREACHED;
}

/* Lowers the tolls to those in the lanes. Returns whether there were any. */
static inline bool merge_tolls(const uint8_t *restrict from, toll base, toll *restrict tolls) {
    uint64_t common = UINT64_MAX;
    for (size_t i = 0; i < TILE_STEPS; i += 8) common &= load_word(from + i);
    if (common == UINT64_MAX) return false;
    for (size_t i = 0; i < TILE_STEPS; i++) {
        toll lane = from[i];
        tolls[i] = min_toll(tolls[i], (base + lane) | (lane == LANE_UNREACHED ? UNREACHED : 0));
    }
    return true;
}

typedef toll side_tolls[ORIENTATIONS][TILE_STEPS];

/* Sweeps a tile in byte lanes, whatever the size of its tolls. Those far above the lowest, which
 * are rare, get passes of their own: each result is the minimum over its sources. Leaves `front`
 * empty, and replaces the top rim in the row by the bottom rim.
 * Returns whether anything reaches the next front. */
static inline bool settle_tile(const struct fits *fits, size_t origin, size_t steps,
                               struct toll_row *row, side_tolls front, side_tolls next_front,
                               struct upcoming upcoming) {
    /* The two rims share a column of the row, so the top one moves out before any pass writes. */
    side_tolls rim;
    for (size_t o = 0; o < ORIENTATIONS; o++) {
        memcpy(rim[o], row->tolls[o] + origin - 1, sizeof rim[o]);
        memset(row->tolls[o] + origin - 1, 0xFF, sizeof rim[o]);
    }
    bool goes_on = false;
    for (bool remaining = true; remaining;) {
        toll on_front = lowest_of(front[HORIZONTAL], front[VERTICAL]);
        toll on_rim = lowest_of(rim[HORIZONTAL], rim[VERTICAL]);
        toll base = min_toll(on_front, on_rim);
        struct borders in, out;
        remaining = false;
        for (size_t o = 0; o < ORIENTATIONS; o++) {
            memset(in.front[o], LANE_UNREACHED, STRIP_ROWS);
            memset(in.rim[o], LANE_UNREACHED, TILE_STEPS);
            if (on_front != UNREACHED) remaining |= take_tolls(front[o], base, in.front[o]);
            if (on_rim != UNREACHED) remaining |= take_tolls(rim[o], base, in.rim[o]);
        }
        sweep_tile(fits, steps, &in, &out, upcoming);
        for (size_t o = 0; o < ORIENTATIONS; o++) {
            if (steps < TILE_STEPS) memset(&out.rim[o][steps], LANE_UNREACHED, TILE_STEPS);
            goes_on |= merge_tolls(out.front[o], base, next_front[o]);
            merge_tolls(out.rim[o], base, row->tolls[o] + origin - STRIP_ROWS);
        }
    }
    return goes_on;
}

static inline bool is_reached(const struct toll_row *row, size_t col, size_t count) {
    toll common = UNREACHED;
    for (size_t i = col; i < col + count; i++)
        common &= row->tolls[HORIZONTAL][i] & row->tolls[VERTICAL][i];
    return common != UNREACHED;
}

/* One strip's state from tile to tile. */
struct wave {
    struct fits fits;
    side_tolls fronts[2];
    size_t tiles_done;                 /* its parity says which front is current */
    tile_cells cells[BATCH_TILES + 1]; /* a batch, then the last tile of the one before */
};

/* Runs from `origin` until the wave dies or makes step `end`. Returns the next tile's origin. */
static inline size_t run_wave(struct wave *wave, struct toll_row *row, const struct rows *rows,
                              size_t top, size_t origin, size_t end) {
    static const tile_cells walls = {0};
    const uint64_t *left = walls;
    size_t ready = 0, used = 0;
    for (size_t k = 0; k < VECTORS; k++) wave->fits.next_vertical[k][GROUPS - 1] = lanes_splat(0);
    for (bool alive = true; alive && origin < end; origin += TILE_STEPS) {
        if (used == ready && origin < rows->cols) {
            if (used > 0) left = memcpy(wave->cells[BATCH_TILES], left, sizeof(tile_cells));
            /* As far as the row above is reached; beyond it the wave may die at any tile. */
            size_t likely = min_size(max_size(row->end, origin + 2 * TILE_STEPS), rows->cols);
            ready = min_size((likely - origin + TILE_STEPS - 1) / TILE_STEPS, BATCH_TILES);
            read_tiles(rows, top, origin, ready, wave->cells);
            used = 0;
        }
        const uint64_t *cells = used < ready ? wave->cells[used++] : walls;
        find_fits(&wave->fits, left, cells);
        left = cells;
        size_t from = wave->tiles_done++ % 2;
        alive = settle_tile(&wave->fits, origin, min_size(end - origin, TILE_STEPS), row,
                            wave->fronts[from], wave->fronts[1 - from],
                            find_upcoming(rows, top, origin));
        /* The next top rim starts in this tile's last column. A new wave would not have read the
         * walls there, so this one goes on if the snake can come down in it. */
        alive |= is_reached(row, origin + TILE_STEPS - 1, 1);
    }
    return origin;
}

static void sweep_strip(struct toll_row *row, const struct rows *rows, size_t top) {
    size_t height = min_size(rows->count - top, STRIP_ROWS);
    bool holds_goal = rows->ends_maze && top + height == rows->count;
    /* The last step brings the bottom row to its last column, or to the goal. */
    size_t end = rows->cols + height - holds_goal;
    struct wave wave;
    memset(wave.fronts, 0xFF, sizeof wave.fronts);
    wave.tiles_done = 0;
    size_t first = SIZE_MAX, last = 0;
    for (size_t origin = row->first / 8 * 8; origin < row->end;) {
        if (is_reached(row, origin, 8)) {
            first = min_size(first, origin);
            origin = run_wave(&wave, row, rows, top, origin, end);
            last = min_size(origin - TILE_STEPS, rows->cols);
        } else {
            origin += 8;
        }
    }
    row->first = min_size(first, last);
    row->end = last;
    if (holds_goal)
        row->tolls[HORIZONTAL][rows->cols - 2] =
            wave.fronts[wave.tiles_done % 2][HORIZONTAL][slot_of(STRIP_ROWS - height)];
}
