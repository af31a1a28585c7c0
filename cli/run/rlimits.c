#include "run/rlimits.h"
#include "judge/count.h"

#include <stddef.h>
#include <sys/resource.h>

#define MIB(count) ((rlim_t)(count) << 20)

/* What a process is given, as far as the hard limits allow, and the least that is fair to it. */
static const struct {
    int resource;
    rlim_t given, fair;
    const char *option;
} RESOURCES[] = {
    {RLIMIT_CORE, 0, 0, "-c"},
    {RLIMIT_CPU, 3600, 120, "-t"}, /* in case the judge itself is killed */
    {RLIMIT_STACK, MIB(64), MIB(8), "-s"},
    {RLIMIT_FSIZE, MIB(256), MIB(256), "-f"},
    {RLIMIT_AS, RLIM_INFINITY, MIB(4095), "-v"},
    {RLIMIT_DATA, RLIM_INFINITY, MIB(4095), "-d"},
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

void set_rlimits(void) {
    struct rlimit limit;
    for (size_t i = 0; i < COUNT_OF(RESOURCES); i++) {
        rlim_t given = RESOURCES[i].given;
        if (given == RLIM_INFINITY || getrlimit(RESOURCES[i].resource, &limit) != 0) continue;
        limit.rlim_cur = given < limit.rlim_max ? given : limit.rlim_max;
        setrlimit(RESOURCES[i].resource, &limit);
    }
}
