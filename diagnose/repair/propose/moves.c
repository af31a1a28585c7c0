/* A statement in the wrong place, and an "else" too many or too few. */
#include "diagnose/repair/propose/proposer.h"

static bool holds_code(const struct statement *statement) {
    return statement &&
           (statement->kind == LOOP || statement->kind == CONDITIONAL || statement->kind == BRANCH);
}

static bool is_jump(const struct statement *statement) {
    return is(statement->whole.first, "return continue break");
}

static void propose_move(struct proposer *p, const struct statement *moved, enum side side,
                         const struct statement *beside, enum cost cost) {
    if (!beside || beside == moved || beside->kind == LABEL) return;
    if (side == ABOVE ? next_beside(p->outline, moved) == beside : next_beside(p->outline, beside) == moved) return;
    /* One that would not compile there is found out, but costs a build. */
    bool is_end = side == BELOW && beside->parent->kind == DEFINITION && !next_beside(p->outline, beside);
    if (is_jump(side == ABOVE ? moved : beside) || (is_end && beside->kind == SIMPLE)) return;
    if (mentions(moved->whole, "continue break") && !enclosing(beside->parent, LOOP)) return;
    bool stays_in_block = beside > moved && holds_token(moved->parent->whole, beside->whole.first);
    if (!stays_in_block && !is_known_at(p, moved->whole, side == ABOVE ? beside->whole.first : beside->whole.end)) return;
    struct change *change = propose(p, cost, NO_CONTEXT);
    change->kind = MOVE;
    move_statement(p, change, moved, side, beside);
}

static void propose_outward(struct proposer *p, const struct statement *moved) {
    bool is_last = !next_beside(p->outline, moved);
    bool is_first = first_in(p->outline, moved->parent) == moved;
    const struct statement *outer = moved->parent;
    for (int level = 0; level < 2 && holds_code(outer); level++, outer = outer->parent) {
        while (outer->kind == BRANCH) outer = outer->parent;
        propose_move(p, moved, BELOW, outer, is_last && level == 0 ? USUAL : RARE);
        propose_move(p, moved, ABOVE, outer, is_first && level == 0 ? LESS_USUAL : RARE);
    }
}

/* Whether a loop's body alone uses what a declaration names. */
static bool is_only_user(const struct statement *declaration, const struct statement *loop) {
    const struct token *name = find_in(declaration->whole, "= :=") - 1;
    for (const struct token *token = loop->whole.first; token < loop->parent->whole.end; token++)
        if (is_same_token(token, name) && (token < loop->body || token >= loop->whole.end)) return false;
    return loop->kind == LOOP && is_name(name) && find_in(declaration->whole, ",") == declaration->whole.end;
}

static void propose_for_statement(struct proposer *p, const struct statement *each) {
    const struct outline *outline = p->outline;
    if (!is_in_body(p, each) || mentions(each->whole, "for while")) return;
    if (each->kind != SIMPLE && each->kind != CONDITIONAL) return;
    const struct statement *first = first_in(outline, each->parent), *next = next_beside(outline, each);
    if (first == each && !next) return;
    if (!next && each->parent->kind == DEFINITION) return;
    bool declares = is_declaration(each, p->solution->language);
    for (const struct statement *other = first; other; other = next_beside(outline, other)) {
        if (!holds_code(other) || other == each) continue;
        if (next_beside(outline, other) == each && !declares)
            propose_move(p, each, BELOW, last_in(outline, other), USUAL);
        if (other > each && (!declares || (other == next && is_only_user(each, other))))
            propose_move(p, each, ABOVE, first_in(outline, other), other == next ? LESS_USUAL : RARE);
    }
    if (declares) return;
    propose_outward(p, each);
    propose_move(p, each, BELOW, next, LESS_USUAL);
    propose_move(p, each, BELOW, last_in(outline, each->parent), LESS_USUAL);
    propose_move(p, each, ABOVE, first, LESS_USUAL + 1);
}

static void propose_for_else(struct proposer *p, const struct statement *each) {
    const struct token *word = each->whole.first;
    const struct statement *next = next_beside(p->outline, each);
    bool is_indented = p->solution->language->is_indented;
    if (each->kind == CONDITIONAL && next && next->kind == CONDITIONAL) {
        struct span both = {word, next->whole.end};
        int start = next->whole.first->start;
        add_piece(propose(p, RARE, NO_CONTEXT), both, start, start, is_indented ? "el" : "else ");
    }
    if (each->kind != BRANCH) return;
    if (is(word, "elif")) {
        REPLACE(propose(p, BOUND_BY_ONE, just(word)), just(word), "if");
    } else if (is(word + 1, "if")) {
        struct change *change = propose(p, BOUND_BY_ONE, just(word));
        replace_lines(p, change, (struct span){word, word + 2}, word->line == word[-1].line ? "\nif" : "if");
        if (word->line == word[-1].line) change->pieces->splice.start = word[-1].end;
    } else {
        unwrap(p, propose(p, LESS_USUAL, NO_CONTEXT), each);
    }
}

void propose_moves(struct proposer *p) {
    FOR_EACH_OPEN_STATEMENT(p, each) {
        propose_for_else(p, each);
        propose_for_statement(p, each);
    }
}
