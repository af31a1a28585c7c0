/* A solution's copy, written to a folder of its own and compiled there. */
#ifndef CLI_RUN_BUILD_H
#define CLI_RUN_BUILD_H

#include "run/sandbox.h"
#include "solution/copy.h"

#include <limits.h>

/* The author's other files, which every copy of the solution is built with. */
struct helpers {
    struct helper {
        char *path; /* under HELPER_FOLDER */
        char *code;
    } * at;
    size_t count;
    struct text package; /* a statement that must start the copy; may be empty */
};

struct build {
    struct copy copy;
    const struct helpers *helpers;
    char folder[PATH_MAX];
    const struct access *access; /* null unless it is contained */
    struct text errors;          /* all that the tools printed, as it was */
    bool hit_a_limit;
};

enum build_result {
    BUILT,
    REJECTED,       /* by the compiler */
    BUILD_ABANDONED /* for a fault that has been reported, or an interrupt */
};

/* `helpers` may be null. The build must be released in any case. */
enum build_result build_solution(struct build *build, const struct solution *solution,
                                 const struct helpers *helpers);
void release_build(struct build *build);

/* Runs a command in the build's folder, and adds the first line that it prints. */
void ask_tool(struct text *answer, const struct build *build, const char *command);

#endif
