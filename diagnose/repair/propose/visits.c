/* The visited test and its mark, which must both be there, and be about one pose:
 *
 *     if (!seen[r][c][v]) {      the test
 *         seen[r][c][v] = true;  the mark
 *
 * A change that only blunts one of them can give right answers, and is never what was meant. */
#include "diagnose/repair/propose/layout.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/ranking.h"
#include "diagnose/repair/propose/scope.h"
#include "diagnose/repair/propose/syntax.h"

/* ---- Finding tests and their marks ---- */

/* A test or a mark. For "seen[r][c]", the container and the key are both the whole of that. */
struct access {
    const struct expression *container; /* null if the expression is neither */
    struct span key;
    bool is_by_subscripts;
};

/* As "seen.has(key)" and "seen.add(key)" are. */
static bool is_call_with_key(const struct expression *call) {
    if (call->kind != CALL || call->first->kind != MEMBER || !call->first->next) return false;
    const struct token *method = call->mark - 1;
    return is(method, "has contains containsKey Contains count add insert Add put set");
}

static struct access access_of(const struct expression *expression) {
    const struct expression *first = expression->first;
    struct access access = {0};
    if (is_operation(expression, "in not")) /* key not in seen */
        access = (struct access){.container = right_of(expression), .key = first->whole};
    else if (is_call_with_key(expression))
        access = (struct access){.container = first->first, .key = first->next->whole};
    else if (expression->kind == INDEX && !is_subscripted(expression->whole))
        access = (struct access){
            .container = expression, .key = expression->whole, .is_by_subscripts = true};
    return name_of(access.container) ? access : (struct access){0};
}

/* The "if" in whose condition it looks a key up; or null, as for "dist[r][c] > steps". */
static const struct statement *conditional_of(const struct proposer *proposer,
                                              const struct expression *test) {
    const struct statement *home = statement_of(proposer->outline, test);
    bool is_in_condition = home && home->kind != LOOP && holds_token(home->header, test->mark);
    bool is_count = is_operation(test->parent, ORDERINGS " +");
    return is_in_condition && !is_count && access_of(test).container ? home : NULL;
}

/* Whether they use one container, or like ones with one key: "seenH[r]" and "seenV[r]". */
static bool go_together(const struct proposer *proposer, struct access test, struct access mark) {
    const struct token *tested = name_of(test.container);
    const struct token *marked = name_of(mark.container);
    if (is_same_token(tested, marked)) return true;
    if (test.is_by_subscripts) { /* its key starts with the name */
        test.key.first = tested + 1;
        mark.key.first = marked + 1;
    }
    return is_same_span(test.key, mark.key) && are_alike(proposer, marked, tested);
}

/* The mark that is made just when the test lets a pose through, or zeros. */
static struct access mark_for(const struct proposer *proposer, const struct expression *test) {
    const struct statement *conditional = conditional_of(proposer, test);
    if (!conditional) return (struct access){0};
    /* After "if (seen[r][c]) continue;" the mark is beside the "if", and otherwise within it. */
    const struct statement *block =
        turns_away(proposer->outline, conditional) ? conditional->parent : conditional;
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        struct access mark = access_of(each);
        if (!mark.container) continue;
        const struct statement *home = statement_of(proposer->outline, each);
        bool follows_test = home && home >= conditional && home->parent == block;
        if (!follows_test || each->whole.first != home->whole.first) continue;
        if (go_together(proposer, access_of(test), mark)) return mark;
    }
    return (struct access){0};
}

/* The lookup may be the test's first part, as in "!seen[r][c]" or "dist[r][c] == -1". */
bool is_visited_test(const struct proposer *proposer, const struct expression *test) {
    if (mark_for(proposer, test).container) return true;
    return test->first && mark_for(proposer, test->first).container;
}

/* ---- Proposing ---- */

/* Makes the mark say what the test does, or the test what the mark does. */
static void propose_agreement(struct proposer *proposer, struct span in_test, struct span in_mark) {
    if (is_same_span(in_test, in_mark)) return;
    replace_span(propose(proposer, LIKELY, AGREEMENT), in_mark, "%.*s", SPELLING(in_test));
    if (is_known_at(proposer, in_mark, in_test.first))
        replace_span(propose(proposer, LIKELY, AGREEMENT), in_test, "%.*s", SPELLING(in_mark));
}

/* Adds "seen[r][c] = true" or "seen.add(key)"; or nothing, if it cannot tell what a mark is. */
static void add_mark(struct text *code, const struct proposer *proposer, struct access test) {
    const struct phrasing *phrasing = proposer->phrasing;
    if (test.is_by_subscripts && is_test(proposer->outline, test.container))
        add_text(code, "%.*s = %s", SPELLING(test.key), phrasing->truth);
    else if (!test.is_by_subscripts && phrasing->adds_to_set)
        add_text(code, "%.*s.%s(%.*s)", SPELLING(test.container->whole), phrasing->adds_to_set,
                 SPELLING(test.key));
}

static void propose_missing_mark(struct proposer *proposer, struct access test,
                                 const struct statement *conditional) {
    SCOPED struct text mark = {0};
    add_mark(&mark, proposer, test);
    if (mark.size == 0) return;

    const struct statement *first = first_in(proposer->outline, conditional);
    if (turns_away(proposer->outline, conditional))
        insert_statement(proposer, propose(proposer, LIKELY, EDIT), BELOW, conditional, mark.data);
    else if (first)
        insert_statement(proposer, propose(proposer, LIKELY, EDIT), ABOVE, first, mark.data);
}

void propose_visits(struct proposer *proposer) {
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        struct access test = access_of(each);
        const struct statement *conditional = conditional_of(proposer, each);
        if (!test.container || !conditional) continue;
        struct access mark = mark_for(proposer, each);
        if (mark.container) {
            propose_agreement(proposer, test.key, mark.key);
            if (!test.is_by_subscripts)
                propose_agreement(proposer, test.container->whole, mark.container->whole);
        } else if (proposer->symptoms & (DOES_NOT_END | CRASHES)) {
            propose_missing_mark(proposer, test, conditional);
        }
    }
}

/* ---- Ruling out ---- */

/* Other than by removing a whole "if". */
static bool touches(const struct change *change, struct span span) {
    FOR_EACH_PIECE(change, piece) {
        bool shares_tokens = piece->place.first < span.end && span.first < piece->place.end;
        bool shares_bytes =
            piece->splice.start < end_byte(span) && start_byte(span) < piece->splice.end;
        if (shares_tokens && shares_bytes && !is(piece->place.first, "if")) return true;
    }
    return false;
}

static bool is_allowed_one_sided(const struct change *change) {
    return change->reason != NO_REASON || change->kind == AGREEMENT || change->kind == MOVE;
}

void keep_tests_with_marks(struct proposer *proposer) {
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        struct access test = access_of(each);
        struct access mark = mark_for(proposer, each);
        if (!test.container || !mark.container) continue;
        FOR_EACH_CHANGE(&proposer->changes, change) {
            bool is_one_sided = touches(change, test.key) != touches(change, mark.key);
            if (is_one_sided && !is_allowed_one_sided(change)) rule_out(change);
        }
    }
}
