#include "solution/solution.h"
#include "solution/extract.h"
#include "solution/pattern.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const struct language *language_named(const char *name) {
    char lower[16];
    size_t size = 0;
    for (; name[size] && size < sizeof lower; size++)
        lower[size] = (char)tolower((unsigned char)name[size]);
    for (const struct language *const *language = LANGUAGES; *language; language++)
        if (is_among(lower, size, (*language)->id) || is_among(lower, size, (*language)->tags))
            return *language;
    return NULL;
}

/* The tokens on their own lines, with spaces for comments and for strings of several lines. */
static struct text without_comments(const char *code, struct tokens tokens) {
    struct text text = {0};
    const char *at = code;
    for (const struct token *token = tokens.first; token <= tokens.end; token++) {
        bool is_kept = !memchr(token->text, '\n', (size_t)token->size);
        for (; at < code + token->end; at++) {
            bool is_blank = (at < code + token->start || !is_kept) && *at != '\n';
            if (*at != DROPPED) add_bytes(&text, is_blank ? " " : at, 1);
        }
    }
    return text;
}

static bool has_signature(const char *code, const struct language *language) {
    if (!strstr(code, "inimum")) return false; /* far quicker than any pattern */
    struct tokens tokens = read_tokens(code, language->traits->is_indented);
    struct text uncommented = without_comments(code, tokens);
    bool is_found = find_pattern(string_of(&uncommented), language->entry->signature, NULL);
    release_text(&uncommented);
    release_tokens(&tokens);
    return is_found;
}

/* People give the entry the spelling that their language prefers. Returns false if it has none. */
static bool settle_entry_name(struct solution *solution) {
    const char *code = string_of(&solution->uncommented), *entry = solution->language->entry->name;
    struct match match;
    if (strstr(code, entry)) return true;
    if (!find_pattern(code, ANY_ENTRY, &match)) return false;
    snprintf(solution->other_name, sizeof solution->other_name, "%.*s", match.capture_size,
             match.capture);
    replace_pattern(&solution->uncommented, ANY_ENTRY, entry);
    return true;
}

void take_code(struct solution *solution, const char *code, const struct language *language) {
    solution->language = language;
    solution->code = copy_of(code);
    keep_marked(solution->code);
    solution->tokens = read_tokens(solution->code, language->traits->is_indented);
    solution->uncommented = without_comments(solution->code, solution->tokens);
    size_t size = strlen(code);
    while (size > 0 && (solution->code[size - 1] == '\n' || solution->code[size - 1] == DROPPED))
        size--;
    solution->line_count = line_at(solution->code, size);

    bool is_function = settle_entry_name(solution);
    find_owner(solution);
    const char *uncommented = string_of(&solution->uncommented);
    bool suits_site = is_function && solution->is_in_site_form &&
                      (language->entry->site_owner ||
                       find_pattern(uncommented, language->entry->signature, NULL));
    /* A helper of a contest program may well have the entry's name. */
    solution->reads_contest_format =
        !suits_site && find_pattern(uncommented, language->entry->reads_input, NULL);
    solution->kind = solution->reads_contest_format ? PROGRAM : is_function ? FUNCTION : NO_ENTRY;
}

struct solution with_less_code(const struct solution *whole, const char *code) {
    struct solution trimmed = {.path = whole->path,
                               .file = copy_of(whole->file),
                               .is_trimmed = true,
                               .odd_space_line = whole->odd_space_line};
    take_code(&trimmed, code, whole->language);
    return trimmed;
}

void release_solution(struct solution *solution) {
    free(solution->file);
    free(solution->code);
    release_tokens(&solution->tokens);
    release_text(&solution->uncommented);
    release_text(&solution->owner);
    *solution = (struct solution){.path = solution->path};
}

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
    const struct language *tagged = language_named(fence->tag), *language = tagged;
    if (!tagged || !has_signature(code, tagged)) language = language_by_signature(code);
    bool is_function = language != NULL;
    if (!language) language = tagged ? tagged : wanted;
    if (language && (!wanted || language == wanted)) take_code(solution, code, language);
    free(code);
    if (solution->code && (is_function || solution->kind == PROGRAM)) return true;
    release_solution(solution);
    return false;
}

/* Tries the block by itself, since take_block goes over the whole text. */
static bool holds_solution(const char *text, const struct fence *fence,
                           const struct language *wanted) {
    struct text alone = {0};
    struct solution block = {0};
    add_bytes(&alone, text + fence->start, fence->end - fence->start);
    struct fence whole = *fence;
    whole.start = 0;
    whole.end = alone.size;
    bool is_found = take_block(&block, alone.data, &whole, wanted);
    release_solution(&block);
    release_text(&alone);
    return is_found;
}

static enum find_result find_in_markdown(struct solution *solution, const char *text,
                                         const struct language *wanted, struct text *why) {
    struct fence fence;
    int first_line = 0;
    for (size_t from = 0; (from = find_fence(text, from, &fence));) {
        struct solution block = {.path = solution->path};
        if (!holds_solution(text, &fence, wanted) || !take_block(&block, text, &fence, wanted))
            continue;
        int line = line_at(text, fence.start);
        if (first_line) {
            add_text(why, "there are solutions at lines %d and %d; %s", first_line, line,
                     block.language == solution->language ? "keep just one"
                                                          : "choose one with --lang");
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
    if (language) take_code(solution, text, language);
    if (language) return FOUND;
    bool is_document =
        is_among(extension, strlen(extension), "md markdown txt rst htm html csv tsv json xml log");
    if (is_document || !find_pattern(text, ANY_ENTRY, NULL)) return NOT_A_SOLUTION;
    add_text(why, "this is in no language that the judge knows; name one with --lang, or run it "
                  "with --command");
    return CANNOT_USE;
}

/* A comment may have any space. So this looks only at those that touch a token. */
static int find_odd_space(const struct solution *solution, const char *file) {
    static const char gap[] = " \t\r\n\xFF";
    const char *code = solution->code;
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        size_t at = (size_t)token->start, end = (size_t)token->end + strspn(code + token->end, gap);
        while (at > 0 && strchr(gap, code[at - 1])) at--;
        for (; at < end; at++)
            if (code[at] == ' ' && file[at] != ' ') return line_at(file, at);
    }
    return 0;
}

/* An old Mac editor ends each line with a carriage return alone. */
static char *with_line_feeds(const char *saved) {
    char *file = copy_of(saved);
    if (!strchr(file, '\n'))
        for (char *at = file; (at = strchr(at, '\r'));) *at = '\n';
    return file;
}

enum find_result find_solution(struct solution *solution, const char *saved, const char *extension,
                               const struct language *named, struct text *why) {
    char *file = with_line_feeds(saved), *text = copy_of(file);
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

void add_code_line(struct text *text, const struct solution *solution, int number) {
    const char *at = solution->code;
    for (; *at && number > 1; at++) number -= *at == '\n';
    for (at += strspn(at, " \t\xFF"); !strchr("\r\n", *at); at++)
        if (*at != DROPPED) add_bytes(text, at, 1);
}
