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

enum blame {
    ON_SOLUTION, /* for any fault that it has */
    ON_TOOLS,    /* which fail on the known good solution too; nothing has been printed */
    ON_MACHINE   /* which lacks something, as has been printed */
};

/* After an error, it may build and run other code to find out. */
enum blame assign_blame(struct toolchain *toolchain, const struct outcome *outcome,
                        const char *errors);

/* After ON_TOOLS, and once the solution's build is gone: whether the tools work outside the
 * sandbox, and only there. No text of the solution's takes part, so it cannot bring this about. */
bool fails_only_in_sandbox(const struct language *language, const struct setting *setting);

#endif
