/* A statement that should not be there, is in the wrong place, or is missing. */
#include "diagnose/repair/propose/layout.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/scope.h"

/* It may be null. */
static bool is_loop_or_branch(const struct statement *statement) {
    return statement &&
           (statement->kind == LOOP || statement->kind == CONDITIONAL || statement->kind == BRANCH);
}

/* ---- Which statements can go ---- */

/* The function that it is a step of; or null, as within a class or a lambda. */
static const struct statement *function_around(const struct statement *statement) {
    const struct statement *outer = statement->parent;
    while (outer && (is_loop_or_branch(outer) || outer->kind == OTHER_BLOCK)) outer = outer->parent;
    if (!outer || outer->kind != DEFINITION) return NULL;
    /* Rust's "let a = if b { ... }" only looks like a definition. */
    return mentions(own_tokens(outer), "if match") ? NULL : outer;
}

/* An "if" or a simple statement; but not an empty one, nor the value that ends a block in Rust. */
static bool is_whole_step(const struct proposer *proposer, const struct statement *statement) {
    if (statement->kind == CONDITIONAL) return true;
    bool is_ended = is(last_of(statement->whole), ";") || proposer->traits->may_omit_semicolons;
    return statement->kind == SIMPLE && is_ended && !is(statement->whole.first, ";");
}

/* Whether it can go and leave code that compiles. One that cannot would cost a build. */
static bool is_removable(const struct proposer *proposer, const struct statement *statement) {
    const struct statement *function = function_around(statement);
    if (!function || !is_whole_step(proposer, statement)) return false;
    bool is_last = !next_beside(proposer->outline, statement);
    bool ends_function = is_last && statement->parent == function;
    bool is_alone_in_block = is_last && first_in(proposer->outline, statement->parent) == statement;
    return !ends_function && !is_alone_in_block &&
           !is_declaration(statement, proposer->solution->language) &&
           !is_beside_the_point(proposer, statement->whole.first);
}

static void propose_deletion(struct proposer *proposer, const struct statement *statement) {
    struct change *change = propose(proposer, LIKELY, DELETION);
    change->rule.kind = DELETES_STATEMENT;
    change->context = statement->whole;
    remove_statement(proposer, change, statement);
}

/* ---- A statement in the wrong place ---- */

/* Whether nothing after it would run. The minus is that of a "-1" that ends a function in Rust. */
static bool leaves_block(const struct statement *statement) {
    return is(statement->whole.first, "return continue break -");
}

static bool keeps_its_names(const struct proposer *proposer, const struct statement *moved,
                            enum side side, const struct statement *beside) {
    bool goes_down_its_block =
        beside > moved && holds_token(moved->parent->whole, beside->whole.first);
    const struct token *place = side == ABOVE ? beside->whole.first : beside->whole.end;
    return goes_down_its_block || is_known_at(proposer, moved->whole, place);
}

/* `beside` may be null. */
static void propose_move(struct proposer *proposer, const struct statement *moved, enum side side,
                         const struct statement *beside, enum cost cost) {
    if (!beside || beside == moved || beside->kind == LABEL) return;
    const struct statement *upper = side == ABOVE ? moved : beside;
    const struct statement *lower = side == ABOVE ? beside : moved;
    bool is_there_already = next_beside(proposer->outline, upper) == lower;
    bool loses_its_loop =
        mentions(moved->whole, "continue break") && !enclosing(beside->parent, LOOP);
    if (is_there_already || leaves_block(upper) || loses_its_loop) return;
    if (keeps_its_names(proposer, moved, side, beside))
        move_statement(proposer, propose(proposer, cost, MOVE), moved, side, beside);
}

/* Whether it is like "memo[key] = best", with an "if key in memo" somewhere above the `block`. To
 * put it into a branch would only switch the memo off at times. */
static bool stores_in_memo(const struct proposer *proposer, const struct statement *store,
                           const struct statement *block) {
    const struct token *name = store->whole.first;
    if (is(name, "self this")) name += 2;
    if (!is(name + 1, "[ .")) return false;
    for (const struct statement *each = first_in(proposer->outline, store->parent); each < block;
         each = next_beside(proposer->outline, each))
        if (mentions_name(each->header, name)) return true;
    return false;
}

