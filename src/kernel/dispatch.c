#include "kernel/kernel.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The kernels that this CPU can run, best first, and null past the last. */
static const struct kernel *usable_kernel(size_t index) {
#ifdef SMZ_HAS_AVX2
    /* This also checks that the operating system saves the wide registers. */
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && index-- == 0)
        return &smz_avx2_kernel;
#endif
#ifdef SMZ_HAS_NEON
    if (index-- == 0) return &smz_neon_kernel;
#endif
    return index == 0 ? &smz_portable_kernel : NULL;
}

static const struct kernel *choose_kernel(void) {
    const char *forced = getenv("SNAKEMAZE_KERNEL");
    for (size_t index = 0;; index++) {
        const struct kernel *kernel = usable_kernel(index);
        if (!kernel || !forced || !*forced || strcmp(forced, kernel->name) == 0) return kernel;
    }
}

const struct kernel *smz_kernel(void) {
    /* Threads that race here all store the same pointer to constant data. */
    static const struct kernel *_Atomic chosen;
    const struct kernel *kernel = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (!kernel) {
        kernel = choose_kernel();
        atomic_store_explicit(&chosen, kernel, memory_order_relaxed);
    }
    return kernel;
}

const char *snakemaze_kernel_name(size_t index) {
    const struct kernel *kernel = usable_kernel(index);
    return kernel ? kernel->name : NULL;
}
