/* Works out what contained code must read: the system, and its toolchain wherever that is. */
#ifndef CLI_RUN_ACCESS_H
#define CLI_RUN_ACCESS_H

#include "run/sandbox.h"
#include "solution/solution.h"

/* Names a file or folder that no solution may read. Call it before the first build. */
void keep_private(const char *path);

/* It is worked out once for each language, and lasts. Returns null after an interrupt, or after
 * printing an error, as when something private lies in a folder that has to be readable. */
const struct access *access_for(const struct solution *solution);

#endif
