/* The whole examination of a solution, from building it to naming its mistake. */
#ifndef CLI_JUDGE_TRIAL_H
#define CLI_JUDGE_TRIAL_H

#include "judge/diagnose.h"

struct trial {
    struct result result;
    int passed, skipped;
    bool has_maze;
    struct grid maze;
    bool passes_alone; /* the maze fails only after others, or only sometimes */
    bool has_earlier;
    struct grid earlier; /* one maze that is enough to make it fail */
    struct diagnosis diagnosis;
};

/* `trial` starts as all zeros. */
void hold_trial(struct runner *runner, struct trial *trial);

#endif
