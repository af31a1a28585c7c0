#define _DEFAULT_SOURCE /* NOLINT: for RLIMIT_NPROC */
#include "run/rlimits.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#define MIB(count) ((rlim_t)(count) << 20)

/* What a process is given, as far as the hard limits allow, and the least that is fair to it. */
static const struct {
    int resource;
    rlim_t given, fair;
    const char *option;
} RESOURCES[] = {
    {.resource = RLIMIT_CORE, .option = "-c", .given = 0, .fair = 0},
    /* In case the judge is suspended, and cannot count. */
    {.resource = RLIMIT_CPU, .option = "-t", .given = 3600, .fair = 120},
    {.resource = RLIMIT_STACK, .option = "-s", .given = MIB(64), .fair = MIB(8)},
    {.resource = RLIMIT_FSIZE, .option = "-f", .given = MIB(256), .fair = MIB(256)},
    {.resource = RLIMIT_AS, .option = "-v", .given = RLIM_INFINITY, .fair = MIB(4095)},
    {.resource = RLIMIT_DATA, .option = "-d", .given = RLIM_INFINITY, .fair = MIB(4095)},
};

const char *lowered_limit(void) {
    struct rlimit limit;
    for (size_t i = 0; i < COUNT_OF(RESOURCES); i++) {
        if (getrlimit(RESOURCES[i].resource, &limit) != 0) continue;
        rlim_t most = RESOURCES[i].given == RLIM_INFINITY ? limit.rlim_cur : limit.rlim_max;
        if (most < RESOURCES[i].fair) return RESOURCES[i].option;
    }
    return NULL;
}

/* A backstop for a burst between two of the judge's samples. It counts every thread of the user's,
 * so it starts from the number on the machine, which follows the slash in /proc/loadavg. */
static void limit_processes(void) {
    enum { ROOM = 4096 };
    char line[128];
    FILE *file = fopen("/proc/loadavg", "r");
    const char *slash = file && fgets(line, sizeof line, file) ? strchr(line, '/') : NULL;
    if (file) fclose(file);
    struct rlimit limit;
    if (!slash || getrlimit(RLIMIT_NPROC, &limit) != 0) return;
    rlim_t most = strtoul(slash + 1, NULL, 10) + ROOM;
    if (most < limit.rlim_cur)
        setrlimit(RLIMIT_NPROC, &(struct rlimit){.rlim_cur = most, .rlim_max = most});
}

void set_rlimits(void) {
    limit_processes();
    struct rlimit limit;
    for (size_t i = 0; i < COUNT_OF(RESOURCES); i++) {
        rlim_t given = RESOURCES[i].given;
        if (given == RLIM_INFINITY || getrlimit(RESOURCES[i].resource, &limit) != 0) continue;
        limit.rlim_cur = given < limit.rlim_max ? given : limit.rlim_max;
        /* Contest code often raises its own stack, and fails if it cannot. */
        if (RESOURCES[i].resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
        setrlimit(RESOURCES[i].resource, &limit);
    }
}
