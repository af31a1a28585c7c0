#include "diagnose/watch/sites/finders.h"

struct sites find_sites(const struct solution *solution, int crash_line) {
    struct sites sites = {.outline = outline_of(solution)};
    find_queue_sites(&sites);
    find_array_sites(&sites);
    keep_queues(&sites);
    find_table_sites(&sites);
    find_call_sites(&sites);
    find_exit_sites(&sites);
    find_guard_sites(&sites);
    find_index_sites(&sites, crash_line);
    return sites;
}

void release_sites(struct sites *sites) {
    release_outline(&sites->outline);
    free(sites->at);
}
