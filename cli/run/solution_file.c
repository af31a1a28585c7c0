#include "run/solution_file.h"
#include "support/files.h"
#include "support/messages.h"

#include <strings.h>

bool needs_unpacking(const char *path) {
    static const char *const extensions[] = {"zip", "ipynb", "html", "htm"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (strcasecmp(extension_of(path), extensions[i]) == 0) return true;
    return false;
}

enum find_result read_solution(struct solution *solution, const char *path,
                               const struct language *named) {
    *solution = (struct solution){.path = strcmp(path, "-") == 0 ? "<stdin>" : path};
    const char *extension = extension_of(path);
    if (!named && !language_named(extension) && is_binary_file(path)) return NOT_A_SOLUTION;
    char *file = read_text_file(path);
    if (!file) return CANNOT_USE;
    struct text why = {0};
    /* Asked after the read, so that a missing file is reported as missing. */
    enum find_result result = !named && needs_unpacking(path)
                                  ? NOT_A_SOLUTION
                                  : find_solution(solution, file, extension, named, &why);
    if (result == CANNOT_USE) print_error("%s: %s", solution->path, why.data);
    release_text(&why);
    free(file);
    return result;
}
