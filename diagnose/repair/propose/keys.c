/* Keys of a visited set that run together, or leave the orientation out. Every use of the set must
 * change alike, so each change here has a piece for each. */
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/syntax.h"

/* ---- Keys that run together: (1, 11) and (11, 1) are both "111" ---- */

/* Puts a comma between the fields of f"{r}{c}", `${r}${c}` and "%d%d". */
static void separate_fields(struct change *change, const struct expression *string) {
    const struct token *token = string->mark;
    for (int i = 1; i + 2 < token->size; i++) {
        const char *at = token->text + i;
        bool ends_field = begins(at, "}{") || begins(at, "}${") || begins(at, "d%d");
        int after = token->start + i + 1;
        if (ends_field) add_piece(change, string->whole, after, after, ",");
    }
}

/* The empty string of r + "" + c, key.join("") or "".join(key). */
static bool is_empty_separator(const struct token *token) {
    bool is_within_sum = is(token - 1, "+") && is(token + 1, "+");
    bool is_for_join = is(token - 2, "join") || is(token + 2, "join");
    return is(token, "'' \"\"") && (is_within_sum || is_for_join);
}

static bool makes_text(const struct token *token) {
    return token->kind == STRING || is(token, "str to_string String");
}

/* As "" + r + c is; and dir + r + c, in a file that has dir == "H". */
static bool may_be_text(const struct proposer *proposer, const struct expression *sum) {
    FOR_EACH_OPEN_EXPRESSION(proposer, text) {
        if (!makes_text(text->mark)) continue;
        bool is_compared_with_base = is_operation(text->parent, EQUALITIES) &&
                                     is_same_span(text->parent->first->whole, base_of(sum)->whole);
        if (is_compared_with_base || holds_token(sum->whole, text->mark)) return true;
    }
    return false;
}

/* The second plus of "" + r + c. */
static bool joins_values_as_text(const struct proposer *proposer, const struct expression *sum) {
    if (!is_operation(sum, "+")) return false;
    const struct token *plus = sum->mark;
    bool has_separator = plus[-1].kind == STRING || plus[1].kind == STRING;
    bool adds_offset = plus[1].kind == NUMBER;
    return !has_separator && !adds_offset && may_be_text(proposer, chain_of(sum, "+"));
}

static void propose_separators(struct proposer *proposer) {
    struct change *change = propose(proposer, LIKELIEST, EDIT);
    change->reason = KEYS_COLLIDE;
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        if (each->kind == ATOM && each->mark->kind == STRING) {
            separate_fields(change, each);
            if (is_empty_separator(each->mark)) replace_span(change, each->whole, "\",\"");
        } else if (joins_values_as_text(proposer, each)) {
            insert_after(change, just(each->mark), "%s\",\"%s+", proposer->gap, proposer->gap);
        }
    }
}

/* ---- Keys that are too short: (r, c), where the pose is (r, c, v) ---- */

static bool is_pair(const struct expression *list) {
    return list->kind == LIST && part_count(list) == 2 && is(list->first->whole.end, ",");
}

/* Whether `first` starts "r, c, v", where the pair is (r, c). */
static bool starts_longer_list(const struct expression *first, const struct expression *pair) {
    const struct expression *second = first->next;
    bool has_third = second && second->next && is(second->whole.end, ",");
    return has_third && is_same_span(first->whole, pair->first->whole) &&
           is_same_span(second->whole, pair->first->next->whole);
}

/* The "v" of the nearest such list, or null. */
static const struct expression *third_part_for(const struct proposer *proposer,
                                               const struct expression *pair) {
    const struct expression *nearest = NULL;
    int line = pair->first->mark->line;
    FOR_EACH_EXPRESSION(proposer->outline, each) {
        if (!starts_longer_list(each, pair)) continue;
        if (!nearest || abs(each->mark->line - line) < abs(nearest->mark->line - line))
            nearest = each->next->next;
    }
    return nearest;
}

/* Lengthens the pairs of every statement that has the name. */
static void propose_third_parts(struct proposer *proposer, const struct token *name) {
    struct change *change = propose(proposer, POSSIBLE, EDIT);
    change->reason = SHORT_KEY;
    FOR_EACH_OPEN_EXPRESSION(proposer, pair) {
        if (!is_pair(pair)) continue;
        const struct statement *home = statement_of(proposer->outline, pair);
        if (!home || !mentions_name(own_tokens(home), name)) continue;
        const struct expression *third = third_part_for(proposer, pair);
        if (third) insert_after(change, pair->first->next->whole, ", %.*s", SPELLING(third->whole));
    }
}

/* Either name of "key in seen", or the "seen" of "seen.add(...)". */
static bool may_name_set_or_key(const struct token *token) {
    return is_name(token) &&
           (is(token + 2, "add insert") || is(token - 1, "in") || is(token + 1, "in"));
}

void propose_keys(struct proposer *proposer) {
    propose_separators(proposer);
    FOR_EACH_TOKEN(proposer->file, token) {
        if (may_name_set_or_key(token)) propose_third_parts(proposer, token);
    }
}
