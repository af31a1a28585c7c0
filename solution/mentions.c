#include "solution/mentions.h"

#include <ctype.h>

static bool ends_with(const char *start, const char *end, const char *ending) {
    size_t length = strlen(ending);
    return (size_t)(end - start) >= length && strncmp(end - length, ending, length) == 0;
}

/* Not as part of a longer name, such as my_solution.py or solution.cpp for solution.c. */
static const char *find_whole_name(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        bool is_joined_before = at > text && (isalnum((unsigned char)at[-1]) || at[-1] == '_');
        bool is_joined_after = isalnum((unsigned char)at[strlen(name)]);
        if (!is_joined_before && !is_joined_after) return at;
    }
    return NULL;
}

static const char *start_of_path(const struct copy *copy, const char *text, const char *name) {
    const char *start = name;
    if (ends_with(text, start, "./")) start -= 2;
    bool has_folder = *copy->folder && start > text && ends_with(text, start - 1, copy->folder);
    return has_folder ? start - 1 - strlen(copy->folder) : start;
}

/* Where the line's number starts, in any tool's format; or null. */
static const char *find_digits(const char *after_name) {
    static const char *const separators[] = {":line ", "\", line ", ":", "("};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (!begins(after_name, separators[i])) continue;
        const char *digits = after_name + strlen(separators[i]);
        if (isdigit((unsigned char)*digits)) return digits;
    }
    return NULL;
}

bool next_mention(const struct copy *copy, struct mention *mention) {
    const char *text = mention->end;
    const char *name = find_whole_name(text, copy->solution->language->copy->name);
    if (!name) return false;
    const char *after = name + strlen(copy->solution->language->copy->name);
    *mention = (struct mention){.start = start_of_path(copy, text, name),
                                .separator = after,
                                .digits = after,
                                .end = after};
    const char *digits = find_digits(after);
    if (!digits) return true;
    char *end = NULL;
    mention->line = (int)strtol(digits, &end, 10) - copy->lines_before;
    mention->digits = digits;
    mention->end = end;
    return true;
}
