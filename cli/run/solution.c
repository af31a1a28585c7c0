#include "run/solution.h"
#include "run/extract.h"
#include "run/owner.h"
#include "run/pattern.h"
#include "support/messages.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char ANY_SPELLING[] = "[mM]inimum_?[mM]oves";

const struct language *language_named(const char *name) {
    for (const struct language *const *language = LANGUAGES; *language; language++) {
        if (strcasecmp(name, (*language)->id) == 0) return *language;
        for (const char *const *tag = (*language)->tags; IS_WITHIN(tag, (*language)->tags) && *tag;
             tag++)
            if (strcasecmp(name, *tag) == 0) return *language;
    }
    return NULL;
}

static char *copy_of(const char *text) {
    char *copy = strdup(text);
    require_memory(copy);
    return copy;
}

static bool mentions_entry(const char *uncommented, const struct language *language) {
    return strstr(uncommented, language->entry) != NULL;
}

static void make_uncommented(struct solution *solution) {
    free(solution->uncommented);
    solution->uncommented = copy_of(solution->text);
    blank_comments(solution->uncommented, solution->language->is_indented);
}

/* People give the entry the spelling that their language prefers. */
static void respell_entry(struct solution *solution) {
    struct match match;
    if (!find_pattern(solution->uncommented, ANY_SPELLING, &match)) return;
    snprintf(solution->other_name, sizeof solution->other_name, "%.*s", match.capture_size,
             match.capture);
    struct text text = {0};
    add_replaced(&text, solution->text, ANY_SPELLING, solution->language->entry);
    require_memory(!text.has_failed);
    free(solution->text);
    solution->text = text.data;
    make_uncommented(solution);
}

void take_code(struct solution *solution, const char *text, const struct language *language) {
    solution->language = language;
    solution->text = copy_of(text);
    keep_marked(solution->text);
    make_uncommented(solution);
    if (!mentions_entry(solution->uncommented, language)) respell_entry(solution);
    size_t size = strlen(solution->text);
    while (size > 0 && solution->text[size - 1] == '\n') size--;
    solution->line_count = line_number_at(solution->text, solution->text + size);

    bool has_entry = mentions_entry(solution->uncommented, language);
    solution->is_in_site_form =
        find_owner(solution->uncommented, language, solution->owner, sizeof solution->owner);
    bool fits_site =
        has_entry && solution->is_in_site_form &&
        (language->site_owner || find_pattern(solution->uncommented, language->signature, NULL));
    /* A helper of a contest program may well have the entry's name. */
    solution->reads_contest_format =
        !fits_site && find_pattern(solution->uncommented, language->reads_input, NULL);
    solution->kind = solution->reads_contest_format ? PROGRAM : has_entry ? FUNCTION : NO_ENTRY;
}

void release_solution(struct solution *solution) {
    free(solution->text);
    free(solution->uncommented);
    solution->text = solution->uncommented = NULL;
}

static bool has_signature(const char *text, const struct language *language) {
    char *uncommented = copy_of(text);
    blank_comments(uncommented, language->is_indented);
    bool is_found = find_pattern(uncommented, language->signature, NULL);
    free(uncommented);
    return is_found;
}

static const struct language *language_by_signature(const char *text) {
    for (const struct language *const *language = LANGUAGES; *language; language++)
        if (has_signature(text, *language)) return *language;
    return NULL;
}

/* Takes the block's code if it is a solution, in the `wanted` language if there is one. */
static bool take_block(struct solution *solution, const char *text, const struct fence *fence,
                       const struct language *wanted) {
    char *code = copy_of(text);
    struct fence moved = *fence;
    moved.start = code + (fence->start - text);
    moved.end = code + (fence->end - text);
    keep_fence(code, &moved);
    const struct language *tagged = language_named(fence->tag), *language = tagged;
    if (!tagged || !has_signature(code, tagged)) language = language_by_signature(code);
    bool has_entry = language != NULL;
    if (!language) language = tagged ? tagged : wanted;
    if (language && (!wanted || language == wanted)) take_code(solution, code, language);
    free(code);
    if (solution->text && (has_entry || solution->kind == PROGRAM)) return true;
    release_solution(solution);
    return false;
}

static enum find_result find_in_markdown(struct solution *solution, const char *text,
                                         const struct language *wanted) {
    struct fence fence;
    int first_line = 0;
    for (const char *rest = text; (rest = find_fence(rest, &fence));) {
        struct solution block = {.path = solution->path};
        if (!take_block(&block, text, &fence, wanted)) continue;
        int line = line_number_at(text, fence.start);
        if (first_line) {
            print_error(
                "%s: there are solutions at lines %d and %d; %s", solution->path, first_line, line,
                block.language == solution->language ? "keep just one" : "choose one with --lang");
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
    for (const char *rest = outside; (rest = find_fence(rest, &fence));)
        memset(outside + (fence.start - outside), ' ', (size_t)(fence.end - fence.start));
    bool is_found = language ? has_signature(outside, language) : false;
    free(outside);
    return is_found;
}

static bool is_prose(const char *extension) {
    return find_pattern(extension, "^(md|markdown|txt|rst|html?|csv|tsv|json|xml|log)$", NULL);
}

enum find_result find_in_text(struct solution *solution, const char *text, const char *extension,
                              const struct language *named) {
    const struct language *language = named ? named : language_named(extension);
    if (!has_entry_outside_fences(text, language)) {
        enum find_result result = find_in_markdown(solution, text, language);
        if (result != NOT_A_SOLUTION) return result;
    }
    if (!language) language = language_by_signature(text);
    if (language) take_code(solution, text, language);
    if (language) return FOUND;
    if (is_prose(extension) || !find_pattern(text, ANY_SPELLING, NULL)) return NOT_A_SOLUTION;
    print_error(
        "%s: this is in no language that the judge knows; name one with --lang, or run it with "
        "--command",
        solution->path);
    return CANNOT_USE;
}

const char *code_line(const struct solution *solution, int number, int *length) {
    const char *line = solution->text;
    for (; *line && number > 1; line++) number -= *line == '\n';
    line += strspn(line, " \t");
    *length = (int)strcspn(line, "\r\n");
    return line;
}

struct remarks remarks_on(const struct solution *solution, const struct report *report,
                          const struct text *load_error, int load_error_line) {
    bool has_run = report->verdict != COMPILE_ERROR;
    bool differs = !solution->is_in_site_form || solution->other_name[0];
    struct remarks remarks = {.owner = solution->owner,
                              .other_name = solution->other_name,
                              .is_program = solution->kind == PROGRAM,
                              .load_error = load_error->data,
                              .load_error_line = load_error_line};
    if (has_run && solution->kind == FUNCTION && differs)
        remarks.site_declaration = solution->language->site_declaration;
    if (has_run && (solution->kind == PROGRAM || solution->kind == COMMAND))
        remarks.fed = solution->reads_contest_format ? FED_ROWS : FED_JSON;
    return remarks;
}
