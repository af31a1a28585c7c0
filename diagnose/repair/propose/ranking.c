#include "diagnose/repair/propose/ranking.h"
#include "diagnose/repair/propose/notes.h"

/* ---- Novelty ---- */

static void add_without_blanks(struct text *text, const char *code) {
    for (const char *at = code; *at; at++)
        if (!strchr(" \t\r\n", *at)) add_bytes(text, at, 1);
}

/* Whether the code from `start` to `end`, once changed, reads like some part of the old code. */
static bool has_precedent(const struct proposer *proposer, const struct change *change, int start,
                          int end, const char *packed_code) {
    SCOPED struct text changed = {0};
    SCOPED struct text packed = {0};
    struct splices splices = splices_of(change);
    add_spliced(&changed, proposer->solution->code, start, end > start ? end : start, &splices);
    release_splices(&splices);
    add_without_blanks(&packed, string_of(&changed));
    return strstr(packed_code, string_of(&packed)) != NULL;
}

static struct span tokens_replaced_by(const struct proposer *proposer,
                                      const struct splice *splice) {
    struct span old = {proposer->file.first, proposer->file.first};
    while (old.first < proposer->file.end && old.first->end <= splice->start) old.first++;
    while (old.end < proposer->file.end && old.end->start < splice->end) old.end++;
    return old;
}

/* Looks for the new text in the file three times: with the two tokens before it, with one on each
 * side, and with the two after. Each miss counts one. So for "r < n" to "r <= n", it looks for
 * "(r<=", "r<=n" and "<=n)". */
static int novelty_of(const struct proposer *proposer, const struct change *change,
                      const char *packed_code) {
    if (change->kind == DELETION || change->reason != NO_REASON) return 0;
    if (change->kind == MOVE) return 1;

    const struct splice *splice = &change->pieces[0].splice;
    struct span old = tokens_replaced_by(proposer, splice);
    int novelty = 0;
    if (!has_precedent(proposer, change, old.first[-2].start, splice->end, packed_code)) novelty++;
    if (!has_precedent(proposer, change, old.first[-1].start, old.end[0].end, packed_code))
        novelty++;
    if (!has_precedent(proposer, change, splice->start, old.end[1].end, packed_code)) novelty++;
    return novelty;
}

/* ---- Cost ---- */

/* That of its nearest piece. */
static enum distance distance_of_change(const struct proposer *proposer,
                                        const struct change *change) {
    enum distance nearest = ELSEWHERE_IN_FILE;
    FOR_EACH_PIECE(change, piece) {
        enum distance distance = distance_of(proposer, piece->place);
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

/* Whether it could repair what the judge saw, and not just hide it. */
static bool suits_symptoms(const struct proposer *proposer, const struct change *change) {
    if (proposer->symptoms & GOES_BACK) return change->kind == DELETION;
    bool resets_state = change->reason == LASTING_STATE;
    return proposer->symptoms == KEEPS_STATE ? resets_state : !resets_state;
}

void weigh_changes(struct proposer *proposer) {
    SCOPED struct text packed_code = {0};
    add_without_blanks(&packed_code, proposer->solution->code);
    FOR_EACH_CHANGE(&proposer->changes, each) {
        enum distance distance = distance_of_change(proposer, each);
        each->is_at_blamed_line = distance == BLAMED;
        each->cost += (int)distance;
        if (each->cost < 0) each->cost = 0;
        if (each->piece_count == 0 || !suits_symptoms(proposer, each)) rule_out(each);
        if (rank_of(each) <= MOST_RANK)
            each->novelty = novelty_of(proposer, each, string_of(&packed_code));
    }
}

/* ---- Order ---- */

static bool is_same_splice(const struct splice *a, const struct splice *b) {
    return a->start == b->start && a->end == b->end && strcmp(a->text, b->text) == 0;
}

static bool is_same_change(const struct change *a, const struct change *b) {
    if (a->piece_count != b->piece_count) return false;
    for (size_t i = 0; i < a->piece_count; i++)
        if (!is_same_splice(&a->pieces[i].splice, &b->pieces[i].splice)) return false;
    return true;
}

static bool is_among_changes(const struct change *change, const struct changes *changes) {
    FOR_EACH_CHANGE(changes, other) {
        if (is_same_change(change, other)) return true;
    }
    return false;
}

void keep_likeliest(struct changes *changes) {
    struct changes kept = {0};
    for (int rank = 0; rank <= MOST_RANK; rank++) {
        FOR_EACH_CHANGE(changes, each) {
            if (kept.count == MOST_CHANGES) break;
            if (rank_of(each) != rank || is_among_changes(each, &kept)) continue;
            APPEND(kept.at, kept.count, *each);
            each->pieces = NULL; /* the copy owns them now */
            each->piece_count = 0;
        }
    }
    release_changes(changes);
    *changes = kept;
}
