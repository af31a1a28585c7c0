/* Finds the solution in a file as its author saved it, which may be Markdown or have no extension.
 */
#include "solution/extract.h"
#include "solution/pattern.h"
#include "solution/solution.h"

static const struct language *language_by_signature(const char *code) {
    for (const struct language *const *language = LANGUAGES; *language; language++)
        if (has_signature(code, *language)) return *language;
    return NULL;
}

/* Takes the block's code if it is a solution, in the `wanted` language if there is one. */
static bool take_block(struct solution *solution, const char *text, const struct fence *fence,
                       const struct language *wanted) {
    char *code = copy_of(text);
    keep_fence(code, fence);
    const struct language *tagged = language_named(fence->tag);
    const struct language *language = tagged;
    if (!tagged || !has_signature(code, tagged)) language = language_by_signature(code);
    bool is_function = language != NULL;
    if (!language) language = tagged ? tagged : wanted;
    if (language && (!wanted || language == wanted)) take_code(solution, code, language);
    free(code);
    if (solution->code && (is_function || solution->kind == PROGRAM)) return true;
    release_solution(solution);
    return false;
}

/* Tries the block by itself, which is quick. take_block would copy the whole text for each. */
static bool holds_solution(const char *text, struct fence fence, const struct language *wanted) {
    SCOPED struct text alone = {0};
    add_bytes(&alone, text + fence.start, fence.end - fence.start);
    fence.start = 0;
    fence.end = alone.size;
    struct solution block = {0};
    bool is_found = take_block(&block, alone.data, &fence, wanted);
    release_solution(&block);
    return is_found;
}

static enum find_result find_in_markdown(struct solution *solution, const char *text,
                                         const struct language *wanted, struct text *why) {
    struct fence fence;
    int first_line = 0;
    for (size_t from = 0; (from = find_fence(text, from, &fence));) {
        if (!holds_solution(text, fence, wanted)) continue;
        struct solution block = {.path = solution->path};
        if (!take_block(&block, text, &fence, wanted)) continue;
        int line = line_at(text, fence.start);
        if (first_line) {
            bool is_same_language = block.language == solution->language;
            const char *remedy = is_same_language ? "keep just one" : "choose one with --lang";
            add_text(why, "there are solutions at lines %d and %d; %s", first_line, line, remedy);
            release_solution(&block);
            return CANNOT_USE;
        }
        *solution = block;
        first_line = line;
    }
    return first_line ? FOUND : NOT_A_SOLUTION;
}

/* Source code can hold a fence too, in a comment. Then its own entry is outside it. */
static bool has_entry_outside_fences(const char *text, const struct language *language) {
    char *outside = copy_of(text);
    struct fence fence;
    for (size_t from = 0; (from = find_fence(text, from, &fence));)
        drop(outside + fence.start, fence.end - fence.start);
    bool is_found = has_signature(outside, language);
    free(outside);
    return is_found;
}

static enum find_result find_in_text(struct solution *solution, const char *text,
                                     const char *extension, const struct language *language,
                                     struct text *why) {
    if (!language || !has_entry_outside_fences(text, language)) {
        enum find_result result = find_in_markdown(solution, text, language, why);
        if (result != NOT_A_SOLUTION) return result;
    }
    if (!language) language = language_by_signature(text);
    if (language) {
        take_code(solution, text, language);
        return FOUND;
    }
    bool is_document =
        is_among(extension, strlen(extension), "md markdown txt rst htm html csv tsv json xml log");
    if (is_document || !find_pattern(text, ANY_ENTRY, NULL)) return NOT_A_SOLUTION;
    add_text(why, "this is in no language that the judge knows; name one with --lang, or run it "
                  "with --command");
    return CANNOT_USE;
}

/* The first line on which a space was made plain, or 0. A comment may have any space, so this looks
 * only at those that touch a token. */
static int find_odd_space(const struct solution *solution, const char *file) {
    static const char gap[] = " \t\r\n\xFF";
    const char *code = solution->code;
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        size_t start = (size_t)token->start;
        while (start > 0 && strchr(gap, code[start - 1])) start--;
        size_t end = (size_t)token->end + strspn(code + token->end, gap);
        for (size_t at = start; at < end; at++)
            if (code[at] == ' ' && file[at] != ' ') return line_at(file, at);
    }
    return 0;
}

/* An old Mac editor ends each line with a carriage return alone. */
static char *with_line_feeds(const char *saved) {
    char *file = copy_of(saved);
    if (strchr(file, '\n')) return file;
    for (char *at = file; *at; at++)
        if (*at == '\r') *at = '\n';
    return file;
}

enum find_result find_solution(struct solution *solution, const char *saved, const char *extension,
                               const struct language *named, struct text *why) {
    char *file = with_line_feeds(saved);
    char *text = copy_of(file);
    make_spaces_plain(text);
    enum find_result result =
        find_in_text(solution, text, extension, named ? named : language_named(extension), why);
    if (result == FOUND) {
        solution->file = file;
        solution->odd_space_line = find_odd_space(solution, file);
    } else {
        free(file);
    }
    free(text);
    return result;
}
