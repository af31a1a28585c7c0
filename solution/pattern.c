#include "solution/pattern.h"

#include <regex.h>

enum { GROUPS = 10 };

/* For the letter after a backslash, or null. */
static const char *class_named(char letter) {
    switch (letter) {
    case 's': return "[[:space:]]";
    case 'w': return "[[:alnum:]_]";
    case 'W': return "[^[:alnum:]_]";
    case 'd': return "[0-9]";
    default: return NULL;
    }
}

static void compile(regex_t *regex, const char *pattern) {
    SCOPED struct text spelled = {0};
    for (const char *at = pattern; *at;) {
        bool is_escape = *at == '\\';
        size_t size = is_escape ? 2 : 1;
        if (is_escape && class_named(at[1]))
            add_text(&spelled, "%s", class_named(at[1]));
        else
            add_bytes(&spelled, at, size);
        at += size;
    }
    /* No pattern comes from a user, so nothing else can go wrong. */
    require_memory(regcomp(regex, string_of(&spelled), REG_EXTENDED | REG_NEWLINE) == 0);
}

bool find_pattern(const char *text, const char *pattern, struct match *match) {
    if (!pattern) return false;
    regex_t regex;
    regmatch_t groups[GROUPS];
    compile(&regex, pattern);
    bool is_found = regexec(&regex, text, match ? GROUPS : 0, groups, 0) == 0;
    regfree(&regex);
    if (!is_found || !match) return is_found;
    const regmatch_t *last = &groups[GROUPS - 1];
    while (last->rm_so < 0) last--;
    *match = (struct match){.start = text + groups[0].rm_so,
                            .end = text + groups[0].rm_eo,
                            .capture = text + last->rm_so,
                            .capture_size = (int)(last->rm_eo - last->rm_so)};
    return true;
}

bool begins_with_pattern(const char *text, const char *pattern, struct match *match) {
    struct match found;
    if (!find_pattern(text, pattern, &found) || found.start != text) return false;
    if (match) *match = found;
    return true;
}

static void add_groups(struct text *out, const char *skeleton, const char *text,
                       const regmatch_t *groups) {
    for (const char *at = skeleton; *at; at++) {
        bool names_group = at[0] == '\\' && at[1] >= '1' && at[1] <= '9';
        if (!names_group) {
            add_bytes(out, at, 1);
            continue;
        }
        at++;
        regmatch_t group = groups[*at - '0'];
        if (group.rm_so >= 0)
            add_bytes(out, text + group.rm_so, (size_t)(group.rm_eo - group.rm_so));
    }
}

void replace_pattern(struct text *text, const char *pattern, const char *replacement) {
    regex_t regex;
    regmatch_t groups[GROUPS];
    struct text replaced = {.is_chinese = text->is_chinese};
    const char *rest = string_of(text);
    compile(&regex, pattern);
    int flags = 0;
    while (regexec(&regex, rest, GROUPS, groups, flags) == 0 && groups[0].rm_eo > 0) {
        add_bytes(&replaced, rest, (size_t)groups[0].rm_so);
        add_groups(&replaced, replacement, rest, groups);
        rest += groups[0].rm_eo;
        flags = rest[-1] == '\n' ? 0 : REG_NOTBOL;
    }
    add_text(&replaced, "%s", rest);
    regfree(&regex);
    release_text(text);
    *text = replaced;
}

void add_filled(struct text *out, const char *skeleton, const char *capture, int capture_size) {
    const regmatch_t groups[GROUPS] = {[1] = {.rm_so = 0, .rm_eo = capture_size}};
    add_groups(out, skeleton, capture, groups);
}
