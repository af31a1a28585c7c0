/* Tells a fault of this machine from one of the solution, which alone is a verdict. */
#ifndef CLI_RUN_TOOLCHAIN_H
#define CLI_RUN_TOOLCHAIN_H

#include "run/build.h"

/* What is known of the tools that made a build, so that no experiment is made twice. */
struct toolchain {
    const struct build *build;
    bool runs_known_good;
    unsigned passed_probes;
};

/* Each returns false, after printing an error, if the machine is at fault. */
bool has_tools(const struct language *language);
bool is_solutions_fault(struct toolchain *toolchain, const struct outcome *outcome,
                        const char *errors);

#endif
