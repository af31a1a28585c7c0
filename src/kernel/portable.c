/* Lane operations in plain C, as loops that compilers turn into whatever vectors the target has.
 * loops.h says what each must do. */
#include "kernel/kernel.h"

enum { LANES = 16 };

#ifdef __clang__
/* Clang leaves the loops below in scalar registers, where they are ten times slower. */
typedef uint8_t lanes __attribute__((vector_size(LANES)));

static inline lanes lanes_min(lanes a, lanes b) {
    return b ^ ((a ^ b) & (lanes)(a < b));
}

#define lanes_or(a, b) ((a) | (b))
#define lanes_add(a, b) (lanes_min(a, ~(b)) + (b))
#define lanes_lack(a, bit) ((lanes)(((a) & (bit)) == 0))
#else
typedef struct {
    uint8_t at[LANES];
} lanes;

static inline lanes lanes_min(lanes a, lanes b) {
    for (size_t i = 0; i < LANES; i++) a.at[i] = a.at[i] < b.at[i] ? a.at[i] : b.at[i];
    return a;
}

static inline lanes lanes_or(lanes a, lanes b) {
    for (size_t i = 0; i < LANES; i++) a.at[i] |= b.at[i];
    return a;
}

static inline lanes lanes_add(lanes a, lanes b) {
    for (size_t i = 0; i < LANES; i++) {
        uint8_t room = (uint8_t)~b.at[i];
        a.at[i] = (uint8_t)((a.at[i] < room ? a.at[i] : room) + b.at[i]);
    }
    return a;
}

static inline lanes lanes_lack(lanes a, lanes bit) {
    for (size_t i = 0; i < LANES; i++) a.at[i] = (a.at[i] & bit.at[i]) ? 0 : 255;
    return a;
}
#endif

static inline lanes lanes_load(const uint8_t *from) {
    lanes a;
    memcpy(&a, from, LANES);
    return a;
}

static inline void lanes_store(uint8_t *to, lanes a) {
    memcpy(to, &a, LANES);
}

#define lanes_store_first lanes_store

static inline lanes lanes_splat(uint8_t byte) {
    lanes a;
    memset(&a, byte, LANES);
    return a;
}

static inline lanes lanes_shift_in(lanes a, const uint8_t *next) {
    uint8_t joined[2 * LANES];
    memcpy(joined, &a, LANES);
    memcpy(joined + LANES, next, LANES);
    return lanes_load(joined + 1);
}

/* Rotates the seven bits of each byte's index by one. */
static inline void interleave(const uint8_t *restrict from, uint8_t *restrict to) {
    for (size_t i = 0; i < 64; i++) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[i + 64];
    }
}

static inline void lanes_transpose(const uint64_t *words, size_t vector, lanes *out) {
    uint8_t a[8 * LANES], b[8 * LANES];
    for (size_t i = 0; i < LANES; i++)
        store_word(a + 8 * i, words[i * (STRIP_ROWS / LANES) + vector]);
    for (int round = 0; round < 2; round++) {
        interleave(a, b);
        interleave(b, a);
    }
    memcpy(out, a, sizeof a);
}

static inline uint32_t free_of_8(const int *cells) {
    uint8_t flags[8];
    for (size_t i = 0; i < 8; i++) flags[i] = cells[i] == 0;
    return pack_flags(load_word(flags));
}

static inline uint32_t free_of_32(const int *cells) {
    uint8_t flags[32];
    for (size_t i = 0; i < 32; i++) flags[i] = cells[i] == 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < 32; i += 8) bits |= (uint32_t)pack_flags(load_word(flags + i)) << i;
    return bits;
}

enum { GROUP_CELLS = 8 };

/* Plain C has no byte shuffle, so this checks the gaps by the word and picks out each cell. */
static ALWAYS_INLINE bool pack_group(const struct cell_pattern *pattern, size_t period,
                                     const uint8_t *text, const uint8_t *mask, uint8_t *packed) {
    uint64_t bad_gaps = 0, cells = 0;
    for (size_t at = 0; at < 8 * period; at += 8)
        bad_gaps |= (load_word(text + at) ^ load_word(pattern->text + at)) &
                    load_word(pattern->is_gap + at) & (mask ? load_word(mask + at) : UINT64_MAX);
    for (size_t i = 0; i < 8; i++)
        cells |=
            (uint64_t)((text[i * period] ^ pattern->text[0]) & (mask ? mask[i * period] : 0xFF))
            << 8 * i;
    uint64_t walls = cells & 0x0101010101010101; /* as in pack_singly */
    if (bad_gaps || cells != walls * pattern->wall_flip) return false;
    *packed = pack_flags(walls);
    return true;
}

#include "kernel/loops.h"

const struct kernel *smz_portable_kernel(void) {
    static const struct kernel kernel = KERNEL("portable");
    return &kernel;
}
