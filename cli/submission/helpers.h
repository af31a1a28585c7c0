/* The student's other files that a solution imports, includes or links with. */
#ifndef CLI_SUBMISSION_HELPERS_H
#define CLI_SUBMISSION_HELPERS_H

#include "run/build.h"
#include "submission/code_files.h"

/* A solution with all that it needs. */
struct program {
    const struct code_file **files; /* the solution's comes first */
    size_t file_count;
    struct helpers helpers;
};

struct program gather_program(const struct code_file *solution, const struct code_file *files,
                              size_t count);
void release_program(struct program *program);

#endif
