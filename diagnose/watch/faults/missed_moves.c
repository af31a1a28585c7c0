/* Legal moves that are left out: always, as when a vertical snake cannot slide right; by a test of
 * a cell that does not matter; or now and then, by no rule that shows. */
#include "diagnose/watch/faults/move_tally.h"

static bool is_never_made(const struct recording *recording, const struct move_tally *tally) {
    enum { FEWEST_CHANCES = 12 };
    if (tally->made.count > 0 || tally->into_wall.count > 0) return false;
    if (tally->needed.count > 0) return tally->skipped.count >= FEWEST_SKIPS;
    /* A table may be set in ways that were not watched, so only a wrong answer proves it there. */
    return recording->item_source != FROM_TABLE && tally->skipped.count >= FEWEST_CHANCES;
}

static bool is_left_out(const struct recording *recording, const struct move_tally *tally) {
    return !tally->is_explained && (tally->needed.count > 0 || is_never_made(recording, tally));
}

static bool skips_follow_rule(const struct recording *recording, const struct move_tally *tally) {
    return is_never_made(recording, tally) || find_extra_test(tally).need != NOTHING;
}

static void note_missed_step(struct recording *recording) {
    if (recording->watched.departure == NO_DEPARTURE) recording->watched.departure = MISSED_STEP;
}

static void draw_missed_step(struct finding *fault, const struct item *from, enum move move) {
    fault->example.highlight = SEEN_BEFORE_MOVE;
    fault->sight.from = from->pose;
    fault->sight.pose = after_move(from->pose, move);
}

/* For poses that are lost whatever the move. What all moves have in common is the visited set. */
static void report_lost_poses(struct recording *recording, enum finding_kind kind,
                              const struct sightings *shown, enum move move) {
    struct finding *fault = add_fault(recording, kind, shown);
    draw_item(fault, shown->log, shown->item);
    draw_missed_step(fault, shown->item, move);
    blame_marks(fault, recording);
    note_missed_step(recording);
}

static void report_left_out(struct recording *recording, const struct move_tally *tally,
                            bool vertical, enum move move) {
    struct way way = {.extra_test = find_extra_test(tally)};
    struct edit edit = edit_of_move(NEVER_MOVES, vertical, move);
    if (way.extra_test.need != NOTHING) {
        edit.kind = TESTS_EXTRA_CELL;
        edit.need = way.extra_test.need;
    }
    enum finding_kind kind = skips_follow_rule(recording, tally) ? WRONG_RULE : LEFT_OUT_MOVE;
    const struct sightings *shown = tally->needed.count > 0 ? &tally->needed : &tally->skipped;
    struct finding *fault = add_move_fault(recording, kind, edit, shown);

    fault->sight.is_lost_after_test = is_lost_after_test(tally);
    if (is_lost_after_test(tally)) {
        blame_idle_offers(fault, recording);
        blame_marks(fault, recording);
    } else if (tally->made.count > 0) {
        way.line = origin_line(recording, tally->made.item);
        blame_origin(fault, recording, tally->made.item);
    }
    fault->sight.ways[vertical] = way;
    blame_move(&fault->sight, recording, vertical, move);

    bool has_twins_example = fault->edit.orientations == AS_EITHER;
    if (!has_twins_example) draw_missed_step(fault, shown->item, move);
    note_missed_step(recording);
}

static bool misses_any_move(const struct recording *recording, const struct tallies *tallies) {
    FOR_EACH_MOVE(vertical, move) {
        if (is_left_out(recording, &tallies->moves[vertical][move])) return true;
    }
    return tallies->turned_away.count > 0;
}

/* Whether so many moves are left out by no rule that the cause is in none of them. */
static bool is_loss_widespread(const struct recording *recording, const struct tallies *tallies) {
    enum { FEWEST_MOVES = 3 };
    int count = 0;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (is_left_out(recording, tally) && !skips_follow_rule(recording, tally)) count++;
    }
    return count >= FEWEST_MOVES && recording->item_source != FROM_TABLE;
}

static void report_missed_moves(struct recording *recording, const struct tallies *tallies) {
    /* A pose that was reached illegally can stand in a right move's way. So can the best count so
     * far, in a recursion. Then only skips that follow a rule are reported. */
    bool may_be_symptom = recording->watched.departure == ILLEGAL_STEP ||
                          (recording->item_source == FROM_CALLS && recording->carries_number);
    bool is_widespread = is_loss_widespread(recording, tallies);
    if (tallies->turned_away.count > 0 && !may_be_symptom)
        report_lost_poses(recording, TURNS_AWAY, &tallies->turned_away, tallies->move_not_made);
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (!is_left_out(recording, tally)) continue;
        bool follows_rule = skips_follow_rule(recording, tally);
        if (may_be_symptom && !follows_rule) continue;
        if (follows_rule || !is_widespread)
            report_left_out(recording, tally, vertical, move);
        else if (!has_fault(recording, DROPS_POSES))
            report_lost_poses(recording, DROPS_POSES, &tally->needed, move);
    }
}

void find_missed_moves(struct recording *recording, struct tallies *tallies) {
    /* The poses that a turn offered may then have been illegal ones, in place of the right ones. */
    if (recording->watched.departure == ILLEGAL_STEP) {
        FOR_EACH_MOVE(vertical, move) tallies->moves[vertical][move].offered_skips = 0;
    }
    if (!misses_any_move(recording, tallies) || recording->combines_moves) return;

    /* These faults make right moves go missing, and are the better thing to say. */
    if (has_fault(recording, ONE_ROW_FOR_ALL) || has_fault(recording, WRITES_GRID)) return;
    bool has_wrong_marks = find_wrong_marks(recording);
    if (has_wrong_marks)
        note_missed_step(recording);
    else
        report_missed_moves(recording, tallies);
}
