/* Only what LeetCode would give: square JSON grids with 2 to 100 cells a side. */
#ifndef SMZ_STRICT_H
#define SMZ_STRICT_H

#include "read/input.h"

/* Reads the next grid, if there is one. */
bool smz_read_strict(struct input *input);

#endif
