#include "submission/gathering.h"

struct program gather_program(const struct code_file *solution, const struct code_file *files,
                              size_t count) {
    struct gathering gathering = {.files = files, .end = files + count};
    APPEND(gathering.program.files, gathering.program.file_count, solution);
    if (links_by(solution, HELPERS_BY_IMPORT)) gather_by_import(&gathering);
    if (links_by(solution, HELPERS_BY_CLASS)) gather_by_class(&gathering);
    if (links_by(solution, HELPERS_BY_INCLUDE)) gather_by_include(&gathering);
    return gathering.program;
}

void release_program(struct program *program) {
    for (size_t i = 0; i < program->helpers.count; i++) {
        free(program->helpers.at[i].path);
        free(program->helpers.at[i].code);
    }
    free(program->helpers.at);
    free((void *)program->files);
    release_text(&program->helpers.package);
}
