/* The sweep while the reachable poses of a row lie within one word: small mazes, corridors and
 * dense mazes. A row costs a few word operations for each score that occurs in it. */
#include "kernel/words.h"

/* Settles one row, given its free cells and those of the next. Returns every reachable pose. */
static inline uint64_t settle_layers(struct layers *layers, uint64_t free, uint64_t below) {
    uint64_t fits_h = free & free >> 1, fits_v = free & below, block = fits_v & fits_v >> 1;
    uint64_t(*poses)[ORIENTATIONS] = layers->poses;
    uint64_t h = 0, v = 0;
    size_t count = layers->count;
    for (size_t k = 0; k < count; k++) {
        /* h <= k: from above, or from v <= k - 1 by a rotation; then from the left */
        poses[k][HORIZONTAL] = h = slide_right(poses[k][HORIZONTAL] | (v & block), fits_h);
        /* v <= k: from above, or from h <= k by a rotation; then from the left */
        poses[k][VERTICAL] = v = slide_right(poses[k][VERTICAL] | (h & block), fits_v);
    }
    if (v & block & ~h) {
        /* One more layer is enough: wherever its v can rotate, its h already lies. */
        poses[count][HORIZONTAL] = h = slide_right(h | (v & block), fits_h);
        poses[count++][VERTICAL] = v = slide_right(v | (h & block), fits_v);
    } else if (count > 1 && poses[count - 2][HORIZONTAL] == h && poses[count - 2][VERTICAL] == v) {
        count--;
    }
    /* Each layer holds the one before, so only the first ones can be empty. */
    for (; count > 0 && !(poses[0][HORIZONTAL] | poses[0][VERTICAL]); layers->lowest++) {
        count--;
        for (size_t k = 0; k < count; k++) {
            poses[k][HORIZONTAL] = poses[k + 1][HORIZONTAL];
            poses[k][VERTICAL] = poses[k + 1][VERTICAL];
        }
    }
    layers->count = count;
    return h | v;
}

/* Moves the word right by a multiple of 8 columns that hold no pose. */
static inline void move_origin(struct layers *layers, size_t shift) {
    for (size_t k = 0; k < layers->count; k++) {
        layers->poses[k][HORIZONTAL] >>= shift;
        layers->poses[k][VERTICAL] >>= shift;
    }
    layers->origin += shift;
}

static size_t sweep_layers(struct layers *layers, const struct rows *source, size_t row,
                           size_t end) {
    const struct rows rows = *source;
    const uint64_t *top_layer = layers->poses[layers->count - 1];
    uint64_t reached = top_layer[HORIZONTAL] | top_layer[VERTICAL];
    for (;;) {
        size_t origin = layers->origin, width = min_size(rows.cols - origin, LAYER_WIDTH);
        uint64_t open_end = (uint64_t)(origin + width < rows.cols) << (LAYER_WIDTH - 1);
        uint64_t free = free_cells(&rows, row, origin, width);
        /* Until the snake might slide out of the word. */
        while (!(slide_right(reached, free) & open_end)) {
            if (layers->count == MAX_LAYERS) return row;
            uint64_t below = row + 1 < rows.count ? free_cells(&rows, row + 1, origin, width) : 0;
            reached = settle_layers(layers, free, below);
            free = below;
            if (++row == end || !reached) return row;
        }
        size_t shift = lowest_bit(reached) / 8 * 8;
        if (shift == 0) return row;
        move_origin(layers, shift);
        reached >>= shift;
    }
}
