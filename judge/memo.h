/* A recursion that remembers a pose's result while that pose's rotation is still being explored.
 * It is wrong on about one random maze in millions, so the list has decoys made for it. */
#ifndef JUDGE_MEMO_H
#define JUDGE_MEMO_H

#include "judge/runs.h"

enum { MEMO_DECOY_COUNT = 10 };
snakemaze_maze *memo_decoy(int index);

/* Whether some such recursion gives every answer that is evidence among `runs`. */
bool answers_like_unfinished_memo(const struct run *runs);

#endif
