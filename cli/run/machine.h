/* Tells a fault of this machine from a fault of the solution, since only the second is a verdict.
 */
#ifndef CLI_RUN_MACHINE_H
#define CLI_RUN_MACHINE_H

#include "run/runner.h"

/* What is already known, so that no experiment is made twice. It starts as zeros. */
struct machine {
    bool runs_control;
    unsigned passed_probes;
};

/* Each returns false, after a report, if the machine is at fault. */
bool has_tools(const struct language *language);
bool is_solutions_fault(struct machine *machine, struct runner *runner,
                        const struct outcome *outcome);

/* A sentence with the toolchain's version here, and on the site. */
void add_versions(struct text *text, struct runner *runner);

#endif
