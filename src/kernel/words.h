/* A row of the maze, a word at a time. Bit b is the cell b columns right of the word's origin. */
#ifndef SMZ_WORDS_H
#define SMZ_WORDS_H

#include "kernel/kernel.h"

/* The free cells among 1 to 64 ints. Vector loads overlap, so that none overruns. */
static ALWAYS_INLINE uint64_t free_of_ints(const int *cells, size_t count) {
    uint64_t bits = 0;
    if (count < 8) {
        for (size_t at = 0; at < count; at++) bits |= (uint64_t)(cells[at] == 0) << at;
        return bits;
    }
    if (count == 32) return free_of_32(cells);
    if (count > 40)
        return free_of_32(cells) | (uint64_t)free_of_32(cells + count - 32) << (count - 32);
    bits = count > 32 ? free_of_32(cells) : free_of_8(cells);
    if (count > 16 && count < 32)
        bits |= (uint64_t)free_of_8(cells + 8) << 8 | (uint64_t)free_of_8(cells + count - 16)
                                                          << (count - 16);
    return bits | (uint64_t)free_of_8(cells + count - 8) << (count - 8);
}

/* The free cells among `count` from `origin`, a multiple of 8. They must lie within the row. */
static ALWAYS_INLINE uint64_t free_cells_aligned(const struct rows *rows, size_t row, size_t origin,
                                                 size_t count) {
    if (rows->cells) return free_of_ints(rows->cells[row] + origin, count);
    return ~load_word(rows->packed + row * packed_size(rows->cols) + origin / 8) & low_bits(count);
}

/* The same from any origin. */
static ALWAYS_INLINE uint64_t free_cells(const struct rows *rows, size_t row, size_t origin,
                                         size_t count) {
    if (rows->cells) return free_of_ints(rows->cells[row] + origin, count);
    const uint8_t *bytes = rows->packed + row * packed_size(rows->cols) + origin / 8;
    /* The ninth byte takes two shifts, because one by 64 is undefined. */
    uint64_t walls = load_word(bytes) >> origin % 8 | (uint64_t)bytes[8] << 1 << (63 - origin % 8);
    return ~walls & low_bits(count);
}

enum { CACHE_LINE_INTS = 16 };

/* Fetches the same few ints of a later row, which lies too far off for the processor to guess. */
static inline void prefetch_below(const struct rows *rows, size_t row, size_t origin,
                                  size_t count) {
#ifdef __GNUC__
    enum { ROWS_AHEAD = 8 };
    if (row + ROWS_AHEAD >= rows->count) return;
    const int *cells = rows->cells[row + ROWS_AHEAD] + origin;
    for (size_t at = 0; at < count; at += CACHE_LINE_INTS) __builtin_prefetch(cells + at);
    __builtin_prefetch(cells + count - 1);
#endif
}

/* The poses that `seeds` reach by sliding right: a carry runs to the end of each run of `fits`. */
static inline uint64_t slide_right(uint64_t seeds, uint64_t fits) {
    seeds &= fits;
    return (fits & ~(fits + seeds)) | seeds;
}

#endif
