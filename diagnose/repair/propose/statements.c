/* A statement that should not be there, is in the wrong place, or is missing. */
#include "diagnose/repair/propose/proposer.h"

static bool holds_code(const struct statement *statement) {
    return statement &&
           (statement->kind == LOOP || statement->kind == CONDITIONAL || statement->kind == BRANCH);
}

/* Whether it can go and leave code that compiles. One that cannot would cost a build. */
static bool is_loose(const struct proposer *p, const struct statement *statement) {
    const struct statement *outer = statement->parent;
    while (holds_code(outer) || (outer && outer->kind == OTHER_BLOCK)) outer = outer->parent;
    if (!outer || outer->kind != DEFINITION || mentions(own_tokens(outer), "if match"))
        return false;
    bool is_ended =
        is(statement->whole.end - 1, ";") || p->solution->language->traits->may_omit_semicolons;
    if (statement->kind != CONDITIONAL &&
        (statement->kind != SIMPLE || !is_ended || is(statement->whole.first, ";")))
        return false;
    bool is_last = !next_beside(p->outline, statement);
    bool is_needed = is_last && (statement->parent == outer ||
                                 first_in(p->outline, statement->parent) == statement);
    return !is_needed && !is_declaration(statement, p->solution->language) &&
           notes_on(p, statement->whole.first)->openness != BESIDE_THE_POINT;
}

static void propose_move(struct proposer *p, const struct statement *moved, enum side side,
                         const struct statement *beside, enum cost cost) {
    if (!beside || beside == moved || beside->kind == LABEL) return;
    const struct statement *upper = side == ABOVE ? moved : beside,
                           *lower = side == ABOVE ? beside : moved;
    if (next_beside(p->outline, upper) == lower ||
        is(upper->whole.first, "return continue break -"))
        return;
    if (mentions(moved->whole, "continue break") && !enclosing(beside->parent, LOOP)) return;
    bool stays_in_block = beside > moved && holds_token(moved->parent->whole, beside->whole.first);
    if (stays_in_block ||
        is_known_at(p, moved->whole, side == ABOVE ? beside->whole.first : beside->whole.end))
        move_statement(p, propose(p, cost, MOVE), moved, side, beside);
}

/* Whether an "if" above another asks about what a statement writes to, as it does about a memo. To
 * put the statement under that other would only switch the memo off at times. */
static bool is_asked_above(const struct proposer *p, const struct statement *store,
                           const struct statement *other) {
    const struct token *name = store->whole.first + (is(store->whole.first, "self this") ? 2 : 0);
    for (const struct statement *each = first_in(p->outline, store->parent); each < other;
         each = next_beside(p->outline, each))
        if (mentions_name(each->header, name) && is(name + 1, "[ .")) return other->kind != LOOP;
    return false;
}

static void propose_moves(struct proposer *p, const struct statement *each) {
    const struct outline *outline = p->outline;
    const struct statement *first = first_in(outline, each->parent),
                           *next = next_beside(outline, each);
    const struct statement *outer = each->parent;
    while (outer->kind == BRANCH && outer->parent) outer = outer->parent;
    if (holds_code(outer) && !next) propose_move(p, each, BELOW, outer, USUAL);
    if (holds_code(outer) && each == first) propose_move(p, each, ABOVE, outer, LESS_USUAL);
    if (holds_code(next)) propose_move(p, each, ABOVE, first_in(outline, next), LESS_USUAL);
    for (const struct statement *other = first; other; other = next_beside(outline, other)) {
        bool is_just_before = next_beside(outline, other) == each;
        if (is_just_before && holds_code(other) && !is_asked_above(p, each, other))
            propose_move(p, each, BELOW, last_in(outline, other), USUAL);
        if (other == next || !next_beside(outline, other))
            propose_move(p, each, BELOW, other, LESS_USUAL);
    }
    propose_move(p, each, ABOVE, first, LESS_USUAL);
}

/* A move that was left out is often the twin of another, with the other orientation. */
static void propose_twins(struct proposer *p, const struct statement *model,
                          const struct token *flag) {
    static const char *const twins[][2] = {
        {"0", "1"}, {"true", "false"}, {"True", "False"}, {"'H'", "'V'"}, {"'h'", "'v'"}};
    struct span callee = {model->whole.first, find_in(model->whole, "(")};
    for (size_t i = 0; i < 2 * COUNT_OF(twins) && callee.end < flag; i++) {
        if (!is(flag, twins[i / 2][i % 2]) || !is(flag - 1, ", :")) continue;
        struct text code = {0};
        add_text(&code, "%.*s%s%.*s", flag->start - callee.first->start, callee.first->text,
                 twins[i / 2][1 - i % 2], model->whole.end[-1].end - flag->end,
                 flag->text + flag->size);
        FOR_EACH_STATEMENT(p->outline, place) {
            bool is_like =
                place->parent != model->parent &&
                is_same_span(callee, (struct span){place->whole.first, find_in(place->whole, "(")});
            if (is_like && is_known_at(p, model->whole, place->whole.first))
                insert_statement(p, propose(p, LESS_USUAL, ADDITION), ABOVE, place, code.data);
        }
        release_text(&code);
    }
}

void propose_statements(struct proposer *p) {
    const struct statement *last = last_in(p->outline, p->entry);
    if (last && last->kind == LOOP)
        insert_statement(p, propose(p, USUAL, EDIT), BELOW, last, "return -1");
    FOR_EACH_STATEMENT(p->outline, each) {
        for (const struct token *token = each->whole.first;
             token < each->whole.end && each->kind == SIMPLE && holds_code(each->parent); token++)
            propose_twins(p, each, token);
        if (!is_loose(p, each)) continue;
        struct change *deletion = propose(p, DELETING, DELETION);
        deletion->rule = p;
        deletion->context = each->whole;
        remove_statement(p, deletion, each);
        if (!mentions(each->whole, "for while")) propose_moves(p, each);
    }
}
