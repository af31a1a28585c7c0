/* The copy in which each site calls the driver's probe. solution/probe.h lists those calls. */
#include "diagnose/watch/sites/sites.h"

/* The variable in which a recursive call keeps the number of its record. */
#define OWN_RECORD "snakemaze_call"

/* Text to put on both sides of a span. */
struct wrapping {
    struct span span;
    struct text before, after;
    size_t site;
};

static void add_span(struct text *text, const char *joint, struct span span) {
    add_text(text, "%s%.*s", joint, SPELLING(span));
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a table's subscripts */
static void add_subscripts(struct text *text, const struct expression *index) {
    if (!index || index->kind != INDEX) return;
    add_subscripts(text, index->first);
    for (const struct expression *part = index->first->next; part; part = part->next) {
        bool is_braced = part->kind == LIST && is(part->mark, "{") && part->first; /* map[{r, c}] */
        add_span(text, ", ",
                 is_braced ? (struct span){part->mark + 1, part->mark->partner} : part->whole);
    }
}

/* stored(SITE, (dp[r][c] = 1), dp[r], r, c); or where an assignment has no value,
 * dp[r][c] = 1; stored(SITE, dp[r][c], dp[r], r, c). */
static void wrap_store(struct wrapping *wrapping, const struct site *site,
                       const struct language *language) {
    const struct expression *target = site->expression;
    const struct expression *indexed = target->kind == MEMBER ? target->first : target;
    if (language->traits->assignment_has_no_value) {
        wrapping->span =
            (struct span){site->statement->whole.first, find_in(site->statement->whole, ";")};
        add_text(&wrapping->after, "; %sstored(%zu, %.*s", language->probe->prefix, wrapping->site,
                 SPELLING(target->whole));
    } else {
        add_text(&wrapping->before, "%sstored(%zu, (", language->probe->prefix, wrapping->site);
        add_text(&wrapping->after, ")");
    }
    if (!language->probe->needs_types)
        add_span(&wrapping->after, ", ",
                 indexed->kind == INDEX ? indexed->first->whole : indexed->whole);
    add_subscripts(&wrapping->after, site->referent);
    add_subscripts(&wrapping->after, indexed);
    add_text(&wrapping->after, ")");
}

static bool is_within_recursion(const struct sites *sites, const struct site *call) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == ENTERS && holds_token(site->statement->whole, call->value.first))
            return true;
    }
    return false;
}

/* (note(SITE, caller), visit(r, c)); or where there is no comma operator,
 * visit(called(SITE, caller, (r)), c). */
static void wrap_call(struct wrapping *wrapping, const struct sites *sites,
                      const struct site *site) {
    const struct probe *probe = sites->outline.solution->language->probe;
    const char *caller = is_within_recursion(sites, site) ? OWN_RECORD : "0";
    const struct expression *argument = site->expression->first->next;
    if (probe->needs_types) {
        add_text(&wrapping->before, "(%snote(%zu, %s), ", probe->prefix, wrapping->site, caller);
        add_text(&wrapping->after, ")");
    } else if (argument && argument->kind != ASSIGNMENT) {
        bool is_spread = argument->kind == UNARY && is(argument->mark, "* ...") && argument->first;
        wrapping->span = is_spread ? argument->first->whole : argument->whole;
        add_text(&wrapping->before, "%scalled(%zu, %s, (", probe->prefix, wrapping->site, caller);
        add_text(&wrapping->after, "))");
    }
}

/* A new first statement: snakemaze_call = note(SITE, r, c). */
static void wrap_body(struct wrapping *wrapping, const struct outline *outline,
                      const struct site *site) {
    const struct language *language = outline->solution->language;
    const struct token *first = site->statement->body + 1;
    struct parameters parameters = changing_parameters(outline, site->statement);
    wrapping->span = (struct span){first, site->statement->whole.end};
    add_text(&wrapping->before, "%s" OWN_RECORD " = %snote(%zu", language->probe->local,
             language->probe->prefix, wrapping->site);
    for (size_t i = 0; i < parameters.count; i++)
        add_span(&wrapping->before, ", ", parameters.at[i]);
    const char *line = line_holding(outline->solution->code, first);
    if (language->traits->is_indented)
        add_text(&wrapping->before, ")\n%.*s", (int)(first->text - line), line);
    else
        add_text(&wrapping->before, "); ");
}

