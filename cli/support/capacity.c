#define _GNU_SOURCE /* NOLINT: for sched_getaffinity */
#include "support/capacity.h"
#include "base/text.h"
#include "judge/runs.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

static const double MIB = 1 << 20;

struct capacity {
    double cores;
    double bytes;
};

/* The numbers in a file of a cgroup. Each is NaN, which fmin ignores, for "max", -1, or no file. */
struct limit {
    double first, second;
};

static double positive_or_nan(double number) {
    return number > 0 ? number : NAN;
}

static struct limit read_limit(const char *folder, const char *name) {
    SCOPED struct text path = text_of("%s/%s", folder, name);
    char line[64] = "";
    FILE *file = fopen(path.data, "r");
    if (file) {
        if (!fgets(line, sizeof line, file)) line[0] = '\0';
        fclose(file);
    }
    char *rest = NULL;
    double first = strtod(line, &rest);
    double second = strtod(rest, NULL);
    return (struct limit){.first = positive_or_nan(first), .second = positive_or_nan(second)};
}

static void apply_group(struct capacity *capacity, const char *folder) {
    /* cgroup v2 */
    struct limit cpu = read_limit(folder, "cpu.max"); /* a quota and its period */
    capacity->cores = fmin(capacity->cores, cpu.first / cpu.second);
    capacity->bytes = fmin(capacity->bytes, read_limit(folder, "memory.max").first);
    /* cgroup v1 */
    double quota = read_limit(folder, "cpu.cfs_quota_us").first;
    double period = read_limit(folder, "cpu.cfs_period_us").first;
    capacity->cores = fmin(capacity->cores, quota / period);
    capacity->bytes = fmin(capacity->bytes, read_limit(folder, "memory.limit_in_bytes").first);
}

/* For a line of /proc/self/cgroup, "NUMBER:CONTROLLERS:PATH". Every group above binds us too. */
static void apply_groups(struct capacity *capacity, const char *line) {
    const char *colon = strchr(line, ':');
    const char *path = strchr(line, '/');
    if (!colon || !path) return;
    const char *controllers = colon + 1;
    SCOPED struct text folder = text_of("/sys/fs/cgroup/%.*s%.*s", (int)strcspn(controllers, ":"),
                                        controllers, (int)strcspn(path, "\n"), path);
    for (char *end = folder.data + folder.size; end; end = strrchr(folder.data, '/')) {
        *end = '\0';
        apply_group(capacity, folder.data);
    }
}

static struct capacity find_capacity(void) {
    struct capacity capacity = {.cores = (double)sysconf(_SC_NPROCESSORS_ONLN),
                                .bytes = (double)sysconf(_SC_PHYS_PAGES) *
                                         (double)sysconf(_SC_PAGESIZE)};
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) capacity.cores = CPU_COUNT(&allowed);
#endif
    FILE *groups = fopen("/proc/self/cgroup", "r");
    if (!groups) return capacity;
    char line[4096];
    while (fgets(line, sizeof line, groups)) apply_groups(&capacity, line);
    fclose(groups);
    return capacity;
}

unsigned fit_to_memory(unsigned mib) {
    static double machine_mib; /* it is asked for every maze */
    if (machine_mib == 0) machine_mib = find_capacity().bytes / MIB;
    /* The rest is for the judge, and for what a job takes between two samples. */
    return (unsigned)fmin(mib, machine_mib * 2 / 3);
}

size_t count_workers(void) {
    /* Each needs memory for itself and for a compiler, beside what a solution may have. */
    const double mib_each = MEMORY_LIMIT_MIB + 256;
    struct capacity capacity = find_capacity();
    double fit_in_memory = capacity.bytes / MIB / mib_each;
    return (size_t)fmax(1, fmin(ceil(capacity.cores), fit_in_memory));
}
