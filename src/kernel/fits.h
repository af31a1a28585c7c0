/* From the walls of a strip to where the snake fits, laid out for the wavefront.
 * At step t of the tile at `origin`, the row i below the top of the strip has its tail at column
 * origin + t - i - 1. That is one column behind the walls that the tile reads, so that the head's
 * cell never lies in the next tile. tile.h has a diagram. */
#include "kernel/words.h"

enum { TILE_STEPS = 64, GROUPS = TILE_STEPS / 8, VECTORS = STRIP_ROWS / LANES };

/* The free cells of one tile's columns: the row below the strip, then its rows from the bottom. */
typedef uint64_t tile_cells[1 + STRIP_ROWS];

/* Reads several tiles at once, because memory is much faster along a row than down a column. */
static ALWAYS_INLINE void read_along(const struct rows rows, size_t top, size_t height,
                                     size_t origin, size_t count, tile_cells *restrict tiles) {
    size_t width = min_size(rows.cols - origin, count * 64), whole = width / 64;
    for (size_t i = 0; i < height; i++) {
        for (size_t t = 0; t < whole; t++)
            tiles[t][STRIP_ROWS - i] = free_cells_aligned(&rows, top + i, origin + 64 * t, 64);
        if (whole < count)
            tiles[whole][STRIP_ROWS - i] =
                free_cells_aligned(&rows, top + i, origin + 64 * whole, width % 64);
    }
}

static void read_tiles(const struct rows *rows, size_t top, size_t origin, size_t count,
                       tile_cells *tiles) {
    size_t height = min_size(rows->count - top, STRIP_ROWS + 1);
    /* A loop for ints and one for packed rows, so that neither asks which it has. */
    if (rows->cells)
        read_along(*rows, top, height, origin, count, tiles);
    else
        read_along((struct rows){NULL, rows->packed, .cols = rows->cols}, top, height, origin,
                   count, tiles);
    for (size_t t = 0; t < count; t++)
        for (size_t i = 0; i + height <= STRIP_ROWS; i++) tiles[t][i] = 0;
}

/* A tile of ints in the next strip. Fetching them during the arithmetic hides some of the wait. */
struct upcoming {
    const int *const *rows; /* null for nothing */
    size_t origin;
};

static inline struct upcoming find_upcoming(const struct rows *rows, size_t top, size_t origin) {
    bool is_whole = top + 2 * (size_t)STRIP_ROWS < rows->count && origin + 64 <= rows->cols;
    bool pays = rows->cells && rows->cols > CACHED_COLS && is_whole;
    return (struct upcoming){pays ? rows->cells + top + STRIP_ROWS + 1 : NULL, origin};
}

static inline void prefetch_row(struct upcoming upcoming, size_t row) {
#ifdef __GNUC__
    for (size_t col = 0; upcoming.rows && col < 64; col += CACHE_LINE_INTS)
        __builtin_prefetch(upcoming.rows[row] + upcoming.origin + col, 0, 2);
#endif
}

/* Bit b of a lane of [vector][group] belongs to step 8 * group + b. */
struct fits {
    lanes horizontal[VECTORS][GROUPS];
    lanes next_vertical[VECTORS][GROUPS]; /* one column to the right */
    lanes first_vertical[VECTORS];        /* at step 0, in bit 7 */
};

/* `fits` holds the tile before, and `left` its cells. */
static inline void find_fits(struct fits *fits, const uint64_t *left, const uint64_t *cells) {
    uint64_t horizontal[STRIP_ROWS], vertical[STRIP_ROWS];
    for (size_t height = 0; height < STRIP_ROWS; height++) {
        uint64_t here = cells[height + 1], before = left[height + 1], delay = 63 - height;
        uint64_t free = here << delay | before >> 1 >> height;
        horizontal[height] = free & (free << 1 | (before >> height & 1));
        vertical[height] = free & (cells[height] << delay | left[height] >> 1 >> height);
    }
    for (size_t k = 0; k < VECTORS; k++) {
        fits->first_vertical[k] = fits->next_vertical[k][GROUPS - 1];
        lanes_transpose(horizontal, k, fits->horizontal[k]);
        lanes_transpose(vertical, k, fits->next_vertical[k]);
    }
}
