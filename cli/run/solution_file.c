#include "run/solution_file.h"
#include "run/backstop.h"
#include "solution/pattern.h"
#include "support/content.h"
#include "support/files.h"
#include "support/messages.h"

enum { LARGEST_MIB = 1 }; /* grade/download.py has the same for a download's files */

bool needs_unpacking(const char *path) {
    static const char *const extensions[] = {"zip", "ipynb", "html", "htm", NULL};
    return has_extension(path, extensions);
}

/* A large file of data among a class's is no error. */
static enum find_result refuse_large(const char *file, bool has_language, struct text *why) {
    if (!has_language && !find_pattern(file, ANY_ENTRY, NULL)) return NOT_A_SOLUTION;
    add_text(why, "a solution may be up to %d MiB, and this is larger", LARGEST_MIB);
    return CANNOT_USE;
}

/* A picture among a class's files is no error either, but one that is named as code is. */
static enum find_result refuse_content(enum content content, bool has_language, struct text *why) {
    static const char *const kinds[] = {[DOCUMENT] = "a document or a picture",
                                        [ARCHIVE] = "an archive",
                                        [BINARY_DATA] = "binary data"};
    add_text(why, "this is %s, not source code; save the code as plain text", kinds[content]);
    return has_language ? CANNOT_USE : NOT_A_SOLUTION;
}

static enum find_result find_in_file(struct solution *solution, struct text *file, const char *path,
                                     const struct language *named, struct text *why) {
    const char *extension = extension_of(path);
    bool has_language = named || language_named(extension);
    if (!named && needs_unpacking(path)) return NOT_A_SOLUTION;
    enum content content = decode_content(file, path);
    if (content != PLAIN_TEXT) return refuse_content(content, has_language, why);
    if (file->size > LARGEST_MIB << 20) return refuse_large(file->data, has_language, why);
    return find_solution(solution, string_of(file), extension, named, why);
}

enum find_result read_solution(struct solution *solution, const char *path,
                               const struct language *named, struct text *why) {
    *solution = (struct solution){.path = strcmp(path, "-") == 0 ? "<stdin>" : path};
    SCOPED struct text file = {0};
    if (!read_file(&file, path)) return CANNOT_USE;
    limit_own_work(SECONDS_TO_READ);
    enum find_result result = find_in_file(solution, &file, path, named, why);
    if (result == CANNOT_USE) print_error("%s: %s", solution->path, why->data);
    return result;
}