/* The last statement of a block goes below that block, and the first above it. */
static void propose_moves_out(struct proposer *proposer, const struct statement *moved) {
    const struct statement *outer = moved->parent;
    while (outer->kind == BRANCH && outer->parent) outer = outer->parent;
    if (!is_loop_or_branch(outer)) return;
    if (!next_beside(proposer->outline, moved))
        propose_move(proposer, moved, BELOW, outer, POSSIBLE);
    if (moved == first_in(proposer->outline, moved->parent))
        propose_move(proposer, moved, ABOVE, outer, UNLIKELY);
}

/* To the end of the loop or the "if" just above it. */
static void propose_move_into(struct proposer *proposer, const struct statement *moved,
                              const struct statement *above) {
    if (!is_loop_or_branch(above)) return;
    if (above->kind != LOOP && stores_in_memo(proposer, moved, above)) return;
    propose_move(proposer, moved, BELOW, last_in(proposer->outline, above), POSSIBLE);
}

/* Out of its block, into a neighbour, one step down, or to either end of its block. */
static void propose_moves(struct proposer *proposer, const struct statement *moved) {
    const struct outline *outline = proposer->outline;
    const struct statement *first = first_in(outline, moved->parent);
    const struct statement *next = next_beside(outline, moved);
    propose_moves_out(proposer, moved);
    if (is_loop_or_branch(next))
        propose_move(proposer, moved, ABOVE, first_in(outline, next), UNLIKELY);
    for (const struct statement *other = first; other; other = next_beside(outline, other)) {
        const struct statement *after_other = next_beside(outline, other);
        if (after_other == moved) propose_move_into(proposer, moved, other);
        if (other == next || !after_other) propose_move(proposer, moved, BELOW, other, UNLIKELY);
    }
    propose_move(proposer, moved, ABOVE, first, UNLIKELY);
}

/* ---- A statement that is missing ---- */

/* Null if the token cannot be an orientation. */
static const char *other_orientation(const struct token *token) {
    static const char *const pairs[][2] = {
        {"0", "1"}, {"true", "false"}, {"True", "False"}, {"'H'", "'V'"}, {"'h'", "'v'"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (is(token, pairs[i][0])) return pairs[i][1];
        if (is(token, pairs[i][1])) return pairs[i][0];
    }
    return NULL;
}

/* The "queue.push" of "queue.push(r, c, 0)". */
static struct span before_arguments(const struct statement *statement) {
    return (struct span){statement->whole.first, find_in(statement->whole, "(")};
}

/* Puts the code above each call in another block that is to the same function as the model's. */
static void propose_beside_like_calls(struct proposer *proposer, const struct statement *model,
                                      const char *code) {
    FOR_EACH_STATEMENT(proposer->outline, each) {
        bool is_like = each->parent != model->parent &&
                       is_same_span(before_arguments(model), before_arguments(each));
        if (is_like && is_known_at(proposer, model->whole, each->whole.first))
            insert_statement(proposer, propose(proposer, UNLIKELY, ADDITION), ABOVE, each, code);
    }
}

/* A move that was left out is often the twin of another: "visit(r, c, 0)" for "visit(r, c, 1)". */
static void propose_twins(struct proposer *proposer, const struct statement *model) {
    struct span arguments = {before_arguments(model).end + 1, model->whole.end};
    FOR_EACH_TOKEN(arguments, flag) {
        const char *other = other_orientation(flag);
        if (!other || !is(flag - 1, ", :")) continue;
        const char *code = proposer->solution->code;
        int start = start_byte(model->whole);
        int end = end_byte(model->whole);
        SCOPED struct text twin = text_of("%.*s%s%.*s", flag->start - start, code + start, other,
                                          end - flag->end, code + flag->end);
        propose_beside_like_calls(proposer, model, twin.data);
    }
}

/* For an entry that ends with its search, and so returns nothing where there is no route. */
static void propose_last_return(struct proposer *proposer) {
    const struct statement *last = last_in(proposer->outline, proposer->entry);
    if (last && last->kind == LOOP)
        insert_statement(proposer, propose(proposer, POSSIBLE, EDIT), BELOW, last, "return -1");
}

void propose_statements(struct proposer *proposer) {
    propose_last_return(proposer);
    FOR_EACH_STATEMENT(proposer->outline, each) {
        if (each->kind == SIMPLE && is_loop_or_branch(each->parent)) propose_twins(proposer, each);
        if (!is_removable(proposer, each)) continue;
        propose_deletion(proposer, each);
        if (!mentions(each->whole, "for while")) propose_moves(proposer, each);
    }
}
