#include "run/solution_file.h"
#include "support/files.h"
#include "support/messages.h"

enum find_result read_solution(struct solution *solution, const char *path,
                               const struct language *named) {
    *solution = (struct solution){.path = strcmp(path, "-") == 0 ? "<stdin>" : path};
    const char *dot = strrchr(path, '.');
    const char *extension = dot && !strchr(dot, '/') ? dot + 1 : "";
    if (!named && !language_named(extension) && is_binary_file(path)) return NOT_A_SOLUTION;
    char *file = read_text_file(path);
    if (!file) return CANNOT_USE;
    struct text why = {0};
    enum find_result result = find_solution(solution, file, extension, named, &why);
    if (result == CANNOT_USE) print_error("%s: %s", solution->path, why.data);
    release_text(&why);
    free(file);
    return result;
}
