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
        bool is_on_one_line = !memchr(token->text, '\n', (size_t)token->size);
        for (; at < code + token->end; at++) {
            bool is_in_token = at >= code + token->start;
            bool is_kept = *at == '\n' || (is_in_token && is_on_one_line);
            if (*at != DROPPED) add_bytes(&text, is_kept ? at : " ", 1);
        }
    }
    return text;
}

bool has_signature(const char *code, const struct language *language) {
    if (!strstr(code, "inimum")) return false; /* far quicker than any pattern */
    struct tokens tokens = read_tokens(code, language->traits);
    SCOPED struct text uncommented = without_comments(code, tokens);
    release_tokens(&tokens);
    return find_pattern(string_of(&uncommented), language->entry->signature, NULL);
}

/* People give the entry the spelling that their language prefers. Returns false if it has none. */
static bool settle_entry_name(struct solution *solution) {
    const char *code = string_of(&solution->uncommented);
    const char *entry = solution->language->entry->name;
    struct match match;
    if (strstr(code, entry)) return true;
    if (!find_pattern(code, ANY_ENTRY, &match)) return false;
    snprintf(solution->other_name, sizeof solution->other_name, "%.*s", match.capture_size,
             match.capture);
    replace_pattern(&solution->uncommented, ANY_ENTRY, entry);
    return true;
}

static int count_lines(const char *code) {
    size_t size = strlen(code);
    while (size > 0 && (code[size - 1] == '\n' || code[size - 1] == DROPPED)) size--;
    return line_at(code, size);
}

static enum solution_kind kind_of(const struct solution *solution, bool names_entry) {
    const struct entry_form *form = solution->language->entry;
    const char *code = string_of(&solution->uncommented);
    /* A helper of a contest program may well have the entry's name, but seldom the site's form. */
    bool has_site_form = names_entry && solution->is_in_site_form &&
                         (form->site_owner || find_pattern(code, form->signature, NULL));
    if (!has_site_form && find_pattern(code, form->reads_input, NULL)) return PROGRAM;
    return names_entry ? FUNCTION : NO_ENTRY;
}

void take_code(struct solution *solution, const char *code, const struct language *language) {
    solution->language = language;
    solution->code = copy_of(code);
    keep_marked(solution->code);
    solution->tokens = read_tokens(solution->code, language->traits);
    solution->uncommented = without_comments(solution->code, solution->tokens);
    solution->line_count = count_lines(solution->code);
    bool names_entry = settle_entry_name(solution);
    find_owner(solution);
    solution->kind = kind_of(solution, names_entry);
    solution->reads_contest_format = solution->kind == PROGRAM;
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

void add_code_line(struct text *text, const struct solution *solution, int number) {
    const char *at = solution->code;
    for (int line = 1; *at && line < number; at++)
        if (*at == '\n') line++;
    at += strspn(at, " \t\xFF");
    for (; *at && *at != '\r' && *at != '\n'; at++)
        if (*at != DROPPED) add_bytes(text, at, 1);
}
