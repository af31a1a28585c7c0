#include "solution/pattern.h"

#include <regex.h>

enum { GROUPS = 10 };

static void compile(regex_t *regex, const char *pattern) {
    static const char letters[] = "swdW";
    static const char *const classes[] = {"[[:space:]]", "[[:alnum:]_]", "[0-9]", "[^[:alnum:]_]"};
    struct text spelled = {0};
    for (const char *at = pattern; *at; at += *at == '\\' ? 2 : 1) {
        const char *letter = *at == '\\' ? strchr(letters, at[1]) : NULL;
        if (letter)
            add_text(&spelled, "%s", classes[letter - letters]);
        else
            add_bytes(&spelled, at, *at == '\\' ? 2 : 1);
    }
    /* No pattern comes from a user, so nothing else can go wrong. */
    require_memory(regcomp(regex, string_of(&spelled), REG_EXTENDED | REG_NEWLINE) == 0);
    release_text(&spelled);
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
    *match = (struct match){text + groups[0].rm_so, text + groups[0].rm_eo, text + last->rm_so,
                            (int)(last->rm_eo - last->rm_so)};
    return true;
}

static void add_groups(struct text *out, const char *skeleton, const char *text,
                       const regmatch_t *groups) {
    for (const char *at = skeleton; *at; at++) {
        const regmatch_t *group =
            at[0] == '\\' && at[1] >= '1' && at[1] <= '9' ? &groups[*++at - '0'] : NULL;
        if (!group)
            add_bytes(out, at, 1);
        else if (group->rm_so >= 0)
            add_bytes(out, text + group->rm_so, (size_t)(group->rm_eo - group->rm_so));
    }
}

void replace_pattern(struct text *text, const char *pattern, const char *replacement) {
    regex_t regex;
    regmatch_t groups[GROUPS];
    struct text replaced = {.is_chinese = text->is_chinese};
    const char *rest = string_of(text);
    compile(&regex, pattern);
    for (int flags = 0; regexec(&regex, rest, GROUPS, groups, flags) == 0 && groups[0].rm_eo > 0;) {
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
