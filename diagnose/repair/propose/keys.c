/* Keys of a visited set that run together, or leave the orientation out. Every use of the set must
 * change alike. */
#include "diagnose/repair/propose/proposer.h"

/* Whether a sum is of text, as "" + r + c and dir + r + c may be. */
static bool may_be_text(const struct proposer *p, const struct expression *sum) {
    while (right_of(sum->parent, "+")) sum = sum->parent;
    FOR_EACH_OPEN_EXPRESSION(p, text) {
        if (text->mark->kind != STRING && !is(text->mark, "str to_string String")) continue;
        bool is_compared = right_of(text->parent, EQUALITIES) &&
                           is_same_span(text->parent->first->whole, base_of(sum)->whole);
        if (is_compared || holds_token(sum->whole, text->mark)) return true;
    }
    return false;
}

/* As in f"{r}{c}", `${r}${c}`, "%d%d", and "" + r + c. */
static void add_separators(const struct proposer *p, struct change *change,
                           const struct expression *each) {
    const struct token *mark = each->mark;
    for (int i = 1; each->kind == ATOM && mark->kind == STRING && i + 2 < mark->size; i++) {
        const char *at = mark->text + i;
        if (begins(at, "}{") || begins(at, "}${") || begins(at, "d%d"))
            add_piece(change, each->whole, mark->start + i + 1, mark->start + i + 1, ",");
    }
    bool is_between =
        (is(mark - 1, "+") && is(mark + 1, "+")) || is(mark - 2, "join") || is(mark + 2, "join");
    if (each->kind == ATOM && is(mark, "'' \"\"") && is_between)
        REPLACE(change, each->whole, "\",\"");
    bool joins_values = right_of(each, "+") && mark[-1].kind != STRING && mark[1].kind != STRING &&
                        mark[1].kind != NUMBER;
    if (joins_values && may_be_text(p, each))
        AFTER(change, just(mark), "%s\",\"%s+", p->gap, p->gap);
}

/* The item that follows the same two nearby, as "v" does in (r, c, v); or null. */
static const struct expression *third_item(const struct proposer *p,
                                           const struct expression *first) {
    const struct expression *nearest = NULL;
    int line = first->mark->line;
    FOR_EACH_EXPRESSION(p->outline, each) {
        const struct expression *second = each->next, *third = second ? second->next : NULL;
        if (!third || !is(second->whole.end, ",") || !is_same_span(each->whole, first->whole) ||
            !is_same_span(second->whole, first->next->whole))
            continue;
        if (!nearest || abs(each->mark->line - line) < abs(nearest->mark->line - line))
            nearest = third;
    }
    return nearest;
}

/* As in (r, c), where the pose is (r, c, vertical). */
static void propose_third_items(struct proposer *p, const struct token *name) {
    struct change *change = propose(p, USUAL, EDIT);
    change->reason = SHORT_KEY;
    FOR_EACH_OPEN_EXPRESSION(p, pair) {
        const struct statement *home = statement_of(p->outline, pair);
        if (pair->kind != LIST || part_count(pair) != 2 || !is(pair->first->whole.end, ",") ||
            !home)
            continue;
        if (!mentions_name(own_tokens(home), name)) continue;
        const struct expression *third = third_item(p, pair->first);
        if (third) AFTER(change, pair->first->next->whole, ", %.*s", SPELLING(third->whole));
    }
}

void propose_keys(struct proposer *p) {
    struct change *separators = propose(p, KNOWN_SLIP, EDIT);
    separators->reason = KEYS_COLLIDE;
    FOR_EACH_OPEN_EXPRESSION(p, each) add_separators(p, separators, each);
    for (const struct token *token = p->solution->tokens.first; token->kind; token++)
        if (is_name(token) &&
            (is(token + 2, "add insert") || is(token - 1, "in") || is(token + 1, "in")))
            propose_third_items(p, token);
}
