/* The copy in which each site calls the driver's probe. solution/language.h lists those calls. */
#include "diagnose/watch/sites.h"

/* In C++ a value in braces has no type, so the probe must take one from where it is going. */
static void add_typed_call(struct text *call, const struct site *site, size_t index) {
    if (is(site->token + 1, "[")) {
        add_text(call, "as(%zu, %.*s[0], ", index, WORD_OF(site->token));
        return;
    }
    struct span container = {start_of_operand(site->token - 2), site->token - 1};
    add_text(call, "%s(%zu, %s%.*s, ", site->form == ARGUMENTS ? "make" : "put", index,
             is(site->token - 1, "->") ? "*" : "", SPELLING(container));
}

static void watch_site(struct splices *splices, const struct site *site, size_t index,
                       const struct probe *probe) {
    struct text before = {0};
    const char *after = ")";
    if (site->form == LOOP_VARIABLE) {
        splice(splices, site->token->start, site->token->start, "if (!%snote(%zu, %.*s)) {} else ",
               probe->prefix, index, SPELLING(site->value));
        return;
    }
    add_text(&before, "%s%s", site->kind == CALLS && probe->needs_types ? "(" : "", probe->prefix);
    if (site->kind == CALLS) {
        add_text(&before, probe->needs_types ? "note(%zu), " : "called(%zu, ", index);
    } else if (site->kind == ADDS && probe->needs_types) {
        add_typed_call(&before, site, index);
    } else { /* the second bracket is for Python's "yield r, c" */
        add_text(&before, "%s(%zu, (", site->form == EACH_VALUE ? "each" : "see", index);
        after = "))";
    }
    surround(splices, site->value, before.data, after);
    release_text(&before);
}

/* By place, with a span before those within it. In that order each splice is quick to add. */
static int compare_sites(const void *first, const void *second) {
    const struct site *a = *(const struct site *const *)first;
    const struct site *b = *(const struct site *const *)second;
    if (a->value.first != b->value.first) return (int)(a->value.first - b->value.first);
    if (a->value.end != b->value.end) return (int)(b->value.end - a->value.end);
    return (int)(a - b);
}

void add_watched_code(struct text *code, const struct solution *solution,
                      const struct sites *sites) {
    struct splices splices = {0};
    const struct site **order = allocate(sites->count, sizeof(const struct site *));
    for (size_t i = 0; i < sites->count; i++) order[i] = &sites->at[i];
    qsort((void *)order, sites->count, sizeof(const struct site *), compare_sites);
    for (size_t i = 0; i < sites->count; i++)
        watch_site(&splices, order[i], (size_t)(order[i] - sites->at), &solution->language->probe);
    free((void *)order);
    add_spliced(code, solution->code, 0, (int)strlen(solution->code), &splices);
    release_splices(&splices);
}
