/* Which known mistake, if any, explains how a solution behaves. */
#ifndef CLI_JUDGE_DIAGNOSE_H
#define CLI_JUDGE_DIAGNOSE_H

#include "judge/mistakes.h"
#include "judge/runner.h"

struct diagnosis {
    const struct mistake *mistake; /* null if none fits */
    int evidence;                  /* the mazes on which it was put to the test, if it could be */
};

struct diagnosis diagnose(struct runner *runner, const struct grid *grid,
                          const struct result *result);

#endif
