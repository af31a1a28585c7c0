#include "submission/code_files.h"
#include "solution/pattern.h"
#include "support/files.h"

#include <ctype.h>

/* The letters at the start of a name. A capital after a small one starts a new word: SolutionTest.
 */
static size_t word_size(const char *name) {
    size_t size = 0;
    while (isalpha((unsigned char)name[size])) {
        size++;
        if (islower((unsigned char)name[size - 1]) && isupper((unsigned char)name[size])) break;
    }
    return size;
}

static bool is_aside_word(const char *word, size_t size) {
    char lower[16];
    if (size > sizeof lower) return false;
    for (size_t i = 0; i < size; i++) lower[i] = (char)tolower((unsigned char)word[i]);
    return is_among(lower, size,
                    "test tests tester unittest conftest spec old backup backups bak orig copy "
                    "draft previous starter template skeleton stub");
}

static int count_aside_words(const char *name) {
    int count = find_pattern(name, "~$|副本|备份", NULL) ? 1 : 0;
    while (*name) {
        size_t size = word_size(name);
        if (is_aside_word(name, size)) count++;
        name += size > 0 ? size : 1;
    }
    return count;
}

const struct token *end_of_function(const struct token *name) {
    const struct token *token = body_of(name);
    if (is(token, "{") && token->partner) return token->partner + 1;
    while (token->kind) token++;
    return token;
}

static bool is_stub(const struct token *name) {
    const struct token *token = body_of(name);
    const struct token *end = end_of_function(name);
    if (!is(token, "{")) return false;
    for (int raising_line = 0; token < end; token++) {
        if (is(token, "raise throw")) raising_line = token->line;
        if (token->line == raising_line) continue;
        bool is_call = token->kind == WORD && is(token + 1, "(") &&
                       !is(token, "if return len size print println printf panic TODO");
        if (is_call || is(token, "for while loop")) return false;
    }
    return true;
}

static void find_entry(struct code_file *file) {
    const struct solution *solution = &file->solution;
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (!defines_entry(solution, token)) continue;
        file->entry = token;
        file->is_stub = is_stub(token);
        if (!file->is_stub) break;
    }
    if (!file->entry || file->is_source) return;
    /* An assignment's text gives the signature too. */
    if (file->is_stub || !is(body_of(file->entry), "{")) file->entry = NULL;
}

static void find_code(struct code_file *file, const char *text, const char *extension) {
    clear_text(&file->why_unusable);
    enum find_result result =
        find_solution(&file->solution, text, extension, NULL, &file->why_unusable);
    if (result != FOUND) release_solution(&file->solution);
}

bool read_code_file(struct code_file *file, const char *path, const char *name) {
    *file = (struct code_file){.name = copy_of(name), .aside_words = count_aside_words(name)};
    file->solution.path = file->name;
    char *text = read_text_file(path);
    if (!text) return false;
    const char *extension = extension_of(name);
    bool is_header = is_among(extension, strlen(extension), "h hh hpp hxx inc tpp");
    bool is_notebook = is_among(extension, strlen(extension), "ipynb IPYNB");
    bool is_named_as_code = is_header || is_notebook || language_named(extension);
    bool is_text_entry = find_pattern(base_name(name), "^(online)?text\\.html$", NULL);
    bool is_quoting =
        find_pattern(name, "\\.(md|markdown|rst|tex|txt|html?|HTML?)$|README|[Rr]ead[Mm]e", NULL);
    file->is_source = is_named_as_code || is_text_entry || !is_quoting;
    if (is_named_as_code || strstr(text, "```") || find_pattern(text, ANY_ENTRY, NULL))
        find_code(file, text, extension);
    if (!file->solution.language && is_header) find_code(file, text, "cpp");
    if (!file->solution.language && is_notebook) find_code(file, text, "py");
    if (file->solution.language) find_entry(file);
    if (file->entry && is_notebook) /* its input() is an experiment, and no contest's format */
        file->solution.kind = FUNCTION;
    free(text);
    return true;
}

void release_code_file(struct code_file *file) {
    release_solution(&file->solution);
    release_text(&file->why_unusable);
    free(file->name);
}

bool may_be_solution(const struct code_file *file) {
    return file->entry || file->solution.kind == PROGRAM;
}
