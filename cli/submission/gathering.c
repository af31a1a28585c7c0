#include "submission/gathering.h"
#include "solution/pattern.h"

bool has_path_ending(const struct code_file *file, const char *ending) {
    size_t size = strlen(file->name);
    if (size < strlen(ending)) return false;
    const char *start = file->name + size - strlen(ending);
    return strcmp(start, ending) == 0 && (start == file->name || start[-1] == '/');
}

static int count_slashes(const char *path) {
    int count = 0;
    for (; *path; path++)
        if (*path == '/') count++;
    return count;
}

/* How many folders must be left and entered to get from one file to the other. */
static int steps_between(const char *from, const char *to) {
    size_t shared = 0;
    while (from[shared] && from[shared] == to[shared]) shared++;
    return count_slashes(from + shared) + count_slashes(to + shared);
}

const struct code_file *find_file(const struct gathering *gathering, file_test *test,
                                  const char *name) {
    enum { STEPS_PER_ASIDE_WORD = 100 };
    const struct code_file *best = NULL;
    int least = 0;
    for (const struct code_file *file = gathering->files; file < gathering->end; file++) {
        if (!file->solution.language || !test(file, name)) continue;
        int cost = STEPS_PER_ASIDE_WORD * file->aside_words +
                   steps_between(gathering->asker->name, file->name);
        if (best && cost >= least) continue;
        best = file;
        least = cost;
    }
    return best;
}

bool is_met(const struct program *program, file_test *test, const char *name) {
    for (size_t i = 0; i < program->file_count; i++)
        if (test(program->files[i], name)) return true;
    return false;
}

static bool is_free_place(const struct helpers *helpers, const char *place) {
    bool leads_out = find_pattern(place, "(^|/)\\.\\./", NULL);
    bool is_too_long = find_pattern(place, "[^/]{200}", NULL);
    if (leads_out || is_too_long) return false;
    for (size_t i = 0; i < helpers->count; i++)
        if (strcmp(helpers->at[i].path, place) == 0) return false;
    return true;
}

void add_helper(struct gathering *gathering, const struct code_file *file, const char *place,
                const char *lines_before) {
    struct program *program = &gathering->program;
    if (!file || file == program->files[0] || !is_free_place(&program->helpers, place)) return;
    struct text code = text_of("%s", lines_before);
    add_bare_code(&code, &file->solution);
    if (links_by(file, HELPERS_BY_INCLUDE)) replace_pattern(&code, INCLUDE_FROM_ABOVE, "\\1");
    struct helper helper = {.path = copy_of(place), .code = code.data};
    APPEND(program->helpers.at, program->helpers.count, helper);
    APPEND(program->files, program->file_count, file);
}

void follow(struct gathering *gathering, void (*add)(struct gathering *, const struct token *)) {
    enum { MOST_FILES = 100 };
    const struct program *program = &gathering->program;
    for (size_t i = 0; i < program->file_count && i < MOST_FILES; i++) {
        gathering->asker = program->files[i];
        gathering->askers_place = i > 0 ? program->helpers.at[i - 1].path : "";
        for (const struct token *token = gathering->asker->solution.tokens.first; token->kind;
             token++)
            add(gathering, token);
    }
}
