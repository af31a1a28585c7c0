#include "run/prepare.h"
#include "run/extract.h"
#include "run/pattern.h"
#include "support/messages.h"
#include "support/unicode.h"

#include <string.h>

static void add_supplies(struct text *copy, const struct solution *solution, bool before) {
    for (const struct supply *supply = solution->language->supplies;
         IS_WITHIN(supply, solution->language->supplies) && supply->used; supply++) {
        const char *lines = before ? supply->before : supply->after;
        if (lines && find_pattern(solution->uncommented, supply->used, NULL) &&
            !find_pattern(solution->uncommented, supply->unless, NULL))
            add_text(copy, "%s\n", lines);
    }
}

static void add_code(struct text *copy, const struct solution *solution) {
    struct text code = {0};
    /* Compilers refuse a comment in an older encoding, such as GBK. */
    for (const char *at = solution->text; *at;) {
        struct character next = first_character(at);
        add_bytes(&code, next.is_valid ? at : "?", next.size);
        at += next.size;
    }
    for (const struct rewrite *rewrite = solution->language->rewrites;
         IS_WITHIN(rewrite, solution->language->rewrites) && rewrite->pattern; rewrite++) {
        struct text rewritten = {0};
        add_replaced(&rewritten, string_of(&code), rewrite->pattern, rewrite->replacement);
        require_memory(!code.has_failed && !rewritten.has_failed);
        release_text(&code);
        code = rewritten;
    }
    add_text(copy, "%s\n", string_of(&code));
    release_text(&code);
}

static void add_glue(struct text *copy, const struct solution *solution) {
    const struct language *language = solution->language;
    const char *glue = solution->owner[0] ? language->glue : language->glue_for_free_function;
    if (glue) add_filled(copy, glue, solution->owner, (int)strlen(solution->owner));
    add_supplies(copy, solution, false);
}

int add_copy(struct text *copy, const struct solution *solution, bool with_glue) {
    const struct language *language = solution->language;
    add_text(copy, "%s", language->before ? language->before : "");
    add_supplies(copy, solution, true);
    int lines_before = line_number_at(string_of(copy), string_of(copy) + copy->size) - 1;
    add_code(copy, solution);
    if (with_glue && solution->kind == FUNCTION) add_glue(copy, solution);
    if (solution->kind == PROGRAM) add_supplies(copy, solution, false);
    require_memory(!copy->has_failed);
    return lines_before;
}
