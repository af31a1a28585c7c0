#include "solution/outside.h"
#include "solution/pattern.h"

int find_outside_line(const struct solution *solution, struct text *name) {
    const struct outside *outside = &solution->language->probe->outside;
    SCOPED struct text code = text_of("%s", string_of(&solution->uncommented));
    if (outside->harmless) replace_pattern(&code, outside->harmless, "");
    SCOPED struct text pattern = text_of("(^|\\W)(%s)(\\W|$)", outside->names);
    struct match match;
    if (!find_pattern(code.data, pattern.data, &match)) return 0;
    if (name) {
        add_bytes(name, match.start, (size_t)(match.end - match.start));
        replace_pattern(name, "^\\W+|\\W+$", "");
    }
    return line_at(code.data, (size_t)(match.start - code.data));
}
