/* The verdict on each of the six moves: it is right, illegal at times, or left out. */
#include "diagnose/watch/faults/move_tally.h"

static bool is_twin(const struct finding *fault, enum finding_kind kind, const struct edit *edit) {
    const struct edit *own = &fault->edit;
    bool is_same_mistake = fault->kind == kind && own->kind == edit->kind &&
                           own->skipped_roles == edit->skipped_roles; /* which is also `need` */
    bool is_other_orientation = (own->orientations & edit->orientations) == 0;
    return is_same_mistake && own->moves == edit->moves && is_other_orientation;
}

struct finding *add_move_fault(struct recording *recording, enum finding_kind kind,
                               struct edit edit, const struct sightings *shown) {
    FOR_EACH_FAULT(recording, earlier) {
        if (!is_twin(earlier, kind, &edit)) continue;
        earlier->edit.orientations |= edit.orientations;
        return earlier;
    }
    struct finding *fault = add_fault(recording, kind, shown);
    fault->edit = edit;
    draw_item(fault, shown->log, shown->item);
    return fault;
}

unsigned entered_roles(enum move move) {
    switch (move) {
    case LENGTHWISE: return 1U << HEAD;
    case SIDEWAYS: return 1U << HEAD | 1U << TAIL;
    default: return 1U << HEAD | 1U << DIAGONAL;
    }
}

static bool is_proven_right(const struct recording *recording, const struct move_tally *tally,
                            enum move move) {
    enum { FEWEST_RIGHT_STEPS = 5 };
    /* Each wall must be seen to stop it: another fault can hide its own, by getting there first. */
    if (tally->heeded_roles != entered_roles(move)) return false;
    /* A crash at the edge may be any move's that was never seen to hold back there. */
    if (recording->crash_line && !tally->is_seen_at_edge) return false;
    return tally->made.count >= FEWEST_RIGHT_STEPS && tally->skipped.count == 0;
}

static void note_right_moves(struct recording *recording, const struct tallies *tallies) {
    /* A pose that is queued and then lost shows nothing of the move that led there. */
    bool loses_poses = tallies->turned_away.count > 0;
    FOR_EACH_MOVE(vertical, move) {
        recording->watched.is_right[vertical][move] =
            !loses_poses && is_proven_right(recording, &tallies->moves[vertical][move], move);
    }
}

/* It never got past the edge of the grid, and the crash is in its own test of walls. */
static bool may_cause_crash(const struct recording *recording, const struct move_tally *tally) {
    return tally->made.item && !tally->is_seen_at_edge &&
           wall_test_line(recording, tally->made.item) == recording->crash_line;
}

/* Only if there is just one suspect. */
static void blame_crashing_move(struct recording *recording, const struct tallies *tallies) {
    int suspects = 0;
    bool suspect_is_vertical = false;
    enum move suspect = LENGTHWISE;
    FOR_EACH_MOVE(vertical, move) {
        if (!may_cause_crash(recording, &tallies->moves[vertical][move])) continue;
        suspects++;
        suspect_is_vertical = vertical;
        suspect = move;
    }
    if (suspects == 1)
        blame_move(&recording->watched.crash, recording, suspect_is_vertical, suspect);
}

void find_wrong_moves(struct recording *recording) {
    struct tallies *tallies = tally_moves(recording);
    recording->combines_moves = tallies->combines_moves;
    note_right_moves(recording, tallies);
    if (recording->crash_line) blame_crashing_move(recording, tallies);
    bool ignores_walls = find_ignored_walls(recording, tallies);
    if (!ignores_walls) {
        find_illegal_steps(recording, tallies);
        find_missed_moves(recording, tallies);
    }
    free(tallies);
}
