/* The trial that a repair must pass before it is shown: the judge's whole list, and then mazes that
 * no variant has met, all in a new process with the usual checks and limits. */
#ifndef DIAGNOSE_REPAIR_PROOF_H
#define DIAGNOSE_REPAIR_PROOF_H

#include "judge/judge.h"

struct proof {
    struct judge *judge;
    struct request request; /* the last */
    snakemaze_maze *new_maze;
    int new_count;
    bool has_failed; /* on the maze of `request`, which lasts until the proof ends */
};

void start_proof(struct proof *proof, struct judge_options options);
bool next_in_proof(struct proof *proof, struct request *request);
void tell_in_proof(struct proof *proof, const struct outcome *outcome);
void end_proof(struct proof *proof);

#endif
