/* Which kernels this CPU can run. */
#include "kernel/kernel.h"

#define CALL_KERNEL(name) smz_##name##_kernel(),

const struct kernel *smz_usable_kernel(size_t index) {
    const struct kernel *const kernels[] = {FOR_EACH_KERNEL(CALL_KERNEL)};
    for (size_t i = 0; i < sizeof kernels / sizeof(const struct kernel *); i++)
        if (kernels[i] && index-- == 0) return kernels[i];
    return NULL;
}

const char *snakemaze_kernel_name(size_t index) {
    const struct kernel *kernel = smz_usable_kernel(index);
    return kernel ? kernel->name : NULL;
}
