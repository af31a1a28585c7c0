#include "run/solution_file.h"
#include "run/backstop.h"
#include "solution/pattern.h"
#include "support/files.h"
#include "support/messages.h"

#include <strings.h>

enum { LARGEST_MIB = 1 }; /* grade/download.py has the same for a download's files */

bool needs_unpacking(const char *path) {
    static const char *const extensions[] = {"zip", "ipynb", "html", "htm"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (strcasecmp(extension_of(path), extensions[i]) == 0) return true;
    return false;
}

/* A large file of data among a class's is no error. */
static enum find_result refuse_large(const char *file, bool has_language, struct text *why) {
    if (!has_language && !find_pattern(file, ANY_ENTRY, NULL)) return NOT_A_SOLUTION;
    add_text(why, "a solution may be up to %d MiB, and this is larger", LARGEST_MIB);
    return CANNOT_USE;
}

enum find_result read_solution(struct solution *solution, const char *path,
                               const struct language *named) {
    *solution = (struct solution){.path = strcmp(path, "-") == 0 ? "<stdin>" : path};
    const char *extension = extension_of(path);
    bool has_language = named || language_named(extension);
    if (!has_language && is_binary_file(path)) return NOT_A_SOLUTION;
    char *file = read_text_file(path);
    if (!file) return CANNOT_USE;
    struct text why = {0};
    limit_own_work(SECONDS_TO_READ);
    /* Asked after the read, so that a missing file is reported as missing. */
    enum find_result result = NOT_A_SOLUTION;
    if (named || !needs_unpacking(path))
        result = strlen(file) > LARGEST_MIB << 20
                     ? refuse_large(file, has_language, &why)
                     : find_solution(solution, file, extension, named, &why);
    if (result == CANNOT_USE) print_error("%s: %s", solution->path, why.data);
    release_text(&why);
    free(file);
    return result;
}
