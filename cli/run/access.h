/* Works out what contained code must read: the system, and its toolchain wherever that is. */
#ifndef CLI_RUN_ACCESS_H
#define CLI_RUN_ACCESS_H

#include "run/sandbox.h"
#include "solution/solution.h"

/* Names a file or folder that no solution may read. Call it before the first build. */
void keep_private(const char *path);

/* Returns null after printing an error. */
struct access *find_access(const struct solution *solution);
void free_access(struct access *access);

/* Any path but one that holds the user's home. */
void make_readable(struct access *access, const char *path);

/* Returns false, after printing an error, if something private lies in a folder that is readable.
 * The temporary folder is private too, since other solutions are built there. */
bool hides_private_paths(const struct access *access);

#endif
