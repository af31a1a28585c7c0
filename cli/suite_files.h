/* The judge's suite as files, in the layouts that other judges take. */
#ifndef CLI_SUITE_FILES_H
#define CLI_SUITE_FILES_H

#include <stdbool.h>
#include <stdint.h>

enum layout { OJ_LAYOUT, CONTEST_LAYOUT, LEETGO_LAYOUT, EVERY_JSON_LAYOUT };

/* Returns an exit status. `seed` may be null. Unless `overwrite`, it writes nothing if any of its
 * files exists. */
int write_suite(const char *folder, enum layout layout, const uint64_t *seed, bool overwrite);

#endif
