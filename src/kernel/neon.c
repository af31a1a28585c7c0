/* Lane operations for 64-bit ARM. loops.h and gather.h say what each must do. */
#include "kernel/kernel.h"

#if defined(__aarch64__) && !defined(__ARM_BIG_ENDIAN)
#include <arm_neon.h>

typedef uint8x16_t lanes;
enum { LANES = 16 };

#define lanes_load vld1q_u8
#define lanes_store vst1q_u8
#define lanes_store_first vst1q_u8
#define lanes_splat vdupq_n_u8
#define lanes_min vminq_u8
#define lanes_add vqaddq_u8
#define lanes_or vorrq_u8
#define lanes_and vandq_u8
#define lanes_xor veorq_u8
#define lanes_equal vceqq_u8
#define lanes_gather vqtbl1q_u8

static inline lanes lanes_load_parts(const uint8_t *from, size_t stride) {
    (void)stride; /* there is one part */
    return vld1q_u8(from);
}

static inline lanes lanes_lack(lanes a, lanes bit) {
    return vceqzq_u8(vandq_u8(a, bit));
}

static inline bool lanes_any(lanes a) {
    return vmaxvq_u32(vreinterpretq_u32_u8(a)) != 0;
}

static inline lanes lanes_shift_in(lanes a, const uint8_t *next) {
    return vextq_u8(a, vld1q_u8(next), 1);
}

static inline void lanes_transpose(const uint64_t *words, size_t vector, lanes *out) {
    uint64_t own[LANES];
    for (size_t i = 0; i < LANES; i++) own[i] = words[i * (STRIP_ROWS / LANES) + vector];
    /* Lane 2i of val[b] is byte b of word i, and lane 2i + 1 is its byte b + 4. */
    uint8x16x4_t low = vld4q_u8((const uint8_t *)own);
    uint8x16x4_t high = vld4q_u8((const uint8_t *)(own + 8));
    for (size_t b = 0; b < 4; b++) {
        out[b] = vuzp1q_u8(low.val[b], high.val[b]);
        out[b + 4] = vuzp2q_u8(low.val[b], high.val[b]);
    }
}

static inline uint8_t bits_of(uint8x8_t mask) {
    return vaddv_u8(vand_u8(mask, vcreate_u8(0x8040201008040201)));
}

static inline void lanes_store_bits(uint8_t *to, lanes mask) {
    to[0] = bits_of(vget_low_u8(mask));
    to[1] = bits_of(vget_high_u8(mask));
}

static inline uint32_t free_of_8(const int *cells) {
    /* Saturation keeps a nonzero int nonzero. */
    int16x8_t narrow = vqmovn_high_s32(vqmovn_s32(vld1q_s32(cells)), vld1q_s32(cells + 4));
    return bits_of(vmovn_u16(vceqzq_s16(narrow)));
}

static inline uint32_t free_of_32(const int *cells) {
    return free_of_8(cells) | free_of_8(cells + 8) << 8 | free_of_8(cells + 16) << 16 |
           free_of_8(cells + 24) << 24;
}

#include "kernel/gather.h"
#include "kernel/loops.h"

const struct kernel *smz_neon_kernel(void) {
    static const struct kernel kernel = KERNEL("neon");
    return &kernel;
}
#else
const struct kernel *smz_neon_kernel(void) {
    return NULL;
}
#endif
