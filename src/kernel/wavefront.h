/* The sweep at any width: a strip of 64 rows, tile by tile, skipping what nothing reaches. */
#include "kernel/tile.h"

/* A lane holds a score less a base. A step adds at most one, so scores within this of the base
 * cannot saturate inside a tile. */
enum { LANE_SPREAD = LANE_UNREACHED - TILE_STEPS };

static inline score lowest_of(const score *scores, size_t count) {
    score lowest = UNREACHED;
    for (size_t i = 0; i < count; i++) lowest = min_score(lowest, scores[i]);
    return lowest;
}

/* Moves the scores that suit `base` into lanes. Returns whether any others remain. */
static inline bool take_scores(score *restrict scores, score base, uint8_t *restrict to) {
    score remaining = UNREACHED;
    for (size_t i = 0; i < TILE_STEPS; i++) {
        score above_base = scores[i] - base;
        score taken = above_base < LANE_SPREAD ? UNREACHED : 0;
        to[i] = (uint8_t)(above_base | ~taken);
        remaining &= scores[i] |= taken;
    }
    return remaining != UNREACHED;
}

static inline void merge_scores(const uint8_t *restrict from, score base, score *restrict scores) {
    for (size_t i = 0; i < TILE_STEPS; i++) {
        score lane = from[i];
        scores[i] = min_score(scores[i], (base + lane) | (lane == LANE_UNREACHED ? UNREACHED : 0));
    }
}

typedef score front_scores[ORIENTATIONS][STRIP_ROWS];

/* Sweeps a tile in byte lanes, whatever the size of its scores. Those far above the lowest, which
 * are rare, get passes of their own: each result is the minimum over its sources. Leaves `front`
 * empty, and updates the row in place, since the bottom of a tile lies behind its top. */
static inline void settle_tile(const struct fits *fits, size_t origin, size_t steps,
                               struct score_row *row, front_scores front, front_scores next_front) {
    for (bool remaining = true; remaining;) {
        score base = UNREACHED;
        for (size_t o = 0; o < ORIENTATIONS; o++)
            base = min_score(base, min_score(lowest_of(front[o], STRIP_ROWS),
                                             lowest_of(row->scores[o] + origin - 1, TILE_STEPS)));
        struct borders in, out;
        remaining = false;
        for (size_t o = 0; o < ORIENTATIONS; o++) {
            remaining |= take_scores(front[o], base, in.front[o]);
            remaining |= take_scores(row->scores[o] + origin - 1, base, in.rim[o]);
        }
        sweep_tile(fits, steps, &in, &out);
        for (size_t o = 0; o < ORIENTATIONS; o++) {
            if (steps < TILE_STEPS) memset(&out.rim[o][steps], LANE_UNREACHED, TILE_STEPS);
            merge_scores(out.front[o], base, next_front[o]);
            merge_scores(out.rim[o], base, row->scores[o] + origin - STRIP_ROWS);
        }
    }
}

static inline bool is_reached(const score *horizontal, const score *vertical, size_t count) {
    score common = UNREACHED;
    for (size_t i = 0; i < count; i++) common &= horizontal[i] & vertical[i];
    return common != UNREACHED;
}

static inline bool row_is_reached(const struct score_row *row, size_t col, size_t count) {
    return is_reached(row->scores[HORIZONTAL] + col, row->scores[VERTICAL] + col, count);
}

/* One strip's state from tile to tile. */
struct wave {
    struct fits fits;
    front_scores fronts[2];
    size_t tiles_done; /* its parity says which front is current */
    tile_cells cells[1 + BATCH_TILES];
};

/* Runs from `origin` until the wave dies or makes step `end`. Returns the next tile's origin. */
static inline size_t run_wave(struct wave *wave, struct score_row *row, const struct rows *rows,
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
        score(*front)[STRIP_ROWS] = wave->fronts[1 - from];
        settle_tile(&wave->fits, origin, min_size(end - origin, TILE_STEPS), row,
                    wave->fronts[from], front);
        /* A new wave could not take up the one column that the delay has left over. */
        alive = is_reached(front[HORIZONTAL], front[VERTICAL], STRIP_ROWS) ||
                row_is_reached(row, origin + TILE_STEPS - 1, 1);
    }
    return origin;
}

static void sweep_strip(struct score_row *row, const struct rows *rows, size_t top) {
    size_t height = min_size(rows->count - top, STRIP_ROWS);
    bool holds_goal = rows->ends_maze && top + height == rows->count;
    /* The last step brings the bottom row to its last column, or to the goal. */
    size_t end = rows->cols + height - holds_goal;
    struct wave wave;
    memset(wave.fronts, 0xFF, sizeof wave.fronts);
    wave.tiles_done = 0;
    size_t first = SIZE_MAX, last = 0;
    for (size_t origin = row->first / 8 * 8; origin < row->end;) {
        if (row_is_reached(row, origin, 8)) {
            first = min_size(first, origin - min_size(origin, STRIP_ROWS));
            origin = run_wave(&wave, row, rows, top, origin, end);
            last = min_size(origin - TILE_STEPS, rows->cols);
        } else {
            origin += 8;
        }
    }
    row->first = min_size(first, last);
    row->end = last;
    if (holds_goal)
        row->scores[HORIZONTAL][rows->cols - 2] =
            wave.fronts[wave.tiles_done % 2][HORIZONTAL][slot_of(STRIP_ROWS - height)];
}
