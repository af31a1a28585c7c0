/* Packs evenly spelled cells, and whole rows of them. The including file first defines:
 *
 *   pack_group(pattern, period, text, mask, packed)
 *       packs GROUP_CELLS cells if all match the pattern, and says whether they did. Where `mask`
 *       is given, the text counts only at its nonzero bytes.
 *   GROUP_CELLS
 *       a multiple of 8. */
#include "kernel/kernel.h"

_Static_assert(GROUP_CELLS *MAX_PERIOD <= TEXT_SLACK, "a group may start at a text's last byte");

/* Packs one cell at a time from cell `done`, a multiple of 8. Returns the number in all. */
static size_t pack_singly(const struct cell_pattern *pattern, const uint8_t *text, size_t done,
                          size_t limit, uint8_t *packed) {
    size_t period = pattern->period;
    uint64_t mask = low_bits(8 * period), unit = load_word(pattern->text),
             flip = pattern->wall_flip;
    for (unsigned byte = 0; done < limit; done++) {
        /* '0' ^ '1' and '.' ^ '#' are both odd, so bit 0 of the change marks a wall. */
        uint64_t change = (load_word(text + done * period) ^ unit) & mask;
        if (change != (flip & (0 - (change & 1)))) break;
        byte = (done % 8 ? byte : 0) | (unsigned)(change & 1) << done % 8;
        packed[done / 8] = (uint8_t)byte;
    }
    return done;
}

static ALWAYS_INLINE size_t pack_groups(const struct cell_pattern *pattern, size_t period,
                                        const uint8_t *text, size_t limit, uint8_t *packed) {
    size_t done = 0;
    while (done + GROUP_CELLS <= limit &&
           pack_group(pattern, period, text + done * period, NULL, packed + done / 8))
        done += GROUP_CELLS;
    return done;
}

/* Bytes that a text must have. Most often they fit in one word. */
struct wanted {
    const uint8_t *bytes;
    size_t size;
    uint64_t word, mask;
};

static inline struct wanted want(const uint8_t *bytes, size_t size) {
    return (struct wanted){bytes, size, load_word(bytes),
                           size ? low_bits(8 * min_size(size, 8)) : 0};
}

static inline bool has_wanted(const uint8_t *text, struct wanted wanted) {
    bool has_all = !((load_word(text) ^ wanted.word) & wanted.mask);
    for (size_t at = 8; at < wanted.size && has_all; at++) has_all = text[at] == wanted.bytes[at];
    return has_all;
}

static ALWAYS_INLINE size_t pack_rows_of(const struct cell_pattern *pattern, size_t period,
                                         struct row_layout layout, const uint8_t *text, size_t size,
                                         size_t limit, uint8_t *packed) {
    /* The last cell has no gap, so the group that holds it is masked. */
    size_t whole = (layout.cols - 1) / GROUP_CELLS * GROUP_CELLS;
    const uint8_t *mask = pattern->ramp + TEXT_SLACK - (layout.cols - 1 - whole) * period - 1;
    const struct wanted prefix = want(layout.prefix, layout.prefix_size),
                        suffix = want(layout.suffix, layout.suffix_size);
    size_t step = row_size(&layout, period), count = 0;
    for (; count < limit && size >= step; count++, size -= step, text += step) {
        const uint8_t *cells = text + layout.prefix_size;
        if (!has_wanted(text, prefix) || !has_wanted(text + step - suffix.size, suffix) ||
            pack_groups(pattern, period, cells, whole, packed) < whole ||
            !pack_group(pattern, period, cells + whole * period, mask, packed + whole / 8))
            break;
        packed += packed_size(layout.cols);
    }
    return count;
}

/* In both of these, a constant period keeps the tables in registers. */
static size_t pack_cells(const struct cell_pattern *restrict pattern, const uint8_t *text,
                         size_t limit, uint8_t *restrict packed) {
    size_t period = pattern->period;
    size_t done = period == 1   ? pack_groups(pattern, 1, text, limit, packed)
                  : period == 2 ? pack_groups(pattern, 2, text, limit, packed)
                  : period == 3 ? pack_groups(pattern, 3, text, limit, packed)
                                : pack_groups(pattern, period, text, limit, packed);
    return pack_singly(pattern, text, done, limit, packed);
}

static size_t pack_rows(const struct cell_pattern *restrict pattern,
                        const struct row_layout *layout, const uint8_t *text, size_t size,
                        size_t limit, uint8_t *restrict packed) {
    size_t period = pattern->period;
    return period == 1   ? pack_rows_of(pattern, 1, *layout, text, size, limit, packed)
           : period == 2 ? pack_rows_of(pattern, 2, *layout, text, size, limit, packed)
           : period == 3 ? pack_rows_of(pattern, 3, *layout, text, size, limit, packed)
                         : pack_rows_of(pattern, period, *layout, text, size, limit, packed);
}
