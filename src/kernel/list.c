/* Which kernels this CPU can run. */
#include "kernel/kernel.h"

const struct kernel *smz_usable_kernel(size_t index) {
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

const char *snakemaze_kernel_name(size_t index) {
    const struct kernel *kernel = smz_usable_kernel(index);
    return kernel ? kernel->name : NULL;
}
