/* The visited test and its mark, which must both be there, and be about one pose. */
#include "diagnose/repair/propose/proposer.h"

/* As in "key not in seen", "seen.has(key)", "seen.add(key)" or "seen[r][c]". */
struct use {
    const struct expression *container; /* null if the expression is none of those */
    const struct expression *subject;   /* the key, or else the whole entry */
};

static struct use use_of(const struct expression *each) {
    const struct expression *first = each->first;
    bool is_method = each->kind == CALL && first->kind == MEMBER && first->next &&
                     is(each->mark - 1, "has contains containsKey Contains count add insert Add put set");
    struct use use = {0};
    if (right_of(each, "in not")) use = (struct use){first->next, first};
    if (is_method) use = (struct use){first->first, first->next};
    if (each->kind == INDEX && !is(each->whole.end, "[")) use = (struct use){each, each};
    return name_of(use.container) ? use : (struct use){0};
}

static const struct statement *conditional_of(const struct proposer *p, const struct expression *test) {
    const struct statement *home = statement_of(p->outline, test);
    bool is_in_condition = home && home->kind != LOOP && holds_token(home->header, test->mark);
    return is_in_condition && use_of(test).container ? home : NULL;
}

/* Whether it starts a statement that runs just when the condition lets a pose through. */
static bool follows(const struct proposer *p, const struct expression *mark, const struct statement *conditional) {
    const struct statement *home = statement_of(p->outline, mark);
    if (!home || home < conditional || mark->whole.first != home->whole.first || !use_of(mark).container) return false;
    return home->parent == (turns_away(p->outline, conditional) ? conditional->parent : conditional);
}

static void note_visited(const struct proposer *p, const struct token *container) {
    for (const struct token *token = p->solution->tokens.first; token->kind; token++)
        if (is_same_token(token, container)) notes_on(p, token)->usage |= AS_VISITED;
}

static void propose_agreement(struct proposer *p, const struct expression *test, const struct expression *mark) {
    struct use asked = use_of(test), marked = use_of(mark);
    const struct token *a = name_of(asked.container), *b = name_of(marked.container);
    if (is_same_token(a, b)) note_visited(p, a);
    struct span x = asked.subject->whole, y = marked.subject->whole;
    if (test->kind != INDEX && is_same_span(x, y) && are_alike(p, a, b)) {
        REPLACE(propose(p, DELETING, NO_CONTEXT), just(a), "%.*s", WORD_OF(b));
        REPLACE(propose(p, DELETING, NO_CONTEXT), just(b), "%.*s", WORD_OF(a));
    }
    if (is_same_span(x, y) || (!is_same_token(a, b) && !are_alike(p, a, b))) return;
    REPLACE(propose(p, DELETING, NO_CONTEXT), y, "%.*s", SPELLING(x));
    if (is_known_at(p, y, x.first)) REPLACE(propose(p, DELETING, NO_CONTEXT), x, "%.*s", SPELLING(y));
}

static void propose_mark(struct proposer *p, const struct expression *test, const struct statement *conditional) {
    struct use use = use_of(test);
    const struct statement *first = first_in(p->outline, conditional);
    struct text mark = {0};
    if (test->kind == INDEX && is_test(p, test))
        add_text(&mark, "%.*s = %s", SPELLING(test->whole), p->phrasing->truth);
    else if (test->kind != INDEX && p->phrasing->adds_to_set)
        add_text(&mark, "%.*s.%s(%.*s)", SPELLING(use.container->whole), p->phrasing->adds_to_set, SPELLING(use.subject->whole));
    if (mark.size && turns_away(p->outline, conditional))
        insert_statement(p, propose(p, DELETING, NO_CONTEXT), BELOW, conditional, mark.data);
    else if (mark.size && first)
        insert_statement(p, propose(p, DELETING, NO_CONTEXT), ABOVE, first, mark.data);
    release_text(&mark);
}

void propose_visits(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, test) {
        const struct statement *conditional = conditional_of(p, test);
        if (!conditional) continue;
        FOR_EACH_OPEN_EXPRESSION(p, mark) {
            if (follows(p, mark, conditional)) propose_agreement(p, test, mark);
        }
        if (p->evidence->symptoms & (DOES_NOT_END | CRASHES)) propose_mark(p, test, conditional);
    }
}

/* Whether it changes a part of a span, as opposed to the whole. */
static bool is_within(const struct change *change, struct span span) {
    FOR_EACH_PIECE(change, piece) {
        bool is_whole = piece->place.first == span.first && piece->place.end == span.end;
        if (!is_whole && span.first <= piece->place.first && piece->place.end <= span.end) return true;
    }
    return false;
}

void keep_tests_with_marks(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, test) {
        const struct statement *conditional = conditional_of(p, test);
        if (!conditional || right_of(test->parent, ORDERINGS " +")) continue;
        if (!(notes_on(p, name_of(use_of(test).container))->usage & AS_VISITED)) continue;
        FOR_EACH_OPEN_EXPRESSION(p, mark) {
            if (!follows(p, mark, conditional) || !(notes_on(p, name_of(use_of(mark).container))->usage & AS_VISITED)) continue;
            FOR_EACH_CHANGE(&p->changes, each) {
                if (is_within(each, use_of(test).subject->whole) != is_within(each, use_of(mark).subject->whole))
                    each->cost = MOST_RANK;
            }
            break;
        }
    }
}
