/* One solution judged from start to end: the engine's host. */
#ifndef CLI_RUN_SESSION_H
#define CLI_RUN_SESSION_H

#include "present/judgement.h"
#include "run/build.h"

struct session {
    struct judge *judge;
    struct judge_options options;
    struct setting setting;
    struct trimming trimming;
    struct watch *watch;
    struct repair_search *repair;
    struct judgement judgement;
    struct text started_program; /* its name, if a solution from a download starts one */
};

/* Needs the workspace. `helpers` is null unless the solution is from a download. Returns false,
 * after printing an error, if there is no verdict. The session must be ended in any case. */
bool run_session(struct session *session, const struct solution *solution,
                 const struct helpers *helpers, struct judge_options options);

/* After a verdict. It sets the judgement's `watched` and `findings`. */
void look_for_faults(struct session *session);

enum repair_mode { REPAIR_FIX, REPAIR_LINE, REPAIR_OFF };

/* After that. It sets the judgement's `repair`. */
void look_for_repair(struct session *session, enum repair_mode mode);

void end_session(struct session *session);

#endif
