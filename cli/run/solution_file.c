/* The one step of finding a solution that needs a file system, which the page lacks. */
#include "run/solution.h"
#include "support/files.h"

#include <stdlib.h>

enum find_result find_solution(struct solution *solution, const char *path,
                               const struct language *language) {
    *solution = (struct solution){.path = strcmp(path, "-") == 0 ? "<stdin>" : path};
    const char *dot = strrchr(path, '.');
    const char *extension = dot && !strchr(dot, '/') ? dot + 1 : "";
    if (!language && !language_named(extension) && is_binary_file(path)) return NOT_A_SOLUTION;
    char *text = read_text_file(path);
    if (!text) return CANNOT_USE;
    size_t mark = strncmp(text, "\uFEFF", strlen("\uFEFF")) == 0 ? strlen("\uFEFF") : 0;
    enum find_result result = find_in_text(solution, text + mark, extension, language);
    free(text);
    return result;
}
