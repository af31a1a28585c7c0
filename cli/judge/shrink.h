/* Makes a failing maze as small and as empty as it can, while it fails the same way. */
#ifndef CLI_JUDGE_SHRINK_H
#define CLI_JUDGE_SHRINK_H

#include "judge/runner.h"

/* `result` is the failure when the maze runs alone, before and after. `is_example` says that no
 * smaller maze has been tried yet. */
void shrink(struct runner *runner, struct grid *grid, struct result *result, bool is_example);

#endif
