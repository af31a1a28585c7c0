/* Which kernel runs. The solver's fuzzer links its own in place of this file. */
#include "kernel/kernel.h"

#include <stdatomic.h>
#include <stdlib.h>

static const struct kernel *choose_kernel(void) {
    const char *forced = getenv("SNAKEMAZE_KERNEL");
    for (size_t index = 0;; index++) {
        const struct kernel *kernel = smz_usable_kernel(index);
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
