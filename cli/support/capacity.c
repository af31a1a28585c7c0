#define _GNU_SOURCE /* NOLINT: for sched_getaffinity */
#include "support/capacity.h"
#include "base/text.h"
#include "judge/runs.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

struct capacity {
    double cores, bytes;
};

/* A file's first or second number. It is NaN, which fmin ignores, for "max", -1, or no file. */
static double read_number(const char *folder, const char *name, bool is_second) {
    struct text path = {0};
    add_text(&path, "%s/%s", folder, name);
    char line[64] = "", *rest = NULL;
    FILE *file = fopen(path.data, "r");
    release_text(&path);
    if (!file) return NAN;
    double number = fgets(line, sizeof line, file) ? strtod(line, &rest) : 0;
    fclose(file);
    if (rest && is_second) number = strtod(rest, NULL);
    return number > 0 ? number : NAN;
}

/* Every group above ours binds us too. The names are those of cgroup v2, and then of v1. */
static void apply_groups(struct capacity *capacity, char *folder) {
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        double cores =
            fmin(read_number(folder, "cpu.max", false) / read_number(folder, "cpu.max", true),
                 read_number(folder, "cpu.cfs_quota_us", false) /
                     read_number(folder, "cpu.cfs_period_us", false));
        double bytes = fmin(read_number(folder, "memory.max", false),
                            read_number(folder, "memory.limit_in_bytes", false));
        *capacity = (struct capacity){fmin(capacity->cores, cores), fmin(capacity->bytes, bytes)};
    }
}

static struct capacity find_capacity(void) {
    struct capacity capacity = {(double)sysconf(_SC_NPROCESSORS_ONLN),
                                (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE)};
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) capacity.cores = CPU_COUNT(&allowed);
#endif
    FILE *groups = fopen("/proc/self/cgroup", "r");
    for (char line[4096]; groups && fgets(line, sizeof line, groups);) {
        /* A line is "NUMBER:CONTROLLERS:PATH". */
        const char *controllers = strchr(line, ':'), *path = strchr(line, '/');
        if (!controllers++ || !path) continue;
        struct text folder = {0};
        add_text(&folder, "/sys/fs/cgroup/%.*s%.*s", (int)strcspn(controllers, ":"), controllers,
                 (int)strcspn(path, "\n"), path);
        apply_groups(&capacity, folder.data);
        release_text(&folder);
    }
    if (groups) fclose(groups);
    return capacity;
}

unsigned fit_to_memory(unsigned mib) {
    static double machine_mib; /* it is asked for every maze */
    if (machine_mib == 0) machine_mib = find_capacity().bytes / (1 << 20);
    /* The rest is for the judge, and for what a job takes between two samples. */
    return (unsigned)fmin(mib, machine_mib * 2 / 3);
}

size_t count_workers(void) {
    /* Each needs memory for itself and for a compiler, beside what a solution may have. */
    const double mib_each = MEMORY_LIMIT_MIB + 256;
    struct capacity capacity = find_capacity();
    return (size_t)fmax(1, fmin(ceil(capacity.cores), capacity.bytes / (1 << 20) / mib_each));
}
