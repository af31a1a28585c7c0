/* A solution's copy, written to a folder of its own and compiled there. */
#ifndef CLI_RUN_BUILD_H
#define CLI_RUN_BUILD_H

#include "run/setting.h"
#include "solution/copy.h"

#include <limits.h>

struct build {
    struct copy copy;
    const struct setting *setting;
    char folder[PATH_MAX];
    struct text errors; /* all that the tools printed, as it was */
    bool hit_a_limit;
    struct text names; /* of all that is in the folder once it is built, each between slashes */
};

enum build_result {
    BUILT,
    REJECTED,       /* by the compiler */
    BUILD_ABANDONED /* for a fault that has been reported */
};

/* The build must be released in any case, which removes its folder. */
enum build_result build_solution(struct build *build, const struct solution *solution,
                                 const struct setting *setting);
void release_build(struct build *build);

/* Removes what the solution has added to the folder. None of its processes may be running. */
void remove_leftovers(const struct build *build);

/* Adds the name of a file that the solution has added to the folder, if there is one. */
void name_leftover(struct text *name, const struct build *build);

/* Runs one of the language's commands in the build's folder, and adds the first line that it
 * prints. */
void ask_tool(struct text *answer, const struct build *build, const char *call);

#endif
