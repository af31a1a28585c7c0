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
static void add_subscripts(struct text *text, const struct expression *entry) {
    if (!entry || entry->kind != INDEX) return;
    add_subscripts(text, entry->first);
    for (const struct expression *part = entry->first->next; part; part = part->next) {
        bool is_braced = part->kind == LIST && is(part->mark, "{") && part->first;
        add_span(text, ", ",
                 is_braced ? (struct span){part->mark + 1, part->mark->partner} : part->whole);
    }
}

/* In Python an assignment has no value, so the probe follows it. */
static void wrap_store(struct wrapping *w, const struct site *site,
                       const struct language *language) {
    const struct expression *target = site->expression;
    const struct expression *entry = target->kind == MEMBER ? target->first : target;
    if (language->traits->assignment_has_no_value) {
        w->span = (struct span){site->statement->whole.first, find_in(site->statement->whole, ";")};
        add_text(&w->after, "; %sstored(%zu, %.*s", language->probe->prefix, w->site,
                 SPELLING(target->whole));
    } else {
        add_text(&w->before, "%sstored(%zu, (", language->probe->prefix, w->site);
        add_text(&w->after, ")");
    }
    if (!language->probe->needs_types)
        add_span(&w->after, ", ", entry->kind == INDEX ? entry->first->whole : entry->whole);
    add_subscripts(&w->after, site->referent);
    add_subscripts(&w->after, entry);
    add_text(&w->after, ")");
}

static bool is_within_recursion(const struct sites *sites, const struct site *call) {
    FOR_EACH_SITE(sites, site) {
        if (site->kind == ENTERS && holds_token(site->statement->whole, call->value.first))
            return true;
    }
    return false;
}

/* A call that gives nothing cannot be an argument, so the probe goes around its first one. */
static void wrap_call(struct wrapping *w, const struct sites *sites, const struct site *site) {
    const struct probe *probe = sites->outline.solution->language->probe;
    const char *caller = is_within_recursion(sites, site) ? OWN_RECORD : "0";
    const struct expression *argument = site->expression->first->next;
    if (probe->needs_types) {
        add_text(&w->before, "(%snote(%zu, %s), ", probe->prefix, w->site, caller);
        add_text(&w->after, ")");
    } else if (argument && argument->kind != ASSIGNMENT) {
        bool is_spread = argument->kind == UNARY && is(argument->mark, "* ...") && argument->first;
        w->span = is_spread ? argument->first->whole : argument->whole;
        add_text(&w->before, "%scalled(%zu, %s, (", probe->prefix, w->site, caller);
        add_text(&w->after, "))");
    }
}

static void wrap_body(struct wrapping *w, const struct outline *outline, const struct site *site) {
    const struct language *language = outline->solution->language;
    const struct token *first = site->statement->body + 1;
    struct parameters parameters = changing_parameters(outline, site->statement);
    w->span = (struct span){first, site->statement->whole.end};
    add_text(&w->before, "%s" OWN_RECORD " = %snote(%zu", language->probe->local,
             language->probe->prefix, w->site);
    for (size_t i = 0; i < parameters.count; i++) add_span(&w->before, ", ", parameters.at[i]);
    const char *line = first->text;
    while (line > outline->solution->code && line[-1] != '\n') line--;
    if (language->traits->is_indented)
        add_text(&w->before, ")\n%.*s", (int)(first->text - line), line);
    else
        add_text(&w->before, "); ");
}

static void wrap_value(struct wrapping *w, const struct site *site, const struct probe *probe) {
    bool is_argument = site->form == ARGUMENT || site->form == ARGUMENTS;
    if (is_argument && probe->needs_types) {
        const struct expression *method = site->expression->first;
        add_text(&w->before, "%s%s(%zu, %s%.*s, ", probe->prefix,
                 site->form == ARGUMENTS ? "make" : "put", w->site,
                 is(method->mark, "->") ? "*" : "", SPELLING(method->first->whole));
        add_text(&w->after, ")");
        return;
    }
    bool is_test = site->kind == TESTS_MOVE || site->kind == TESTS_GOAL;
    const char *name = is_test ? "test" : site->form == EACH_VALUE ? "each" : "see";
    add_text(&w->before, "%s%s(%zu, (", probe->prefix, name, w->site);
    add_text(&w->after, "))");
}

static struct wrapping wrap(const struct sites *sites, const struct site *site) {
    const struct language *language = sites->outline.solution->language;
    const char *prefix = language->probe->prefix;
    struct wrapping w = {site->value, .site = (size_t)(site - sites->at)};
    if (site->form == LOOP_VARIABLE) {
        w.span = (struct span){site->statement->body, site->statement->whole.end};
        add_text(&w.before, "if (%snote(%zu, %.*s) < 0) {} else ", prefix, w.site,
                 SPELLING(site->value));
    } else if (site->form == COPIED_ROW) {
        add_text(&w.before, "%ssee(%zu, *(__typeof__(&%.*s[0]))", prefix, w.site,
                 SPELLING(site->expression->first->whole));
        add_text(&w.after, ")");
    } else if (site->kind == INDEXES) {
        add_text(&w.before, "%sat(%zu, %.*s, ", prefix, w.site,
                 SPELLING(site->expression->first->whole));
        add_text(&w.after, ")");
    } else if (site->kind == STORES) {
        wrap_store(&w, site, language);
    } else if (site->kind == CALLS) {
        wrap_call(&w, sites, site);
    } else if (site->kind == ENTERS) {
        wrap_body(&w, &sites->outline, site);
    } else {
        wrap_value(&w, site, language->probe);
    }
    return w;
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
    for (struct wrapping *w = wrappings; w < wrappings + sites->count; w++) {
        surround(&splices, w->span, string_of(&w->before), string_of(&w->after));
        release_text(&w->before);
        release_text(&w->after);
    }
    free(wrappings);
    const char *original = sites->outline.solution->code;
    add_spliced(code, original, 0, (int)strlen(original), &splices);
    release_splices(&splices);
}
