/* All that a reader makes of some bytes, as text that two readings can be compared by. */
#ifndef TESTS_TRANSCRIPT_H
#define TESTS_TRANSCRIPT_H

#include <snakemaze.h>

struct transcript {
    char mazes[1024]; /* "ROWSxCOLS=MOVES " for each, as far as there is room */
    char error[400];  /* "LINE:COLUMN: cause\nexcerpt", or empty */
    char notes[64];   /* "LINE " for each, as far as there is room */
    uint64_t cells;   /* a hash of every cell, if the mazes were kept */
    snakemaze_status status;
};

/* Gives the reader `piece` bytes at a time. It keeps the mazes, or solves them as they pass. */
struct transcript transcribe(const void *bytes, size_t size, size_t piece, unsigned flags,
                             bool keeps);

static inline uint64_t hash_cell(uint64_t hash, bool wall) {
    return hash * 1000003 + 1 + wall;
}

#endif
