/* The trial that a repair must pass before it is shown: the judge's whole list, and then mazes that
 * no variant has met, all in a new process with the usual checks and limits. */
#ifndef DIAGNOSE_REPAIR_TRIAL_CONFIRMATION_H
#define DIAGNOSE_REPAIR_TRIAL_CONFIRMATION_H

#include "judge/judge.h"

struct confirmation {
    struct judge *judge;
    struct request request;   /* the last */
    snakemaze_maze *new_maze; /* null until the judge's list is done */
    int new_count;
    bool has_failed; /* on the maze of `request`, which lasts until the confirmation ends */
};

void start_confirmation(struct confirmation *trial, struct judge_options options);
/* Returns false once it has failed, or has passed every maze. */
bool next_in_confirmation(struct confirmation *trial, struct request *request);
void tell_in_confirmation(struct confirmation *trial, const struct outcome *outcome);
void end_confirmation(struct confirmation *trial);

#endif
