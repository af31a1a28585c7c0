/* From a solution to the copy that is built: its code, with all that the site would add. */
#ifndef CLI_RUN_PREPARE_H
#define CLI_RUN_PREPARE_H

#include "present/text.h"
#include "run/solution.h"

/* Fills `copy`, which is empty, and returns how many lines it has before the user's first. */
int add_copy(struct text *copy, const struct solution *solution, bool with_glue);

#endif
