/* The sweep while the reachable poses of a row lie within one word: small mazes, corridors and
 * dense mazes. A row costs a few word operations for each toll that occurs in it. */
#include "kernel/words.h"

/* Settles one row, given its free cells and those of the next. Returns every reachable pose. */
static ALWAYS_INLINE uint64_t settle_layers(struct layers *layers, uint64_t free, uint64_t below) {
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

/* Every reachable pose, of either orientation. There must be a layer. */
static inline uint64_t reached_by(const struct layers *layers) {
    const uint64_t *top_layer = layers->poses[layers->count - 1];
    return top_layer[HORIZONTAL] | top_layer[VERTICAL];
}

/* How far the word may move right, so that it still holds a corridor's width of the maze. */
static inline size_t room_to_move(const struct layers *layers, size_t cols) {
    return cols - min_size(cols, layers->origin + CORRIDOR_WIDTH);
}

/* Moves the word right, and drops any poses that it leaves behind. */
static inline void move_origin(struct layers *layers, size_t shift) {
    for (size_t k = 0; shift && k < layers->count; k++) {
        layers->poses[k][HORIZONTAL] >>= shift;
        layers->poses[k][VERTICAL] >>= shift;
    }
    layers->origin += shift;
}

/* What part of each row is read. Ints are costly, so in a corridor it is only a few of them. */
enum window { PACKED_WORD, INT_WORD, INT_CORRIDOR };

/* Settles rows until the snake might slide out of the window, the layers are full, or a narrower
 * window would do. Returns the next row to settle. */
static ALWAYS_INLINE size_t settle_rows(struct layers *restrict layers, const struct rows rows,
                                        size_t row, size_t end, enum window window) {
    size_t origin = layers->origin;
    size_t width =
        window == INT_CORRIDOR ? CORRIDOR_WIDTH : min_size(rows.cols - origin, LAYER_WIDTH);
    /* The window's last column, unless the maze ends there. */
    uint64_t open_end = (uint64_t)(origin + width < rows.cols) << (width - 1);
    uint64_t reached = reached_by(layers), free = free_cells(&rows, row, origin, width);
    while (!(slide_right(reached, free) & open_end) && layers->count < MAX_LAYERS) {
        uint64_t below = ++row < rows.count ? free_cells(&rows, row, origin, width) : 0;
        reached = settle_layers(layers, free, below);
        if (row == end || !reached) break;
        /* For a single column, the corridor's window will do. */
        if (window == INT_WORD && width > CORRIDOR_WIDTH && !(reached & (reached - 1))) break;
        for (; window == INT_CORRIDOR; row++) {
            prefetch_below(&rows, row, origin, CORRIDOR_WIDTH);
            /* Between rows like the last two, the layers stay as they are. */
            if (below != free || row + 1 == end ||
                free_cells(&rows, row + 1, origin, width) != free)
                break;
        }
        free = below;
    }
    return row;
}

/* Whether the poses span at most a quarter of a corridor's window, which leaves room to slide. */
static inline bool is_in_corridor(const struct layers *layers) {
    uint64_t reached = reached_by(layers);
    return (reached >> lowest_bit(reached)) < (1U << (CORRIDOR_WIDTH / 4));
}

/* Settles rows for as long as the word can follow the snake. */
static size_t follow_snake(struct layers *restrict layers, const struct rows *source, size_t row,
                           size_t end) {
    const struct rows rows = *source;
    for (size_t before = SIZE_MAX; row != before && row < end && layers->count > 0;) {
        before = row;
        move_origin(layers,
                    min_size(lowest_bit(reached_by(layers)), room_to_move(layers, rows.cols)));
        if (rows.cells && rows.cols >= CORRIDOR_WIDTH && is_in_corridor(layers))
            row = settle_rows(layers, rows, row, end, INT_CORRIDOR);
        if (row != before) continue;
        row = rows.cells ? settle_rows(layers, rows, row, end, INT_WORD)
                         : settle_rows(layers, rows, row, end, PACKED_WORD);
    }
    return row;
}

/* In this row the snake can slide past the right end of the word. Settles the part of the row that
 * the word holds, and splits its poses:
 *
 *     |<------- behind ------->|<-- the word, moved right -->|
 *     origin                   origin + shift
 *
 * `layers` keeps the right part, and this row must be settled again from there. The left part is
 * swept alone for up to DEAD_END_ROWS, and may be dropped if it dies out, because a toll is the
 * minimum over its sources. Returns the row by which it has died out, or 0 if it has not. */
static size_t leave_behind(struct layers *layers, const struct rows *rows, size_t row, size_t end) {
    /* The row is settled twice, and each time may add a layer. */
    if (layers->count >= MAX_LAYERS - 1 || !is_in_corridor(layers)) return 0;
    size_t origin = layers->origin,
           shift = min_size(LAYER_WIDTH - 2, room_to_move(layers, rows->cols));
    uint64_t below = row + 1 < rows->count ? free_cells(rows, row + 1, origin, LAYER_WIDTH) : 0;
    uint64_t reached = settle_layers(layers, free_cells(rows, row, origin, LAYER_WIDTH), below);
    struct layers behind = *layers;
    for (size_t k = 0; k < behind.count; k++)
        for (size_t o = 0; o < ORIENTATIONS; o++) behind.poses[k][o] &= low_bits(shift);
    /* What stays in the word serves as the row above, when this row is settled further right. */
    move_origin(layers, shift);
    if (!(reached >> shift)) layers->count = 0;
    size_t last = follow_snake(&behind, rows, row + 1, min_size(end, row + 1 + DEAD_END_ROWS));
    /* Of the maze's last row only the goal counts. */
    bool misses_goal =
        rows->ends_maze && last == rows->count && behind.origin + LAYER_WIDTH < rows->cols;
    return behind.count == 0 || misses_goal ? last : 0;
}

/* Settles a row whose run of slides is longer than the word, and the rows below until all the poses
 * left behind have died out. Returns the next row to settle; or `row`, with nothing changed. */
static size_t pass_long_run(struct layers *layers, const struct rows *rows, size_t row,
                            size_t end) {
    struct layers ahead = *layers;
    size_t dead_by = row + 1;
    for (size_t at = row; at < dead_by && ahead.count > 0;
         at = follow_snake(&ahead, rows, at, dead_by)) {
        size_t last = leave_behind(&ahead, rows, at, end);
        if (last == 0) return row;
        dead_by = max_size(dead_by, last);
    }
    *layers = ahead;
    return dead_by;
}

static size_t sweep_layers(struct layers *layers, const struct rows *rows, size_t row, size_t end) {
    for (;;) {
        size_t stop = follow_snake(layers, rows, row, end);
        if (stop == end || layers->count == 0) return stop;
        row = pass_long_run(layers, rows, stop, end);
        if (row == stop) return row;
    }
}
