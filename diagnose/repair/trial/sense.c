#include "diagnose/repair/trial/sense.h"

bool are_at_one_place(const struct change *a, const struct change *b) {
    FOR_EACH_PIECE(a, x) {
        FOR_EACH_PIECE(b, y) {
            if (x->place.first <= y->place.end && y->place.first <= x->place.end) return true;
        }
    }
    return false;
}

static bool is_outdone_by(const struct change *change, const struct change *other) {
    long margin = change->work / 50; /* the order of the moves alone makes a small difference */
    /* A wrong move that is caught late, or a pose that is taken twice, is more work. */
    bool is_as_likely = other->novelty <= change->novelty || rank_of(other) <= rank_of(change);
    if (other->work < change->work - margin && is_as_likely) return true;
    /* What is added or moved leaves the wrong thing as it is, if an edit can mend that. */
    int allowance = are_at_one_place(change, other) ? 5 : 2;
    bool is_more_direct = other->kind < change->kind && change->kind != DELETION && change->kind >= ADDITION;
    return is_more_direct && rank_of(other) <= rank_of(change) + allowance;
}

static bool is_outdone(const struct change *change, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, other) {
        if (other != change && other->state == PASSED_SCREEN && is_outdone_by(change, other)) return true;
    }
    return false;
}

struct change *best_screened(const struct changes *changes) {
    struct change *best = NULL;
    FOR_EACH_CHANGE(changes, each) {
        if (each->state != PASSED_SCREEN || is_outdone(each, changes)) continue;
        if (!best) best = each;
    }
    return best;
}

static bool is_on_same_line(const struct change *a, const struct change *b) {
    return a->pieces->place.first->line == b->pieces->place.first->line;
}

bool is_in_doubt(const struct change *best, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, other) {
        bool is_rival = other->state == PASSED_SCREEN && rank_of(other) == rank_of(best) && !is_outdone(other, changes);
        if (is_rival && !is_on_same_line(other, best) && !are_at_one_place(other, best) && !best->reason) return true;
    }
    return false;
}

/* The earlier parts of a list, or the earlier tests of a chain. */
static bool has_earlier_twin(const struct expression *part) {
    const struct expression *parent = part->parent;
    bool is_trivial = part->whole.end - part->whole.first <= 3 && parent->kind < BINARY;
    if (part->kind == OPAQUE || parent->kind == OPAQUE || parent->kind == INDEX || is(parent->mark, "* + += <<")) return false;
    bool is_variable = part->kind == ATOM && is_name(part->mark) && !is(part->mark, "true false True False") && parent->kind == CALL;
    if (is_trivial && !is_variable && !(name_of(parent->first) && is(name_of(parent->first), "min max Min MIN"))) return false;
    for (const struct expression *chain = parent; chain; chain = chain->first) {
        if (chain != parent && (chain->kind != BINARY || !is_same_token(chain->mark, parent->mark))) break;
        for (const struct expression *each = chain->first; each && each != part; each = each->next)
            if (is_same_span(each->whole, part->whole)) return true;
    }
    return false;
}

static int count_repeats(const struct outline *outline) {
    int count = 0;
    FOR_EACH_EXPRESSION(outline, each) {
        if (each->parent && has_earlier_twin(each)) count++;
    }
    for (const struct token *token = outline->solution->tokens.first; token->kind; token++) {
        bool is_call = token[-1].kind == WORD || is(token - 1, "[ >");
        if (!is_call && is(token, "(") && is(token + 1, "(") && token->partner && token[1].partner == token->partner - 1) count++;
    }
    return count;
}

bool repeats_itself(const struct solution *changed, const struct outline *old) {
    struct outline outline = outline_of(changed);
    bool has_more = count_repeats(&outline) > count_repeats(old);
    release_outline(&outline);
    return has_more;
}
