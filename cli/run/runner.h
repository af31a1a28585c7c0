/* Asks a solution that has been built for its answer to a maze. */
#ifndef CLI_RUN_RUNNER_H
#define CLI_RUN_RUNNER_H

#include "judge/judge.h"
#include "run/build.h"
#include "run/process.h"
#include "solution/reply.h"

struct runner {
    const struct build *build;
    struct process process;
    struct text output;    /* of the last outcome */
    struct text errors;    /* all that the last failure printed, as it was */
    struct tracer *tracer; /* or null */
};

struct runner *open_runner(const struct build *build);
void close_runner(struct runner *runner);

/* The outcome's output lasts until the next call. Returns false after a fault that is not the
 * solution's and has been reported. */
bool run_request(struct runner *runner, const struct request *request, struct outcome *outcome);

#endif
