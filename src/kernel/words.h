/* A row of the maze, a word at a time. Bit b is the cell b columns right of the word's origin. */
#ifndef SMZ_WORDS_H
#define SMZ_WORDS_H

#include "kernel/kernel.h"

/* The free cells among 1 to 64 ints. The last load overlaps the others, so none overruns. */
static inline uint64_t free_of_ints(const int *cells, size_t count) {
    uint64_t bits = 0;
    if (count >= 32)
        return free_of_32(cells) | (uint64_t)free_of_32(cells + count - 32) << (count - 32);
    if (count > 16) bits = (uint64_t)free_of_8(cells + 8) << 8 | (uint64_t)free_of_8(cells + count - 16) << (count - 16);
    if (count >= 8) return bits | free_of_8(cells) | (uint64_t)free_of_8(cells + count - 8) << (count - 8);
    for (size_t at = 0; at < count; at++) bits |= (uint64_t)(cells[at] == 0) << at;
    return bits;
}

/* The free cells among `count` from `origin`, a multiple of 8. They must lie within the row. */
static inline uint64_t free_cells(const struct rows *rows, size_t row, size_t origin,
                                  size_t count) {
    if (rows->cells) return free_of_ints(rows->cells[row] + origin, count);
    return ~load_word(rows->packed + row * packed_size(rows->cols) + origin / 8) & low_bits(count);
}

/* The same from any origin. */
static inline uint64_t free_cells_at(const struct rows *rows, size_t row, size_t origin, size_t count) {
    if (rows->cells) return free_of_ints(rows->cells[row] + origin, count);
    const uint8_t *bytes = rows->packed + row * packed_size(rows->cols) + origin / 8;
    uint64_t walls = load_word(bytes) >> origin % 8 | (uint64_t)bytes[8] << 1 << (63 - origin % 8);
    return ~walls & low_bits(count);
}

/* Each row of ints lies far from the last, where the processor would not look for it. */
enum { PREFETCH_ROWS = 8 };

static inline void prefetch_corridor(const struct rows *rows, size_t row, size_t origin) {
#ifdef __GNUC__
    if (row >= rows->count) return;
    __builtin_prefetch(rows->cells[row] + origin);
    __builtin_prefetch(rows->cells[row] + origin + CORRIDOR_WIDTH - 1);
#endif
}

/* The poses that `seeds` reach by sliding right: a carry runs to the end of each run of `fits`. */
static inline uint64_t slide_right(uint64_t seeds, uint64_t fits) {
    seeds &= fits;
    return (fits & ~(fits + seeds)) | seeds;
}

#endif
