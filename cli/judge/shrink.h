/* Makes a failing maze as small and as empty as it can, while it fails the same way. */
#ifndef CLI_JUDGE_SHRINK_H
#define CLI_JUDGE_SHRINK_H

#include "judge/runner.h"

/* `result` is the maze's failure when run alone, before and after. */
void shrink(struct runner *runner, struct grid *grid, struct result *result, bool is_example);

#endif
