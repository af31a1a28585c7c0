/* From a solution to files in a folder that build. */
#ifndef CLI_RUN_PREPARE_H
#define CLI_RUN_PREPARE_H

#include "run/solution.h"

/* *lines_before is how many lines the copy has before the user's first. Reports any failure. */
bool prepare_files(const struct solution *solution, const char *folder, bool with_glue,
                   int *lines_before);

#endif
