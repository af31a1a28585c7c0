/* Packs evenly spelled cells, a vector of them at a time. Besides what loops.h lists, it needs:
 *
 *   lanes_and, lanes_xor, lanes_equal
 *   lanes_load_parts(at, stride)  part p of the vector is the 16 bytes at `at + p * stride`
 *   lanes_gather(a, indices)      within each part; index 0x80 gives 0
 *   lanes_any(a)                  whether any lane is nonzero
 *   lanes_store_bits(to, mask)    a bit for each lane */
#include "kernel/kernel.h"

static inline size_t pack_periods(const struct pattern *pattern, size_t period, const uint8_t *text,
                                  size_t limit, uint8_t *restrict packed) {
    const lanes flip = lanes_splat(pattern->wall_flip);
    size_t done = 0;
    for (; done + LANES <= limit; done += LANES) {
        lanes cells = lanes_splat(0), strays = lanes_splat(0);
        for (size_t at = 0; at < 16 * period; at += 16) {
            lanes change = lanes_xor(lanes_load_parts(text + done * period + at, 16 * period),
                                     lanes_load_parts(pattern->text + at, 0));
            strays = lanes_or(strays, lanes_and(change, lanes_load_parts(pattern->is_gap + at, 0)));
            cells =
                lanes_or(cells, lanes_gather(change, lanes_load_parts(pattern->gather + at, 0)));
        }
        lanes walls = lanes_equal(cells, flip);
        if (lanes_any(lanes_or(strays, lanes_xor(cells, lanes_and(walls, flip))))) break;
        lanes_store_bits(packed + done / 8, walls);
    }
    return smz_pack_singly(pattern, text, done, limit, packed);
}

static size_t pack_text(const struct pattern *pattern, const uint8_t *text, size_t limit,
                        uint8_t *packed) {
    /* A constant period keeps the tables in registers. */
    switch (pattern->period) {
    case 1: return pack_periods(pattern, 1, text, limit, packed);
    case 2: return pack_periods(pattern, 2, text, limit, packed);
    case 3: return pack_periods(pattern, 3, text, limit, packed);
    default: return pack_periods(pattern, pattern->period, text, limit, packed);
    }
}
