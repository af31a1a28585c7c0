#include "diagnose/repair/trial/variant.h"

/* A lambda in C++ calls itself as "self(self, ...)". */
static bool calls_own_name_or_self(const struct statement *function) {
    struct span body = {function->body, function->whole.end};
    FOR_EACH_TOKEN(body, token) {
        bool names_itself = is_same_token(token, function->name) || is(token, "self");
        if (names_itself && is(token + 1, "(")) return true;
    }
    return false;
}

static bool needs_tick(const struct statement *statement) {
    const struct token *body = statement->body;
    if (!body || body->kind == NO_TOKEN || is(body, ";")) return false;
    return statement->kind == LOOP ||
           (statement->kind == DEFINITION && calls_own_name_or_self(statement));
}

/* A block gets a new first line, and "while a: b" becomes "while a: tick(); b". */
static void add_indented_tick(struct splices *ticks, const struct solution *solution,
                              const struct token *body) {
    const char *prefix = solution->language->probe->prefix;
    if (is(body, "{") && is_implied(body)) {
        const struct token *first = body + 1;
        const char *line = line_holding(solution->code, first);
        int indent = (int)(solution->code + first->start - line);
        splice(ticks, body->end, body->end, "\n%.*s%stick()", indent, line, prefix);
    } else {
        splice(ticks, body[-1].end, body[-1].end, " %stick();", prefix);
    }
}

/* A body with no braces must stay one statement: "while (a) if (!tick()) {} else b();". */
static void add_braced_tick(struct splices *ticks, const struct solution *solution,
                            const struct token *body) {
    const char *prefix = solution->language->probe->prefix;
    if (is(body, "{"))
        splice(ticks, body->end, body->end, " %stick();", prefix);
    else
        splice(ticks, body[-1].end, body[-1].end, " if (!%stick()) {} else", prefix);
}

/* Each is just after a header, where no change to the body can remove it. */
struct splices ticks_of(const struct outline *outline) {
    const struct solution *solution = outline->solution;
    struct splices ticks = {0};
    FOR_EACH_STATEMENT(outline, each) {
        if (!needs_tick(each)) continue;
        if (solution->language->traits->is_indented)
            add_indented_tick(&ticks, solution, each->body);
        else
            add_braced_tick(&ticks, solution, each->body);
    }
    return ticks;
}

/* A tick at the very edge of the span belongs to the code around it. */
static struct splices ticks_within(const struct outline *outline, struct span span) {
    struct splices all = ticks_of(outline);
    struct splices within = {0};
    for (size_t i = 0; i < all.count; i++) {
        const struct splice *tick = &all.at[i];
        if (start_byte(span) < tick->start && tick->start < end_byte(span))
            splice(&within, tick->start, tick->end, "%s", tick->text);
    }
    release_splices(&all);
    return within;
}

void add_variant(struct text *text, const struct outline *outline, struct span span,
                 const struct change *change) {
    struct splices splices = ticks_within(outline, span);
    int start = start_byte(span);
    int end = end_byte(span);
    FOR_EACH_PIECE(change, piece) {
        if (!covers(span, piece->place)) continue;
        splice_piece(&splices, piece);
        /* A piece may take the blanks or the comment beside its place. */
        if (piece->splice.start < start) start = piece->splice.start;
        if (piece->splice.end > end) end = piece->splice.end;
    }
    add_spliced(text, outline->solution->code, start, end, &splices);
    release_splices(&splices);
}
