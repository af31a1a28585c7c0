#include "solution/copy.h"
#include "solution/pattern.h"

enum side { BEFORE_CODE, AFTER_CODE };

static void add_supplies(struct text *text, const struct solution *solution, enum side side) {
    const char *code = string_of(&solution->uncommented);
    for (const struct supply *supply = solution->language->copy->supplies; supply->used; supply++) {
        const char *lines = side == BEFORE_CODE ? supply->before : supply->after;
        if (!lines || !find_pattern(code, supply->used, NULL)) continue;
        if (!find_pattern(code, supply->unless, NULL)) add_text(text, "%s\n", lines);
    }
}

void add_bare_code(struct text *text, const struct solution *solution) {
    for (const char *at = solution->code; *at;) {
        /* Compilers refuse a comment in an older encoding, such as GBK. */
        struct character next = first_character(at);
        if (*at != DROPPED) add_bytes(text, next.is_valid ? at : "?", next.size);
        at += next.size;
    }
}

static void add_code(struct text *text, const struct solution *solution) {
    const struct language *language = solution->language;
    SCOPED struct text code = {0};
    add_bare_code(&code, solution);
    if (solution->other_name[0]) replace_pattern(&code, ANY_ENTRY, language->entry->name);
    for (const struct rewrite *rewrite = language->copy->rewrites; rewrite->pattern; rewrite++)
        replace_pattern(&code, rewrite->pattern, rewrite->replacement);
    add_text(text, "%s\n", string_of(&code));
}

struct text make_copy(struct copy *copy, bool with_glue) {
    const struct solution *solution = copy->solution;
    const struct language *language = solution->language;
    const struct text *owner = &solution->owner;
    const char *glue = owner->size ? language->copy->glue : language->copy->glue_for_free_function;
    struct text text = {0};
    if (solution->is_probed && language->probe->before)
        add_text(&text, "%s\n", language->probe->before);
    add_text(&text, "%s", language->copy->before ? language->copy->before : "");
    add_supplies(&text, solution, BEFORE_CODE);
    copy->lines_before = line_at(text.data, text.size) - 1;
    add_code(&text, solution);
    if (with_glue && glue && solution->kind == FUNCTION)
        add_filled(&text, glue, string_of(owner), (int)owner->size);
    if (with_glue) add_supplies(&text, solution, AFTER_CODE);
    return text;
}
