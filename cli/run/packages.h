/* The packages that are installed beside a solution. Contained code may read those, and nothing
 * else in that folder, where a classmate's work may lie. */
#ifndef CLI_RUN_PACKAGES_H
#define CLI_RUN_PACKAGES_H

#include "solution/solution.h"

struct packages {
    struct package {
        char *path;
        bool is_readable; /* if not, the code finds it, and is refused */
    } * at;
    size_t count;
};

/* `file` is the solution's real path, or null if it has none. */
struct packages find_packages(const struct solution *solution, const char *file);
void release_packages(struct packages *packages);

/* Python lists a folder to import from it. So it gets one in the build's, with links to them. */
void link_packages(const struct packages *packages, const char *build_folder);

#endif
