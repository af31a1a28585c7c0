/* Keys of a visited set that run together, or leave the orientation out. Every use of the set must
 * change alike. */
#include "diagnose/repair/propose/proposer.h"

/* Whether a sum is of text, as "" + r + c and dir + r + c may be. */
static bool may_be_text(const struct proposer *p, const struct expression *sum) {
    while (right_of(sum->parent, "+")) sum = sum->parent;
    for (; right_of(sum, "+"); sum = sum->first) {
        for (const struct expression *part = sum->first; part; part = part->next) {
            if (part->mark->kind == STRING || is(part->whole.first, "str to_string String")) return true;
            FOR_EACH_OPEN_EXPRESSION(p, each) {
                const struct expression *other = right_of(each, EQUALITIES);
                if (other && other->mark->kind == STRING && is_same_span(each->first->whole, part->whole)) return true;
            }
        }
    }
    return false;
}

/* As in f"{r}{c}", `${r}${c}`, "%d%d", and "" + r + c. */
static void add_separators(const struct proposer *p, struct change *change, const struct expression *each) {
    const struct token *mark = each->mark;
    for (int i = 1; each->kind == ATOM && mark->kind == STRING && i + 2 < mark->size; i++) {
        const char *at = mark->text + i;
        if (begins(at, "}{") || begins(at, "}${") || begins(at, "d%d"))
            add_piece(change, each->whole, mark->start + i + 1, mark->start + i + 1, ",");
    }
    bool is_empty = each->kind == ATOM && is(mark, "'' \"\"");
    bool is_between = is(mark - 1, "+") && is(mark + 1, "+");
    if (is_empty && (is_between || is(mark - 2, "join") || is(mark + 2, "join")))
        REPLACE(change, each->whole, "\",\"");
    bool joins_values = right_of(each, "+") && mark[-1].kind != STRING && mark[1].kind != STRING && mark[1].kind != NUMBER;
    if (joins_values && may_be_text(p, each))
        AFTER(change, just(mark), "%s\",\"%s+", p->gap, p->gap);
}

/* The item that follows the same two somewhere, as "v" does in (r, c, v); or null. */
static const struct expression *third_item(const struct proposer *p, const struct expression *first, const struct token *place) {
    const struct expression *nearest = NULL;
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        const struct expression *second = each->next, *third = second ? second->next : NULL;
        if (!third || !is(second->whole.end, ",") || !is_same_span(each->whole, first->whole) || !is_same_span(second->whole, first->next->whole)) continue;
        if (!nearest || abs(each->mark->line - place->line) < abs(nearest->mark->line - place->line)) nearest = third;
    }
    return nearest && nearest->kind == ASSIGNMENT ? nearest->first : nearest;
}

/* As in (r, c), where the pose is (r, c, vertical). */
static void propose_third_items(struct proposer *p, const struct token *set) {
    struct change *change = propose(p, USUAL, NO_CONTEXT);
    change->reason = KEYS_COLLIDE;
    FOR_EACH_OPEN_EXPRESSION(p, pair) {
        const struct statement *home = statement_of(p->outline, pair);
        if (pair->kind != LIST || part_count(pair) != 2 || !is(pair->first->whole.end, ",") || !home) continue;
        struct span own = own_tokens(home);
        while (own.first < own.end && !is_same_token(own.first, set)) own.first++;
        const struct expression *third = own.first < own.end ? third_item(p, pair->first, pair->mark) : NULL;
        if (third) AFTER(change, pair->first->next->whole, ", %.*s", SPELLING(third->whole));
    }
}

/* A key that is made in one place, as text or as a pair, gains a flag. */
static void propose_longer_key(struct proposer *p, const struct expression *key) {
    const struct token *last = key->whole.end - 1;
    bool is_template = key->kind == ATOM && last->kind == STRING && memchr(last->text, '{', (size_t)last->size);
    bool is_joined = right_of(key, "+") && !right_of(key->parent, "+") && may_be_text(p, key);
    bool is_tuple = key->kind == LIST && is(key->mark, "(") && part_count(key) >= 2 && is(key->mark - 1, "= return");
    if (!is_template && !is_joined && !is_tuple) return;
    FOR_EACH_OPEN_EXPRESSION(p, flag) {
        if (flag->kind != ATOM || !is_name(flag->mark) || !is(flag->mark - 1, ",") || !is(flag->mark + 1, ", ) ] } =") || !is_known_at(p, flag->whole, key->whole.first)) continue;
        struct change *change = propose(p, LESS_USUAL, NO_CONTEXT);
        change->kind = ADDITION;
        change->reason = KEYS_COLLIDE;
        if (is_template)
            add_piece(change, key->whole, last->end - 1, last->end - 1, ",%s{%.*s}", last->text[0] == '`' ? "$" : "", SPELLING(flag->whole));
        else if (is_tuple)
            BEFORE(change, just(last), ", %.*s", SPELLING(flag->whole));
        else
            AFTER(change, key->whole, " + \",\" + %.*s", SPELLING(flag->whole));
    }
}

void propose_keys(struct proposer *p) {
    struct change *separators = propose(p, KNOWN_SLIP, NO_CONTEXT);
    separators->reason = KEYS_COLLIDE;
    FOR_EACH_OPEN_EXPRESSION(p, each) add_separators(p, separators, each);
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == MEMBER && is(each->mark + 1, "add insert") && name_of(each->first))
            propose_third_items(p, name_of(each->first));
        if (right_of(each, "in not") && name_of(each->first->next))
            propose_third_items(p, name_of(each->first->next));
        propose_longer_key(p, each);
    }
}
