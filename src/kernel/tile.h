/* The wavefront's inner loop: 64 rows at once, each in a byte lane, each one column behind the row
 * above. The poses of one step lie on an anti-diagonal, so none depends on another.
 *
 * A tile is 64 steps of a strip. With 4 rows and 4 steps, and its origin at column 8:
 *
 *     column      3 4 5 6 7 8 9 10
 *     row above           T T T T     T  the top rim: tolls that come in from above
 *     row 0             F 0 1 2 3     F  the front: tolls that come in from the left
 *     row 1           F 0 1 2 3       0 to 3  the step that settles the cell
 *     row 2         F 0 1 2 3         The cells of step 3 are the next tile's front.
 *     row 3       F 0 1 2 3           The last row is the bottom rim: the next strip's top.
 *
 * One array holds the row above and, as the tiles pass, the last row in its place. The two rims of
 * a tile meet in one column of it, 7 here. Several passes over a tile may share their outputs,
 * which only take minima, but no output may share memory with an input that a later pass reads.
 *
 * Rows are dealt out to the vectors in turn, from the bottom up. The row above is then in the same
 * lane of the next vector, and only the last vector needs a shift. */
#include "kernel/fits.h"

enum { LANE_UNREACHED = 255 };

/* Tolls on two sides of a tile. The rim has room to spare, for stores that overrun. */
struct borders {
    uint8_t front[ORIENTATIONS][STRIP_ROWS];   /* an anti-diagonal, by slot */
    uint8_t rim[ORIENTATIONS][2 * TILE_STEPS]; /* a row, by step */
};

/* Where the row at this height above the bottom of the strip lies in a front. */
static inline size_t slot_of(size_t height) {
    return height % VECTORS * LANES + height / VECTORS;
}

/* From the front on the left and the rim above, to the front after `steps` and the rim below. */
static inline void sweep_tile(const struct fits *fits, size_t steps, const struct borders *in,
                              struct borders *out, struct upcoming upcoming) {
    const lanes one = lanes_splat(1);
    lanes h[VECTORS + 1], v[VECTORS + 1], no_v[VECTORS];
    for (size_t k = 0; k < VECTORS; k++) {
        h[k] = lanes_load(&in->front[HORIZONTAL][k * LANES]);
        v[k] = lanes_load(&in->front[VERTICAL][k * LANES]);
        no_v[k] = lanes_lack(fits->first_vertical[k], lanes_splat(0x80));
    }
    for (size_t group = 0; 8 * group < steps; group++) {
        lanes bit = one;
        for (size_t step = 8 * group; step < min_size(steps, 8 * group + 8); step++) {
            h[VECTORS] = lanes_shift_in(h[0], &in->rim[HORIZONTAL][step]);
            v[VECTORS] = lanes_shift_in(v[0], &in->rim[VERTICAL][step]);
            for (size_t k = 0; k < VECTORS; k++) {
                lanes no_h = lanes_lack(fits->horizontal[k][group], bit);
                lanes no_next_v = lanes_lack(fits->next_vertical[k][group], bit);
                /* h = min(h left, h above), v = min(v left, v above), where the snake fits */
                lanes slid_h = lanes_or(lanes_min(h[k], h[k + 1]), no_h);
                lanes slid_v = lanes_or(lanes_min(v[k], v[k + 1]), no_v[k]);
                /* h = min(h, v + 1), v = min(v, h), where the 2x2 block is free */
                lanes no_block = lanes_or(no_v[k], no_next_v);
                h[k] = lanes_min(slid_h, lanes_add(slid_v, lanes_or(no_block, one)));
                v[k] = lanes_min(slid_v, lanes_or(slid_h, no_block));
                no_v[k] = no_next_v;
            }
            lanes_store_first(&out->rim[HORIZONTAL][step], h[0]);
            lanes_store_first(&out->rim[VERTICAL][step], v[0]);
            bit = lanes_add(bit, bit);
            prefetch_row(upcoming, step);
        }
    }
    for (size_t k = 0; k < VECTORS; k++) {
        lanes_store(&out->front[HORIZONTAL][k * LANES], h[k]);
        lanes_store(&out->front[VERTICAL][k * LANES], v[k]);
    }
}
