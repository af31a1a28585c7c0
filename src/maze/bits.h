/* Packed rows: one bit a cell, the lowest bit first, 1 for a wall. */
#ifndef SMZ_BITS_H
#define SMZ_BITS_H

#include <snakemaze.h>
#include <string.h>

/* Spare bytes after the last row of a buffer, so that a word can be loaded from any byte. */
enum { PACKED_SLACK = 8 };

static inline size_t packed_size(size_t cols) {
    return (cols + 7) / 8;
}

static inline bool packed_get(const uint8_t *row, size_t col) {
    return row[col / 8] >> col % 8 & 1;
}

static inline void packed_set(uint8_t *row, size_t col, bool wall) {
    row[col / 8] = (uint8_t)((row[col / 8] & ~(1U << col % 8)) | (unsigned)wall << col % 8);
}

static inline bool packed_blocks_start(const uint8_t *first_row) {
    return (first_row[0] & 3) != 0;
}

/* Eight bytes, the first in the lowest bits. Compilers make this one load. */
static inline uint64_t load_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline void store_word(uint8_t *bytes, uint64_t word) {
    word = load_word((const uint8_t *)&word); /* swaps the bytes where the machine needs it */
    memcpy(bytes, &word, sizeof word);
}

/* Gathers eight bytes, each 0 or 1, into a byte: the product lines them up at the top. */
static inline uint8_t pack_flags(uint64_t flags) {
    return (uint8_t)(flags * 0x0102040810204080 >> 56);
}

/* A mask of 1 to 64 bits. */
static inline uint64_t low_bits(size_t count) {
    return UINT64_MAX >> (64 - count);
}

/* The index of the lowest set bit, which must exist. */
static inline size_t lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return (size_t)__builtin_ctzll(word);
#else
    size_t index = 0;
    while (!(word >> index & 1)) index++;
    return index;
#endif
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

#endif
