#include "run/owner.h"
#include "run/pattern.h"
#include "support/messages.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The brace that opens the block around `place`, or null. */
static const char *opening_brace(const char *code, const char *place) {
    for (int depth = 0; place-- > code;) {
        depth += (*place == '}') - (*place == '{');
        if (depth < 0) return place;
    }
    return NULL;
}

/* The end of the nearest line before `place` that starts in the first column, or null if that is
 * the line of `place` itself. */
static const char *unindented_line(const char *code, const char *place) {
    const char *line = place;
    while (line > code && (line[-1] != '\n' || isspace((unsigned char)*line))) line--;
    const char *end = line + strcspn(line, "\n");
    return end < place ? end : NULL;
}

/* Puts the name of the block whose header ends at `end` before *path, if it has a name. */
static bool prepend_scope(struct text *path, const char *code, const char *end,
                          const struct language *language) {
    const char *start = end;
    while (start > code && !strchr(language->is_indented ? "\n" : ";{}", start[-1])) start--;
    char *header = strndup(start, (size_t)(end - start));
    require_memory(header);
    struct match match;
    bool is_named = find_pattern(header, language->scope, &match);
    if (is_named) {
        struct text longer = {0};
        add_text(&longer, "%.*s%s%s", match.capture_size, match.capture, path->size ? "::" : "",
                 string_of(path));
        release_text(path);
        *path = longer;
    }
    free(header);
    return is_named;
}

/* Returns false if it cannot tell. */
static bool trace_owner(struct text *path, const char *code, const char *definition,
                        const struct language *language) {
    if (language->is_indented) {
        const char *end = unindented_line(code, definition);
        return !end || prepend_scope(path, code, end, language);
    }
    if (definition > code && definition[-1] == ':') return false; /* defined outside its class */
    for (const char *brace = definition; (brace = opening_brace(code, brace));)
        if (!prepend_scope(path, code, brace, language)) return false;
    return true;
}

bool find_owner(const char *uncommented, const struct language *language, char *owner,
                size_t size) {
    const char *site_owner = language->site_owner ? language->site_owner : "";
    struct text pattern = {0};
    add_filled(&pattern, language->definition, language->entry, (int)strlen(language->entry));
    /* Of several definitions, the one that the site would call counts, or else the first. */
    bool is_site_form = true, is_first = true;
    snprintf(owner, size, "%s", site_owner);
    struct match match = {.end = uncommented};
    while ((is_first || !is_site_form) && find_pattern(match.end, string_of(&pattern), &match)) {
        struct text path = {0};
        const char *found =
            trace_owner(&path, uncommented, match.start, language) ? string_of(&path) : site_owner;
        is_site_form = strcmp(found, site_owner) == 0;
        if (is_first || is_site_form) snprintf(owner, size, "%s", found);
        is_first = false;
        release_text(&path);
    }
    release_text(&pattern);
    return is_site_form;
}
