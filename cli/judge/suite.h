/* A few dozen of the judge's cases as files, chosen to catch every known mistake. */
#ifndef CLI_JUDGE_SUITE_H
#define CLI_JUDGE_SUITE_H

#include <stdbool.h>

/* Returns an exit status. Unless `overwrite`, it writes nothing if any of its files exists. */
int write_suite(const char *folder, bool overwrite);

#endif
