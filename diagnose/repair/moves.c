/* Statements that are in the wrong place, or should not be there. */
#include "diagnose/repair/changes.h"

static bool holds_code(const struct statement *statement) {
    return statement &&
           (statement->kind == LOOP || statement->kind == CONDITIONAL || statement->kind == BRANCH);
}

/* Whether a span uses a name that a declaration, or the header of a loop, brings in. */
static bool uses_names_of(const struct proposer *p, struct span span,
                          const struct statement *statement) {
    bool is_loop = is(statement->whole.first, "for") && !p->solution->language->is_indented;
    if (!is_loop && statement->kind != DEFINITION &&
        !is_declaration(statement, p->solution->language))
        return false;
    struct span names = is_loop ? statement->header : statement->whole;
    for (const struct token *name = names.first + 1; name < find_in(names, "; ( { : of in");
         name++) {
        bool is_declared = is(name + 1, "= := , ] ; ( : of in") &&
                           (name < find_in(names, "= :=") || is(name + 1, "="));
        for (const struct token *token = span.first;
             is_name(name) && is_declared && token < span.end; token++)
            if (is_same_token(token, name)) return true;
    }
    return false;
}

/* Whether it would still compile there. One that would not is found out, but costs a build. */
static bool can_stand(const struct proposer *p, const struct statement *moved,
                      const struct statement *beside) {
    for (const struct token *token = moved->whole.first; token < moved->whole.end; token++)
        if (is(token, "continue break") && !enclosing(beside->parent, LOOP)) return false;
    if (beside > moved)
        return !uses_names_of(p, (struct span){moved->whole.end, beside->whole.end}, moved);
    for (const struct statement *each = beside; each < moved; each++)
        if (uses_names_of(p, moved->whole, each)) return false;
    return true;
}

static bool is_jump(const struct statement *statement) {
    return is(statement->whole.first, "return continue break");
}

static void propose_move(struct proposer *p, const struct statement *moved,
                         const struct statement *beside, bool goes_before, int cost) {
    if (!beside || beside == moved || beside->kind == LABEL ||
        (goes_before && next_beside(p, moved) == beside))
        return;
    bool cuts_off_code = goes_before ? is_jump(moved) : is_jump(beside);
    if (cuts_off_code || !can_stand(p, moved, beside)) return;
    struct text code = {0};
    add_statement(&code, p, moved);
    struct splices *splices = propose(p, MISPLACED, cost, moved->whole.first);
    (goes_before ? insert_before : insert_after)(p, splices, beside, code.data);
    remove_statement(p, splices, moved);
    release_text(&code);
}

/* The whole statement that an "else" belongs to. */
static const struct statement *whole_of(const struct statement *statement) {
    while (statement && statement->kind == BRANCH) statement = statement->parent;
    return statement;
}

static void propose_outward(struct proposer *p, const struct statement *moved, int cost) {
    bool is_last = !next_beside(p, moved), is_first = first_in(p, moved->parent) == moved;
    const struct statement *outer = moved->parent;
    for (int level = 0; level < 2 && holds_code(outer) && !(is_first && is_last);
         level++, outer = outer->parent) {
        outer = whole_of(outer);
        if (!is_declaration(moved, p->solution->language))
            propose_move(p, moved, outer, false, cost + 3 * (!is_last + level));
        propose_move(p, moved, outer, true, cost + 1 + 3 * (!is_first + level));
    }
}

static void propose_inward(struct proposer *p, const struct statement *moved, int cost) {
    for (const struct statement *other = first_in(p, moved->parent); other;
         other = next_beside(p, other)) {
        if (!holds_code(other) || other == moved) continue;
        bool is_after = next_beside(p, other) == moved, is_before = next_beside(p, moved) == other;
        if (is_after) propose_move(p, moved, last_in(p, other), false, cost);
        if (other > moved) propose_move(p, moved, first_in(p, other), true, cost + 4 * !is_before);
    }
}

static void propose_for_statement(struct proposer *p, const struct statement *each) {
    int lines = each->whole.end[-1].line - each->whole.first->line;
    if (!each->parent || !enclosing(each, DEFINITION) || lines > 5) return;
    if (each->kind != SIMPLE && each->kind != CONDITIONAL) return;
    if (is_jump(each) && each->parent->kind == DEFINITION && !next_beside(p, each)) return;
    bool is_alone = first_in(p, each->parent) == last_in(p, each->parent);
    int cost =
        FAIRLY_USUAL + (each->kind != SIMPLE) * 2 + is_declaration(each, p->solution->language) * 2;
    if (!is_alone) {
        if (!is_declaration(each, p->solution->language))
            remove_statement(p, propose(p, EXTRA_STATEMENT, UNUSUAL, each->whole.first), each);
        propose_move(p, each, next_beside(p, each), false, cost + 1);
        propose_move(p, each, last_in(p, each->parent), false, cost + 3);
        propose_move(p, each, first_in(p, each->parent), true, cost + 3);
    }
    propose_outward(p, each, cost);
    propose_inward(p, each, cost);
    const struct statement *next = next_beside(p, each);
    if (each->kind != CONDITIONAL || !next || next->kind != CONDITIONAL) return;
    struct splices *splices = propose(p, MISSING_ELSE, UNUSUAL, next->whole.first);
    /* The first "if" is rewritten as it is, so that a batch keeps the two together. */
    REPLACE(splices, just(each->whole.first), "if");
    BEFORE(splices, next->whole.first, is_in(p, "python") ? "el" : "else ");
}

static void propose_without_else(struct proposer *p, const struct statement *branch) {
    const struct token *word = branch->whole.first;
    if (!is(word, "else")) return;
    struct splices *splices = propose(p, EXTRA_ELSE, USUAL, word);
    if (is_in(p, "python")) { /* its statements move out a level */
        struct text code = {0};
        for (const struct statement *each = first_in(p, branch); each;
             each = next_beside(p, each)) {
            add_text(&code, code.size ? "\n" : "");
            add_statement(&code, p, each);
        }
        if (code.size) replace_statement(p, splices, branch, code.data);
        release_text(&code);
    } else if (word->line == word[-1].line) {
        splice(splices, word[-1].end, word[1].start, "\n%.*s", INDENT(indent_of(p, word)));
    } else {
        splice(splices, word->start, word[1].start, "%s", "");
    }
}

void propose_moves(struct proposer *p) {
    FOR_EACH_OPEN_STATEMENT(p, each) {
        propose_for_statement(p, each);
        if (each->kind == BRANCH) propose_without_else(p, each);
    }
}
