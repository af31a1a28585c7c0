/* One slip is often made twice, as for a row and its column. The same edit in like places is one
 * change. */
#include "diagnose/repair/propose/proposer.h"

enum { MOST_PLACES = 8 };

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

static const struct statement *home_of(const struct proposer *p, const struct change *change) {
    return statement_at(&p->outline->statements, change->context.first);
}

static bool is_same_edit(const struct change *a, const struct change *b) {
    if (!b->context.first || a->kind != b->kind || a->piece_count != b->piece_count) return false;
    const struct piece *x = a->pieces, *y = b->pieces;
    bool is_replacing = a->kind == EDIT && x->splice.start < x->splice.end;
    if (strcmp(x->splice.text, y->splice.text) != 0) return false;
    if (is_replacing && !is_same_span(x->place, y->place)) return false;
    return shape_of(a->context) == shape_of(b->context);
}

static void add_pieces(struct change *change, const struct change *other) {
    FOR_EACH_PIECE(other, piece) {
        const struct splice *splice = &piece->splice;
        add_piece(change, piece->place, splice->start, splice->end, "%s", splice->text);
    }
}

static struct change *propose_with(struct proposer *p, const struct change *first, int extra_cost) {
    struct change *joined = propose(p, first->cost + extra_cost, NO_CONTEXT);
    joined->kind = first->kind;
    joined->novelty = first->novelty;
    joined->is_at_blamed_line = first->is_at_blamed_line;
    joined->reason = first->reason;
    add_pieces(joined, first);
    return joined;
}

/* Joins `group[0]` with those that are within a span, and perhaps only those spelled as it is. */
static void propose_within(struct proposer *p, const struct changes *group, size_t first,
                           struct span scope, bool needs_spelling, int extra_cost) {
    size_t members[MOST_PLACES], count = 0;
    for (size_t i = 0; i < group->count; i++) {
        struct span context = group->at[i].context;
        if (!holds_token(scope, context.first)) continue;
        if (needs_spelling && !is_same_span(context, group->at[first].context)) continue;
        if (i < first || count == MOST_PLACES) return;
        members[count++] = i;
    }
    if (count < 2) return;
    struct change *joined = propose_with(p, &group->at[first], extra_cost);
    for (size_t i = 1; i < count; i++) add_pieces(joined, &group->at[members[i]]);
}

static void propose_for_member(struct proposer *p, const struct changes *group, size_t index) {
    const struct change *change = &group->at[index];
    const struct statement *home = home_of(p, change);
    struct span file = {p->solution->tokens.first, p->solution->tokens.end};
    /* A lone name or digit is the same all over a file by chance. */
    bool is_telling = change->context.end - change->context.first > 1 || (change->context.first->size > 1 && !is_name(change->context.first));
    if (!home) return;
    for (int needs_spelling = 1; needs_spelling >= 0; needs_spelling--) {
        propose_within(p, group, index, own_tokens(home), needs_spelling, 1);
        if (home->kind != LOOP) propose_within(p, group, index, home->whole, needs_spelling, 1);
        if (is_telling) propose_within(p, group, index, file, needs_spelling, needs_spelling ? 1 : 2);
    }
    for (const struct change *other = change + 1; other < group->at + group->count; other++) {
        const struct statement *twin = home_of(p, other);
        if (!twin || shape_of(own_tokens(twin)) != shape_of(own_tokens(home))) continue;
        if (twin == home && change->kind != DELETION) continue;
        struct change *pair = propose_with(p, change, other->cost - change->cost + 1);
        if (pair->cost < USUAL) pair->cost = USUAL;
        add_pieces(pair, other);
    }
}

void propose_like_places(struct proposer *p) {
    for (size_t i = 0, count = p->changes.count; i < count; i++) {
        struct change first = p->changes.at[i];
        struct changes group = {0};
        for (size_t k = i; k < count && first.context.first; k++) {
            if (!is_same_edit(&first, &p->changes.at[k])) continue;
            APPEND(group.at, group.count, p->changes.at[k]);
            p->changes.at[k].context = NO_CONTEXT; /* it is in one group */
        }
        for (size_t k = 0; k < group.count && rank_of(&group.at[k]) < MOST_RANK; k++)
            propose_for_member(p, &group, k);
        free(group.at);
    }
}
