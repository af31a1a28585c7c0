/* One slip is often made twice, as for a row and its column. One rule in like places is one change.
 */
#include "diagnose/repair/propose/proposer.h"

/* Equal for spans that differ only in their names and their order, as a move and its mirror do. */
static unsigned shape_of(struct span span) {
    unsigned shape = 0;
    for (const struct token *token = span.first; token < span.end; token++) {
        unsigned hash = 7;
        for (int i = 0; i < token->size && !is_name(token); i++)
            hash = hash * 31 + (unsigned char)token->text[i];
        shape += hash * hash;
    }
    return shape;
}

static void join(struct change *joined, const struct change *other) {
    FOR_EACH_PIECE(other, piece) {
        const struct splice *splice = &piece->splice;
        add_piece(joined, piece->place, splice->start, splice->end, "%s", splice->text);
    }
}

static struct change *propose_like(struct proposer *p, const struct change *first) {
    struct change *joined = propose(p, first->cost + 1, first->kind);
    joined->reason = first->reason;
    joined->novelty = first->novelty;
    joined->is_at_blamed_line = first->is_at_blamed_line;
    return joined;
}

/* Every change by the same rule within a span, or only those to the same text. */
static void propose_throughout(struct proposer *p, const struct changes *singles,
                               const struct change *first, struct span scope,
                               bool needs_same_text) {
    struct change *joined = NULL;
    FOR_EACH_CHANGE(singles, other) {
        if (other->rule != first->rule || other == first ||
            !holds_token(scope, other->context.first))
            continue;
        if (needs_same_text && !is_same_span(other->context, first->context)) continue;
        if (other < first) return; /* that one has had its turn */
        if (!joined) join(joined = propose_like(p, first), first);
        join(joined, other);
    }
}

static void propose_for(struct proposer *p, const struct changes *singles,
                        const struct change *first) {
    const struct statement *home = statement_at(&p->outline->statements, first->context.first);
    struct span file = {p->solution->tokens.first, p->solution->tokens.end};
    if (!home) return;
    if (first->kind != ADDITION) {
        /* A lone name or digit is the same all over a file by chance. */
        bool is_telling = first->cost == 0 || first->context.end - first->context.first > 1;
        propose_throughout(p, singles, first, own_tokens(home), false);
        propose_throughout(p, singles, first, own_tokens(home), true);
        if (home->kind == CONDITIONAL) propose_throughout(p, singles, first, home->whole, true);
        if (is_telling || first->cost <= DELETING)
            propose_throughout(p, singles, first, file, is_telling && !first->reason);
    }
    for (const struct change *other = first + 1; other < singles->at + singles->count; other++) {
        const struct statement *twin =
            other->rule == first->rule ? statement_at(&p->outline->statements, other->context.first)
                                       : NULL;
        if (!twin || (twin == home && first->kind != DELETION)) continue;
        if (shape_of(own_tokens(twin)) != shape_of(own_tokens(home)) ||
            shape_of(other->context) != shape_of(first->context))
            continue;
        struct change *pair = propose_like(p, first);
        join(pair, first);
        join(pair, other);
        pair->cost = other->cost < USUAL ? USUAL : other->cost + 1;
    }
}

void propose_like_places(struct proposer *p) {
    struct changes singles = {0}; /* copies, since proposing moves the list */
    FOR_EACH_CHANGE(&p->changes, each) {
        if (each->rule) APPEND(singles.at, singles.count, *each);
    }
    FOR_EACH_CHANGE(&singles, each) {
        if (p->changes.count < (size_t)3 * MOST_CHANGES) propose_for(p, &singles, each);
    }
    free(singles.at);
}
