/* Tells a fault of this machine from one of the solution, which alone is a verdict. */
#ifndef CLI_RUN_TOOLCHAIN_H
#define CLI_RUN_TOOLCHAIN_H

#include "run/build.h"

/* What is known of the tools that made a build, so that no experiment is made twice. */
struct toolchain {
    const struct build *build;
    bool runs_known_good;
    unsigned tested_features; /* a bit for each of the language's missing features */
    struct text failure;      /* if the known good solution has failed, what it printed */
};

/* Returns false after printing an error. */
bool has_tools(const struct language *language);

/* Returns false if the machine is at fault. That has been printed, unless `failure` is set. */
bool is_solutions_fault(struct toolchain *toolchain, const struct outcome *outcome,
                        const char *errors);

/* After such a failure, and once the solution's build is gone: whether the tools work outside the
 * sandbox, and only there. No text of the solution's takes part, so it cannot bring this about. */
bool fails_only_in_sandbox(const struct language *language, const struct setting *setting);

#endif
