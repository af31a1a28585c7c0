/* A solution in a folder of its own, which can be built and asked for its answer to a maze. */
#ifndef CLI_RUN_RUNNER_H
#define CLI_RUN_RUNNER_H

#include "judge/judge.h"
#include "run/diagnostics.h"
#include "run/process.h"

#include <limits.h>

struct runner {
    struct prepared_source copy;
    char folder[PATH_MAX];
    struct process process;
    struct text output; /* of the last outcome */
    struct text errors; /* all that the last failure printed, as it was */
    struct text load_error;
    int load_error_line;
};

/* Those that can fail return null or false, for a fault that is not the solution's. It has been
 * reported, or it was an interrupt. */
struct runner *open_runner(const struct solution *solution);
void close_runner(struct runner *runner);

/* The outcome is ANSWERED if it builds. An outcome's output lasts until the runner's next call. */
bool build_solution(struct runner *runner, struct outcome *outcome);
bool run_request(struct runner *runner, const struct request *request, struct outcome *outcome);

/* Runs a command in the runner's folder, and returns the first line that it prints. */
const char *ask_tool(struct runner *runner, const char *command);

#endif
