/* Lane operations for x86-64 with AVX2. loops.h and gather.h say what each must do. */
#include "kernel/kernel.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2")
#endif

typedef __m256i lanes;
enum { LANES = 32 };

#define lanes_min _mm256_min_epu8
#define lanes_add _mm256_adds_epu8
#define lanes_or _mm256_or_si256
#define lanes_and _mm256_and_si256
#define lanes_xor _mm256_xor_si256
#define lanes_equal _mm256_cmpeq_epi8
#define lanes_gather _mm256_shuffle_epi8

static inline lanes lanes_load(const void *from) {
    return _mm256_loadu_si256(from);
}

static inline lanes lanes_load_parts(const uint8_t *from, size_t stride) {
    return _mm256_loadu2_m128i((const void *)(from + stride), (const void *)from);
}

static inline void lanes_store(void *to, lanes a) {
    _mm256_storeu_si256(to, a);
}

static inline void lanes_store_first(void *to, lanes a) {
    _mm_storeu_si128(to, _mm256_castsi256_si128(a));
}

static inline void lanes_store_bits(uint8_t *to, lanes mask) {
    int bits = _mm256_movemask_epi8(mask);
    memcpy(to, &bits, sizeof bits);
}

static inline lanes lanes_splat(uint8_t byte) {
    return _mm256_set1_epi8((char)byte);
}

static inline lanes lanes_lack(lanes a, lanes bit) {
    return lanes_equal(lanes_and(a, bit), _mm256_setzero_si256());
}

static inline bool lanes_any(lanes a) {
    return !_mm256_testz_si256(a, a);
}

static inline lanes lanes_shift_in(lanes a, const uint8_t *next) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(a, lanes_load(next), 0x21), a, 1);
}

static inline void interleave(const lanes *from, lanes *to) {
    for (size_t i = 0; i < 4; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + 4]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + 4]);
    }
}

static inline void lanes_transpose(const uint64_t *words, size_t vector, lanes *out) {
    /* Interleaving two vectors moves a bit of their index into the bottom of each byte's position,
     * and the top bit of that position out. The first round drops the other vector's words. */
    lanes a[8], b[8];
    for (size_t i = 0; i < 8; i++) {
        lanes near = lanes_load_parts((const uint8_t *)&words[2 * i], 32 * sizeof *words);
        lanes far = lanes_load_parts((const uint8_t *)&words[2 * i + 16], 32 * sizeof *words);
        a[i] = vector ? _mm256_unpackhi_epi8(near, far) : _mm256_unpacklo_epi8(near, far);
    }
    interleave(a, b);
    interleave(b, a);
    interleave(a, out);
}

static inline uint32_t free_of_8(const int *cells) {
    lanes zeros = _mm256_cmpeq_epi32(lanes_load(cells), _mm256_setzero_si256());
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(zeros));
}

static inline uint32_t free_of_32(const int *cells) {
    /* Saturation keeps a nonzero int nonzero. The permute undoes the packing by halves. */
    lanes low = _mm256_packs_epi32(lanes_load(cells), lanes_load(cells + 8));
    lanes high = _mm256_packs_epi32(lanes_load(cells + 16), lanes_load(cells + 24));
    lanes bytes = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high),
                                              _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return (uint32_t)_mm256_movemask_epi8(lanes_equal(bytes, _mm256_setzero_si256()));
}

#include "kernel/gather.h"
#include "kernel/loops.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const struct kernel *smz_avx2_kernel(void) {
    static const struct kernel kernel = KERNEL("avx2");
    /* This also checks that the operating system saves the wide registers. */
    __builtin_cpu_init();
    bool can_run = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                   __builtin_cpu_supports("bmi2");
    return can_run ? &kernel : NULL;
}
#else
const struct kernel *smz_avx2_kernel(void) {
    return NULL;
}
#endif
