/* Tells a fault of this machine from one of the solution, which alone is a verdict. */
#ifndef CLI_RUN_TOOLCHAIN_H
#define CLI_RUN_TOOLCHAIN_H

#include "run/runner.h"

/* What is already known, so that no experiment is made twice. It starts as zeros. */
struct toolchain_checks {
    bool runs_known_good;
    unsigned passed_probes;
};

/* Each returns false, after printing an error, if the machine is at fault. */
bool has_tools(const struct language *language);
bool is_solutions_fault(struct toolchain_checks *checks, struct runner *runner,
                        const struct outcome *outcome);

/* A sentence with the toolchain's version here, and on the site. */
void add_versions(struct text *text, struct runner *runner);

#endif
