/* A kernel is the library's inner loops, compiled for one instruction set. Its file defines
 * the lane operations and then includes the loops, from loops.h. */
#ifndef SMZ_KERNEL_H
#define SMZ_KERNEL_H

#include "kernel/limits.h"
#include "maze/bits.h"
#include "maze/toll.h"

/* For a function that is fast only where its caller's constants are known within it. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* Rows to sweep, as ints or packed. Settling a row takes a look at the next, so all but the last
 * can be settled, and the last too if it ends the maze. */
struct rows {
    const int *const *cells; /* null if packed */
    const uint8_t *packed;   /* followed by PACKED_SLACK */
    size_t count, cols;
    bool ends_maze;
};

/* The tolls of one row as bit sets, for when its reachable poses lie within one word.
 * Bit b of poses[k] is the pose at column origin + b, set if its toll is at most lowest + k. */
struct layers {
    size_t origin; /* at least CORRIDOR_WIDTH from the right edge, or else 0 */
    size_t count;  /* 0 once nothing is reachable */
    toll lowest;
    uint64_t poses[MAX_LAYERS][ORIENTATIONS];
};

/* The tolls of one row, column by column. Outside [first, end) all are UNREACHED, and so is a
 * margin on each side that the wavefront overhangs. */
enum { STRIP_ROWS = 64, TOLL_MARGIN = 2 * STRIP_ROWS };
struct toll_row {
    toll *tolls[ORIENTATIONS];
    size_t first, end;
};

/* A run of evenly spelled cells, such as "0, 1, 0, ". Each cell starts a period of bytes. The
 * tables cover 16 periods. */
enum { MAX_PERIOD = 8, PATTERN_SIZE = 16 * MAX_PERIOD };
/* Spare bytes after a text, so that a whole vector of cells can be loaded from any byte. */
enum { TEXT_SLACK = 32 * MAX_PERIOD };
struct cell_pattern {
    size_t period;
    uint8_t wall_flip;            /* a free cell's byte XOR a wall's */
    uint8_t text[PATTERN_SIZE];   /* the run, with every cell free */
    uint8_t is_gap[PATTERN_SIZE]; /* 0xFF between cells, and 0 at them */
    /* gather[16 * v + i] is where cell i lies within bytes 16 * v onward, or 0x80 if elsewhere. */
    uint8_t gather[PATTERN_SIZE];
    /* 0xFF, then 0. From n bytes before the middle, it masks all but n bytes of a text. */
    uint8_t ramp[2 * TEXT_SLACK];
};

/* How a whole row is spelled: a prefix, cells that follow a pattern, and a suffix in place of the
 * last cell's gap. In JSON the prefix is ",[" and the suffix "]". A word can be loaded from any of
 * their bytes. */
struct row_layout {
    const uint8_t *prefix, *suffix;
    size_t prefix_size, suffix_size, cols;
};

static inline size_t row_size(const struct row_layout *layout, size_t period) {
    return layout->prefix_size + (layout->cols - 1) * period + 1 + layout->suffix_size;
}

/* Makes the pattern repeat `unit`, which is one cell and its gap. Refuses a unit whose meaning
 * could change with its cell or its neighbours, or that is not ASCII. */
bool smz_learn_pattern(struct cell_pattern *pattern, const uint8_t *unit, size_t period);

struct kernel {
    const char *name;

    /* Looks near the diagonal of a whole maze for a route with no rotation. */
    bool (*probe)(const struct rows *rows);

    /* Settles rows from `row` up to `end`. Returns where it stopped, which is early if the layers
     * emptied or cannot hold the next row. */
    size_t (*sweep_layers)(struct layers *layers, const struct rows *rows, size_t row, size_t end);

    /* Settles STRIP_ROWS rows from `row`. Where the maze ends first, it settles the goal alone. */
    void (*sweep_strip)(struct toll_row *tolls, const struct rows *rows, size_t row);

    /* Packs up to `limit` cells of `text` for as long as they match the pattern, and returns how
     * many. */
    size_t (*pack_cells)(const struct cell_pattern *pattern, const uint8_t *text, size_t limit,
                         uint8_t *packed);

    /* The same for up to `limit` whole rows within `size` bytes. It may write PACKED_SLACK past
     * them. */
    size_t (*pack_rows)(const struct cell_pattern *pattern, const struct row_layout *layout,
                        const uint8_t *text, size_t size, size_t limit, uint8_t *packed);
};

/* Every kernel, the best first. Each has a file, which defines smz_NAME_kernel. That returns null
 * where this CPU cannot run it. */
#define FOR_EACH_KERNEL(DO) DO(avx2) DO(neon) DO(portable)

#define DECLARE_KERNEL(name) const struct kernel *smz_##name##_kernel(void);
FOR_EACH_KERNEL(DECLARE_KERNEL)

/* The kernels that this CPU can run, best first, and null past the last. */
const struct kernel *smz_usable_kernel(size_t index);

/* The kernel in use, or null if SNAKEMAZE_KERNEL names none that this CPU can run. */
const struct kernel *smz_kernel(void);

#endif
