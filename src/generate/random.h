/* SplitMix64. Seeds are a promise to users, so nothing in this folder may change what it draws, or
 * in what order. C leaves the order within an expression open: draw once in each statement. */
#ifndef SMZ_RANDOM_H
#define SMZ_RANDOM_H

#include <snakemaze.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* From `low` to `high`, both included. */
static inline size_t random_between(struct random *random, size_t low, size_t high) {
    return low + (size_t)(random_next(random) % ((uint64_t)(high - low) + 1));
}

/* True `times` in every `out_of`. */
static inline bool random_chance(struct random *random, size_t times, size_t out_of) {
    return random_next(random) % out_of < times;
}

#endif
