#include "diagnose/repair/trial/choice.h"

/* By how much a more direct change may rank worse, and still be taken. */
enum { ALLOWANCE_AT_PLACE = 7, ALLOWANCE_ELSEWHERE = 2 };

/* The order of the moves alone makes a small difference in work: up to one part in this many. */
enum { NOISE_IN_WORK = 50 };

static bool share_a_line(struct span a, struct span b) {
    return a.first->line <= last_of(b)->line && b.first->line <= last_of(a)->line;
}

static bool are_at_one_place(const struct change *a, const struct change *b) {
    FOR_EACH_PIECE(a, piece) {
        FOR_EACH_PIECE(b, other) {
            if (share_a_line(piece->place, other->place)) return true;
        }
    }
    return false;
}

bool may_rival(const struct change *change, const struct change *best) {
    int allowance = are_at_one_place(change, best) ? ALLOWANCE_AT_PLACE : ALLOWANCE_ELSEWHERE;
    return rank_of(change) <= rank_of(best) + allowance;
}

/* What is added or moved leaves the wrong thing as it is, where an edit can put that right. */
static bool is_roundabout(const struct change *change) {
    return change->kind == ADDITION || change->kind == MOVE;
}

/* A wrong move that is caught late, or a pose that is taken twice, is more work. To win by that, a
 * change must be as likely as the loser, unless the loser is roundabout. */
static bool wins_by_work(const struct change *winner, const struct change *loser) {
    if (winner->work >= loser->work - loser->work / NOISE_IN_WORK) return false;
    bool is_as_likely = winner->novelty <= loser->novelty || rank_of(winner) <= rank_of(loser);
    return is_as_likely || is_roundabout(loser);
}

/* Among changes of near rank, an edit beats an addition, and both beat a move. */
static bool wins_by_directness(const struct change *winner, const struct change *loser) {
    if (!may_rival(winner, loser)) return false;
    if (winner->kind == EDIT || winner->kind == AGREEMENT) return is_roundabout(loser);
    return winner->kind == ADDITION && loser->kind == MOVE;
}

/* The rules, in order. Where none applies, both stay in the running, and the better rank wins. */
static bool outdoes(const struct change *other, const struct change *change) {
    if (wins_by_work(other, change)) return true;
    if (wins_by_work(change, other)) return false;
    return wins_by_directness(other, change);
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
        bool is_as_good = rank_of(other) == rank_of(best) && is_in_running(other, changes);
        if (is_as_good && !are_at_one_place(other, best)) return true;
    }
    return false;
}
