#include "diagnose/repair/propose/scope.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/syntax.h"

/* The "r" of "[&](int r)", "func(r int)" or "function (r)". */
static bool is_lambda_parameter(const struct proposer *proposer, const struct token *name) {
    return !is_open(proposer, name) && name->within && is(name->within - 1, "] func function");
}

/* Whether a name belongs to its own statement, as the "i" of "for (int i = 0; ...)" and a parameter
 * do, and not to the block around that. */
static bool is_in_header(const struct proposer *proposer, const struct token *name,
                         const struct statement *home) {
    return is_lambda_parameter(proposer, name) || (home->kind != SIMPLE && home->name != name);
}

static bool is_past_block(const struct statement *statement, const struct token *place) {
    const struct token *brace = statement->whole.first->within;
    return brace && place > brace->partner;
}

/* Whether a name would be known at a place, if this mention were its declaration. */
static bool reaches(const struct proposer *proposer, const struct token *mention,
                    const struct token *place) {
    const struct statement *home = home_of(proposer, mention);
    if (!home) return false;
    if (is_directive(home) && mention != macro_name_of(home)) return false;

    bool belongs_to_home = is_in_header(proposer, mention, home);
    const struct statement *scope = belongs_to_home ? home : home->parent;
    if (proposer->traits->has_function_scope) scope = enclosing(scope, DEFINITION);
    bool is_global = !scope || is(scope->whole.first, "enum");
    if (is_global) return true;
    if (!holds_token(scope->whole, place)) return false;

    /* An "if" statement holds its "else" too, where the names of its first block are gone. */
    bool ends_with_block = !proposer->traits->has_function_scope && !belongs_to_home;
    if (ends_with_block && is_past_block(home, place)) return false;

    bool is_class_member = scope->kind == SCOPE; /* which is known above its declaration too */
    bool comes_earlier = mention < place && (belongs_to_home || home->whole.end <= place);
    return is_class_member || comes_earlier;
}

bool is_name_known_at(const struct proposer *proposer, const struct token *name,
                      const struct token *place) {
    struct span rest = {first_spelled_like(proposer, name), proposer->file.end};
    FOR_EACH_TOKEN(rest, token) {
        if (is_same_token(token, name) && !is_member(token) && reaches(proposer, token, place))
            return true;
    }
    return false;
}

/* Not the names in "a.size", "std::min", "new Pose", "free(...)" or "{row: ...}". */
static bool is_plain_variable(const struct token *token) {
    return is_variable(token) && !is(token - 1, ". -> :: new") && !is(token + 1, "( :: :");
}

bool is_known_at(const struct proposer *proposer, struct span span, const struct token *place) {
    FOR_EACH_TOKEN(span, token) {
        if (is_plain_variable(token) && !is_name_known_at(proposer, token, place)) return false;
    }
    return true;
}
