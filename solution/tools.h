/* How a language's code is built and run.
 *
 * Each command calls a function of the language's shell scripts, in the build's folder. No text of
 * the user's goes into one. */
#ifndef SOLUTION_TOOLS_H
#define SOLUTION_TOOLS_H

#include <stdbool.h>

struct recipe {
    const char *build; /* may be null */
    const char
        *run; /* of what the build makes, only the file "solution" is sure to be executable */
    /* If any, does the part of the build that needs only the language's files, in a folder of the
     * cache. SNAKEMAZE_CACHE names that folder to `build`, which must also work if it is empty. */
    const char *prepare;
    /* Only the sandbox needs it, and at once. Otherwise it is prepared for the next time. */
    bool prepares_for_sandbox;
};

struct tools {
    const char *programs[4]; /* that must be on the PATH */
    const char *install;     /* how to get them */
    const char *scripts[3];  /* by their paths under languages/ */

    struct recipe solution, program;
    struct recipe probed;   /* if any, a quicker one with fewer checks, for altered copies */
    const char *known_good; /* a solution that answers 1, by which to test the tools */
    /* How to make a running solution print a trace and exit. */
    enum { WATCHES_FOR_STOP_FILE, TRACES_ON_ABORT, GIVES_NO_TRACE } stopping;
    enum { NO_PACKAGES, PYTHON_MODULES, NODE_MODULES } packages; /* that it finds beside a file */

    /* The sandbox opens only the programs' own bin, lib and the like. This command, if any, prints
     * a line for each other path that they read, and NAME=VALUE for each variable that they need.
     * It runs outside, so it can see past a version manager and put the real program on PATH. */
    const char *locate;

    const char *version;      /* a command whose first line names the toolchain */
    const char *site_version; /* may be null, as may the rest */
    const char *version_file; /* in which a project asks for a version */
    /* A command that prints the program for the version $1. SNAKEMAZE_TOOL then names that. */
    const char *find_version;
    /* One that prints the compiler's version and the runtime's, if they differ. */
    const char *compare_versions;
};

#endif
