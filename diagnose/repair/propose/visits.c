/* The visited test and its mark, which must both be there, and be about one pose. A change that
 * only blunts one of them can give right answers, and is never what was meant. */
#include "diagnose/repair/propose/proposer.h"

/* As in "key not in seen", "seen.has(key)", "seen.add(key)" or "seen[r][c]". */
struct use {
    const struct expression *container; /* null if the expression is none of those */
    struct span subject;                /* the key, or else the whole entry */
};

static struct use use_of(const struct expression *each) {
    const struct expression *first = each->first;
    struct use use = {0};
    if (right_of(each, "in not")) use = (struct use){first->next, first->whole};
    if (each->kind == CALL && first->kind == MEMBER && first->next &&
        is(each->mark - 1, "has contains containsKey Contains count add insert Add put set"))
        use = (struct use){first->first, first->next->whole};
    if (each->kind == INDEX && !is(each->whole.end, "[")) use = (struct use){each, each->whole};
    return name_of(use.container) ? use : (struct use){0};
}

static const struct statement *conditional_of(const struct proposer *p,
                                              const struct expression *test) {
    const struct statement *home = statement_of(p->outline, test);
    bool is_in_condition = home && home->kind != LOOP && holds_token(home->header, test->mark);
    return is_in_condition && use_of(test).container && !right_of(test->parent, ORDERINGS " +")
               ? home
               : NULL;
}

/* One that is made just when the test lets a pose through, in that container or its like; or null.
 */
static const struct expression *mark_for(const struct proposer *p, const struct expression *test) {
    const struct statement *conditional = conditional_of(p, test);
    if (!conditional) return NULL;
    const struct statement *block =
        turns_away(p->outline, conditional) ? conditional->parent : conditional;
    const struct token *tested = name_of(use_of(test).container);
    FOR_EACH_OPEN_EXPRESSION(p, mark) {
        const struct statement *home =
            use_of(mark).container ? statement_of(p->outline, mark) : NULL;
        if (!home || home < conditional || home->parent != block ||
            mark->whole.first != home->whole.first)
            continue;
        const struct token *marked = name_of(use_of(mark).container);
        struct span asked = use_of(test).subject, set = use_of(mark).subject;
        if (test->kind == INDEX) { /* just the subscripts */
            asked.first = tested + 1;
            set.first = marked + 1;
        }
        if (is_same_token(marked, tested) ||
            (is_same_span(asked, set) && are_alike(p, marked, tested)))
            return mark;
    }
    return NULL;
}

bool is_visited_test(const struct proposer *p, const struct expression *test) {
    return mark_for(p, test) || (test->first && mark_for(p, test->first));
}

/* Each way round. */
static void propose_agreement(struct proposer *p, struct span a, struct span b) {
    if (is_same_span(a, b)) return;
    REPLACE(propose(p, DELETING, AGREEMENT), b, "%.*s", SPELLING(a));
    if (is_known_at(p, b, a.first))
        REPLACE(propose(p, DELETING, AGREEMENT), a, "%.*s", SPELLING(b));
}

static void propose_mark(struct proposer *p, const struct expression *test,
                         const struct statement *conditional) {
    struct use use = use_of(test);
    bool is_after = turns_away(p->outline, conditional);
    const struct statement *beside = is_after ? conditional : first_in(p->outline, conditional);
    struct text mark = {0};
    if (test->kind == INDEX && is_test(p, test))
        add_text(&mark, "%.*s = %s", SPELLING(test->whole), p->phrasing->truth);
    else if (test->kind != INDEX && p->phrasing->adds_to_set)
        add_text(&mark, "%.*s.%s(%.*s)", SPELLING(use.container->whole), p->phrasing->adds_to_set,
                 SPELLING(use.subject));
    if (mark.size && beside)
        insert_statement(p, propose(p, DELETING, EDIT), is_after ? BELOW : ABOVE, beside,
                         mark.data);
    release_text(&mark);
}

void propose_visits(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, test) {
        const struct expression *mark = mark_for(p, test);
        if (mark) propose_agreement(p, use_of(test).subject, use_of(mark).subject);
        if (mark && test->kind != INDEX)
            propose_agreement(p, use_of(test).container->whole, use_of(mark).container->whole);
        if (!mark && conditional_of(p, test) && p->symptoms & (DOES_NOT_END | CRASHES))
            propose_mark(p, test, conditional_of(p, test));
    }
}

/* Other than by removing a whole "if". */
static bool touches(const struct change *change, struct span span) {
    FOR_EACH_PIECE(change, piece) {
        struct span place = piece->place;
        bool is_beside =
            piece->splice.start >= span.end[-1].end || piece->splice.end <= span.first->start;
        if (!is_beside && !is(place.first, "if") && place.first < span.end &&
            span.first < place.end)
            return true;
    }
    return false;
}

void keep_tests_with_marks(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, test) {
        const struct expression *mark = mark_for(p, test);
        struct span asked = use_of(test).subject, set = mark ? use_of(mark).subject : asked;
        if (!mark || !asked.end || !set.end) continue;
        FOR_EACH_CHANGE(&p->changes, each) {
            bool is_one_sided = touches(each, asked) != touches(each, set);
            if (is_one_sided && !each->reason && each->kind != AGREEMENT && each->kind != MOVE)
                each->cost = MOST_RANK;
        }
    }
}
