/* Something that should not be there. Most edits that pass amount to a deletion, so that comes
 * first. */
#include "diagnose/repair/propose/proposer.h"

static bool names_visited(const struct proposer *p, struct span span) {
    while (span.first < span.end && !(notes_on(p, span.first)->usage & AS_VISITED)) span.first++;
    return span.first < span.end;
}

static struct change *propose_deletion(struct proposer *p, struct span span, bool is_blunting) {
    struct change *change = propose(p, DELETING, span);
    change->kind = is_blunting ? BLUNTING : DELETION;
    return change;
}

static void propose_for_statement(struct proposer *p, const struct statement *each) {
    if (!is_in_body(p, each) || is_declaration(each, p->solution->language)) return;
    if (each->kind != SIMPLE && each->kind != CONDITIONAL && each->kind != BRANCH) return;
    bool is_last = !next_beside(p->outline, each);
    bool is_alone = is_last && first_in(p->outline, each->parent) == each;
    if (is_alone || (is_last && each->parent->kind == DEFINITION && each->kind == SIMPLE)) return;
    bool is_mark = each->kind == SIMPLE && names_visited(p, (struct span){each->whole.first, find_in(each->whole, "= [ (")});
    bool is_blunting = is_mark && each->parent != p->entry;
    remove_statement(p, propose_deletion(p, each->whole, is_blunting), each);
}

/* An "if" that should always hold. */
static void propose_without_test(struct proposer *p, const struct statement *each) {
    const struct statement *last = last_in(p->outline, each);
    bool has_else = last && last->whole.end + 1 < each->whole.end;
    if (each->kind != CONDITIONAL || has_else || turns_away(p->outline, each)) return;
    struct change *change = propose_deletion(p, NO_CONTEXT, names_visited(p, each->header));
    change->cost = mentions(each->header, "[ (") ? DELETING : LESS_USUAL;
    unwrap(p, change, each);
}

/* With the operator or comma on one side of it. */
static struct change *propose_without(struct proposer *p, const struct expression *part,
                                      const struct expression *before) {
    bool is_blunting = is_test(p, part) && names_visited(p, part->whole);
    struct change *change = propose_deletion(p, part->whole, is_blunting);
    int start = before ? before->whole.end[-1].end : part->whole.first->start;
    int end = before ? part->whole.end[-1].end : part->next->whole.first->start;
    add_piece(change, part->whole, start, end, "%s", "");
    return change;
}

static void propose_for_operation(struct proposer *p, const struct expression *each) {
    const struct expression *left = each->first, *right = left->next;
    bool is_join = right_of(each, JOINS);
    if (!is_join && !right_of(each, "+ - |")) return;
    for (const struct expression *part = left; part; part = part->next) {
        if (notes_on(p, part->whole.first)->is_closed) continue;
        if (part == left && (!is_join || is_same_token(left->mark, each->mark))) continue;
        struct change *change = propose_without(p, part, part == right ? left : NULL);
        /* A plain test that can go was often only needless, and is better put right. */
        if (is_join && !mentions(part->whole, "[ ( && and")) change->cost = LESS_USUAL;
        if (!is_join) change->cost = part->mark->kind == NUMBER ? LESS_USUAL : USUAL;
    }
}

static void propose_for_items(struct proposer *p, const struct expression *each) {
    
    const struct expression *first = each->kind == CALL ? each->first->next : each->first;
    if (!first) return;
    if (is_least(each) && part_count(each) <= 3 && first->kind != LIST) {
        /* In Rust, the first is the method's owner. */
        const struct expression *a = first->next ? first : each->first->first;
        const struct expression *b = first->next ? first->next : first;
        if (!a) return;
        for (int i = 0; i < 2; i++)
            REPLACE(propose_deletion(p, each->whole, false), each->whole, "%.*s", SPELLING((i ? b : a)->whole));
        return;
    }
    const struct expression *before = NULL;
    for (const struct expression *item = first; item && first->next; item = item->next) {
        bool is_row = item->kind == LIST && first->kind == LIST && first->next->kind == LIST && has_found(p, SLIDES_BACK);
        if ((is_least(each) || is_least(each->parent) || is_row) && is(first->whole.end, ",")) propose_without(p, item, before);
        before = item;
    }
}

void propose_deletions(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == BINARY) propose_for_operation(p, each);
        if (each->kind == CALL || each->kind == LIST) propose_for_items(p, each);
    }
    FOR_EACH_OPEN_STATEMENT(p, each) {
        propose_for_statement(p, each);
        propose_without_test(p, each);
    }
}
