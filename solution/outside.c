#include "solution/outside.h"
#include "solution/pattern.h"

int find_outside_line(const struct solution *solution, struct text *name) {
    const struct outside *outside = &solution->language->probe->outside;
    struct text code = {0}, pattern = {0};
    add_text(&code, "%s", string_of(&solution->uncommented));
    if (outside->harmless) replace_pattern(&code, outside->harmless, "");
    add_text(&pattern, "(^|\\W)(%s)(\\W|$)", outside->names);
    struct match match;
    bool is_found = find_pattern(code.data, pattern.data, &match);
    int line = is_found ? line_at(code.data, (size_t)(match.start - code.data)) : 0;
    if (is_found && name) {
        add_bytes(name, match.start, (size_t)(match.end - match.start));
        replace_pattern(name, "^\\W+|\\W+$", "");
    }
    release_text(&code);
    release_text(&pattern);
    return line;
}
