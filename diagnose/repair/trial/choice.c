#include "diagnose/repair/trial/choice.h"

/* By how much a more direct change may rank worse, and still be taken. */
enum { ALLOWANCE_AT_PLACE = 7, ALLOWANCE_ELSEWHERE = 2 };

static bool are_at_one_place(const struct change *a, const struct change *b) {
    FOR_EACH_PIECE(a, x) FOR_EACH_PIECE(b, y) {
        if (x->place.first->line <= y->place.end[-1].line &&
            y->place.first->line <= x->place.end[-1].line)
            return true;
    }
    return false;
}

bool may_rival(const struct change *change, const struct change *best) {
    int allowance = are_at_one_place(change, best) ? ALLOWANCE_AT_PLACE : ALLOWANCE_ELSEWHERE;
    return rank_of(change) <= rank_of(best) + allowance;
}

static bool outdoes(const struct change *other, const struct change *change) {
    /* A wrong move that is caught late, or a pose that is taken twice, is more work. The order of
     * the moves alone makes a small difference. */
    bool does_less = other->work < change->work - change->work / 50;
    bool is_as_likely = other->novelty <= change->novelty || rank_of(other) <= rank_of(change);
    /* What is added or moved leaves the wrong thing as it is, where an edit can mend that. */
    bool is_roundabout = change->kind == ADDITION || change->kind == MOVE;
    if (does_less) return is_as_likely || is_roundabout;
    return is_roundabout && other->kind < change->kind && may_rival(other, change);
}

static bool is_in_running(const struct change *change, const struct changes *changes) {
    if (change->state != PASSED_SCREEN) return false;
    FOR_EACH_CHANGE(changes, other) {
        if (other->state == PASSED_SCREEN && outdoes(other, change)) return false;
    }
    return true;
}

struct change *best_screened(const struct changes *changes) {
    FOR_EACH_CHANGE(changes, each) {
        if (is_in_running(each, changes)) return each;
    }
    return NULL;
}

bool is_in_doubt(const struct change *best, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, other) {
        if (rank_of(other) == rank_of(best) && is_in_running(other, changes) &&
            !are_at_one_place(other, best))
            return true;
    }
    return false;
}

/* Among the earlier parts of its list, or the earlier tests of its chain. */
static bool has_earlier_twin(const struct expression *part) {
    const struct expression *chain = part->parent;
    if (!chain || part->kind == OPAQUE || chain->kind == OPAQUE || chain->kind == INDEX ||
        is(chain->mark, "* + += <<"))
        return false;
    /* A list may well have (0, 0) or (n - 1, n - 1). */
    bool is_argument =
        chain->kind == CALL && name_of(part) && !is(part->mark, "true false True False");
    if (chain->kind < BINARY && part->whole.end - part->whole.first <= 3 && !is_argument)
        return false;
    for (const struct token *mark = chain->mark; chain; chain = chain->first) {
        if (chain != part->parent && (chain->kind != BINARY || !is_same_token(chain->mark, mark)))
            break;
        for (const struct expression *each = chain->first; each && each != part; each = each->next)
            if (is_same_span(each->whole, part->whole)) return true;
    }
    return false;
}

static int count_repeats(const struct outline *outline) {
    int count = 0;
    FOR_EACH_EXPRESSION(outline, each) count += has_earlier_twin(each) ? 1 : 0;
    return count;
}

bool repeats_itself(const struct solution *changed, const struct outline *old) {
    struct outline outline = outline_of(changed);
    bool has_more = count_repeats(&outline) > count_repeats(old);
    release_outline(&outline);
    return has_more;
}
