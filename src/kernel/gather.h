/* pack_group, for a kernel that can shuffle bytes. Besides what loops.h lists, it needs:
 *
 *   lanes_and, lanes_xor, lanes_equal
 *   lanes_load_parts(at, stride)  part p of the vector is the 16 bytes at `at + p * stride`
 *   lanes_gather(a, indices)      within each part; index 0x80 gives 0
 *   lanes_any(a)                  whether any lane is nonzero
 *   lanes_store_bits(to, mask)    a bit for each lane */
#include "kernel/kernel.h"

enum { GROUP_CELLS = LANES };

static ALWAYS_INLINE bool pack_group(const struct cell_pattern *pattern, size_t period,
                                     const uint8_t *text, const uint8_t *mask, uint8_t *packed) {
    const lanes flip = lanes_splat(pattern->wall_flip);
    lanes cells = lanes_splat(0), bad_gaps = lanes_splat(0);
    for (size_t at = 0; at < 16 * period; at += 16) {
        /* This is 0 at a gap or a free cell, `flip` at a wall, and anything else at a mismatch. */
        lanes change = lanes_xor(lanes_load_parts(text + at, 16 * period),
                                 lanes_load_parts(pattern->text + at, 0));
        if (mask) change = lanes_and(change, lanes_load_parts(mask + at, 16 * period));
        bad_gaps = lanes_or(bad_gaps, lanes_and(change, lanes_load_parts(pattern->is_gap + at, 0)));
        cells = lanes_or(cells, lanes_gather(change, lanes_load_parts(pattern->gather + at, 0)));
    }
    lanes walls = lanes_equal(cells, flip);
    /* Every gap must be unchanged, and every cell 0 or `flip`. */
    if (lanes_any(lanes_or(bad_gaps, lanes_xor(cells, lanes_and(walls, flip))))) return false;
    lanes_store_bits(packed, walls);
    return true;
}
