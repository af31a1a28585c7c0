/* The packages that are installed beside a solution. Contained code may read those, and nothing
 * else in that folder, where a classmate's work may lie. */
#ifndef CLI_RUN_PACKAGES_H
#define CLI_RUN_PACKAGES_H

#include "run/access.h"

/* `file` is the solution's real path, or null if it has none. A stranger's link could lead
 * anywhere, so `follows_links` is for the user's own code. */
void allow_packages(struct access *access, const struct solution *solution, const char *file,
                    bool follows_links);

#endif
