/* One solution judged from start to end: the engine's host. */
#ifndef CLI_RUN_SESSION_H
#define CLI_RUN_SESSION_H

#include "judge/judge.h"
#include "present/wording.h"
#include "run/solution.h"

struct session {
    const struct solution *solution;
    struct judge *judge;
    const struct report *report;
    struct remarks remarks;
    struct text load_error;
};

/* Returns false, after printing an error, if there is no verdict. The session must be ended in any
 * case. An interrupt ends the process, once nothing is left running. */
bool run_session(struct session *session, const struct solution *solution,
                 struct judge_options options);
void end_session(struct session *session);

#endif
