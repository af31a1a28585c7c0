/* No route beats one with no rotation, so finding any such route settles the maze. Open mazes
 * have many, and a narrow band along the diagonal finds one without reading the rest. */
#include "kernel/words.h"

static ALWAYS_INLINE bool probe_band(const struct rows rows, bool prefetches) {
    size_t last_origin = (rows.cols - min_size(rows.cols, PROBE_WIDTH) + 7) / 8 * 8;
    /* The band moves right by this many 2^-32 of a column for each row. */
    uint64_t slope = ((uint64_t)rows.cols << 32) / rows.count;
    size_t origin = 0;
    uint64_t poses = 1;
    for (size_t row = 0; row < rows.count && poses; row++) {
        size_t diagonal = (size_t)((row + 1) * slope >> 32);
        while (origin < last_origin && origin + PROBE_WIDTH / 2 + 4 < diagonal) {
            origin += 8;
            poses >>= 8;
        }
        if (prefetches && origin + 8 < last_origin)
            prefetch_below(&rows, row, origin + 8, PROBE_WIDTH);
        uint64_t free = origin < last_origin
                            ? free_cells_aligned(&rows, row, origin, PROBE_WIDTH)
                            : free_cells_aligned(&rows, row, origin, rows.cols - origin);
        poses = slide_right(poses, free & free >> 1);
    }
    return origin == last_origin && poses >> (rows.cols - 2 - origin) & 1;
}

static bool probe(const struct rows *rows) {
    return rows->cells && rows->cols > CACHED_COLS ? probe_band(*rows, true)
                                                   : probe_band(*rows, false);
}