/* q.push(put(SITE, q, {r, c})), in which the container shows the item's type. */
static void wrap_typed_item(struct wrapping *wrapping, const struct site *site,
                            const char *prefix) {
    const struct expression *method = site->expression->first;
    const char *function = site->form == ARGUMENTS ? "make" : "put";
    const char *star = is(method->mark, "->") ? "*" : "";
    add_text(&wrapping->before, "%s%s(%zu, %s%.*s, ", prefix, function, wrapping->site, star,
             SPELLING(method->first->whole));
    add_text(&wrapping->after, ")");
}

static const char *function_for(const struct site *site) {
    if (is_test_site(site)) return "test";
    return site->form == EACH_VALUE ? "each" : "see";
}

static struct wrapping wrap(const struct sites *sites, const struct site *site) {
    const struct language *language = sites->outline.solution->language;
    const char *prefix = language->probe->prefix;
    struct wrapping wrapping = {.span = site->value, .site = (size_t)(site - sites->at)};
    bool is_argument = site->form == ARGUMENT || site->form == ARGUMENTS;
    if (site->form == LOOP_VARIABLE) {
        /* A test that is never true can stand before a body with or without braces. */
        wrapping.span = (struct span){site->statement->body, site->statement->whole.end};
        add_text(&wrapping.before, "if (%snote(%zu, %.*s) < 0) {} else ", prefix, wrapping.site,
                 SPELLING(site->value));
    } else if (site->form == COPIED_ROW) {
        add_text(&wrapping.before, "%ssee(%zu, *(__typeof__(&%.*s[0]))", prefix, wrapping.site,
                 SPELLING(site->expression->first->whole));
        add_text(&wrapping.after, ")");
    } else if (site->kind == INDEXES) {
        add_text(&wrapping.before, "%sat(%zu, %.*s, ", prefix, wrapping.site,
                 SPELLING(site->expression->first->whole));
        add_text(&wrapping.after, ")");
    } else if (site->kind == STORES) {
        wrap_store(&wrapping, site, language);
    } else if (site->kind == CALLS) {
        wrap_call(&wrapping, sites, site);
    } else if (site->kind == ENTERS) {
        wrap_body(&wrapping, &sites->outline, site);
    } else if (is_argument && language->probe->needs_types) {
        wrap_typed_item(&wrapping, site, prefix);
    } else {
        add_text(&wrapping.before, "%s%s(%zu, (", prefix, function_for(site), wrapping.site);
        add_text(&wrapping.after, "))");
    }
    return wrapping;
}

/* By place, with a span before those within it. Of two on one span, the later site goes outside. */
static int compare_wrappings(const void *first, const void *second) {
    const struct wrapping *a = first, *b = second;
    if (a->span.first != b->span.first) return (int)(a->span.first - b->span.first);
    if (a->span.end != b->span.end) return (int)(b->span.end - a->span.end);
    return (int)b->site - (int)a->site;
}

void add_watched_code(struct text *code, const struct sites *sites) {
    struct splices splices = {0};
    struct wrapping *wrappings = allocate(sites->count, sizeof *wrappings);
    for (size_t i = 0; i < sites->count; i++) wrappings[i] = wrap(sites, &sites->at[i]);
    qsort(wrappings, sites->count, sizeof *wrappings, compare_wrappings);
    for (struct wrapping *wrapping = wrappings; wrapping < wrappings + sites->count; wrapping++) {
        surround(&splices, wrapping->span, string_of(&wrapping->before),
                 string_of(&wrapping->after));
        release_text(&wrapping->before);
        release_text(&wrapping->after);
    }
    free(wrappings);
    const char *original = sites->outline.solution->code;
    add_spliced(code, original, 0, (int)strlen(original), &splices);
    release_splices(&splices);
}
