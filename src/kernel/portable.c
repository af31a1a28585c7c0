/* Lane operations in plain C, as loops that compilers turn into whatever vectors the target has.
 * loops.h says what each must do. */
#include "kernel/kernel.h"

enum { LANES = 16 };
typedef struct {
    uint8_t at[LANES];
} lanes;

static inline lanes lanes_load(const uint8_t *from) {
    lanes a;
    memcpy(a.at, from, LANES);
    return a;
}

static inline void lanes_store(uint8_t *to, lanes a) {
    memcpy(to, a.at, LANES);
}

#define lanes_store_first lanes_store

static inline lanes lanes_splat(uint8_t byte) {
    lanes a;
    memset(a.at, byte, LANES);
    return a;
}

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

static inline lanes lanes_shift_in(lanes a, const uint8_t *next) {
    lanes shifted;
    for (size_t i = 0; i + 1 < LANES; i++) shifted.at[i] = a.at[i + 1];
    shifted.at[LANES - 1] = next[0];
    return shifted;
}

static inline void lanes_transpose(const uint64_t *words, size_t vector, lanes *out) {
    for (size_t i = 0; i < LANES; i++)
        for (size_t b = 0; b < 8; b++)
            out[b].at[i] = (uint8_t)(words[i * (STRIP_ROWS / LANES) + vector] >> 8 * b);
}

/* Gathers eight bytes, each 0 or 1, into a byte: the product lines them up at the top. */
static inline uint8_t bits_of(const uint8_t *flags) {
    return (uint8_t)(load_word(flags) * 0x0102040810204080 >> 56);
}

static inline uint32_t free_of_8(const int *cells) {
    uint8_t flags[8];
    for (size_t i = 0; i < 8; i++) flags[i] = cells[i] == 0;
    return bits_of(flags);
}

static inline uint32_t free_of_32(const int *cells) {
    uint8_t flags[32];
    for (size_t i = 0; i < 32; i++) flags[i] = cells[i] == 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < 32; i += 8) bits |= (uint32_t)bits_of(flags + i) << i;
    return bits;
}

#include "kernel/loops.h"

/* Plain C has no byte shuffle, so this checks the gaps by the word and picks out each cell. */
static size_t pack_text(const struct pattern *pattern, const uint8_t *text, size_t limit,
                        uint8_t *packed) {
    size_t period = pattern->period, done = 0;
    for (; done + 8 <= limit; done += 8, text += 8 * period) {
        uint64_t strays = 0, cells = 0;
        for (size_t at = 0; at < 8 * period; at += 8)
            strays |= (load_word(text + at) ^ load_word(pattern->text + at)) &
                      load_word(pattern->is_gap + at);
        for (size_t i = 0; i < 8; i++) cells |= (uint64_t)text[i * period] << 8 * i;
        cells ^= pattern->text[0] * 0x0101010101010101U;
        uint64_t walls = cells & 0x0101010101010101; /* both flips are odd */
        if (strays || cells != walls * pattern->wall_flip) break;
        packed[done / 8] = (uint8_t)(walls * 0x0102040810204080 >> 56);
    }
    return done;
}

const struct kernel smz_portable_kernel = {"portable", probe, sweep_layers, sweep_strip, pack_text};
