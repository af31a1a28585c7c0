/* A finding for each move that is made through a wall, or to the wrong place, or left out. */
#include "diagnose/watch/faults/tallies.h"

static bool is_same_rule(const struct finding *fault, enum finding_kind kind,
                         const struct edit *edit) {
    return fault->kind == kind && fault->edit.kind == edit->kind &&
           fault->edit.moves == edit->moves &&
           fault->edit.skipped_roles == edit->skipped_roles; /* which is also `need` */
}

/* The same fault in both orientations is one finding, with the first one's example. */
static struct finding *add_move_fault(struct recording *recording, enum finding_kind kind,
                                      struct edit edit, const struct cases_seen *shown) {
    struct watched *watched = &recording->watched;
    for (struct finding *twin = watched->faults; twin < watched->faults + watched->fault_count;
         twin++) {
        if (!is_same_rule(twin, kind, &edit) || twin->edit.orientations & edit.orientations)
            continue;
        twin->edit.orientations |= edit.orientations;
        return twin;
    }
    struct finding *fault = add_fault(recording, kind, shown);
    fault->edit = edit;
    draw_item(fault, shown->log, shown->item);
    return fault;
}

static void note_illegal_step(struct recording *recording, const struct item *item) {
    if (recording->watched.departure == ILLEGAL_STEP) return;
    recording->watched.departure = ILLEGAL_STEP;
    origin_of(recording, item, recording->watched.lines);
}

static void report_blocked(struct recording *recording, struct move_tally *tally, bool vertical,
                           enum move move) {
    const struct cases_seen *shown = tally->into_wall.count ? &tally->into_wall : &tally->off_grid;
    struct way way = {.extra_test = find_extra_test(tally)};
    int ways_of_blocking = 0;
    for (unsigned roles = 1; roles < COUNT_OF(tally->is_blocked_by); roles++) {
        if (tally->is_blocked_by[roles]) way.blocked_roles |= roles;
        if (tally->is_blocked_by[roles]) ways_of_blocking++;
    }
    struct edit edit = {SKIPS_TESTS, 1U << move, 1U << vertical,
                        .skipped_roles = (int)way.blocked_roles};
    if (ways_of_blocking == 2 && !tally->is_blocked_by[way.blocked_roles])
        edit.kind = NEEDS_JUST_ONE;
    if (way.extra_test.need == FREE || way.extra_test.need == FREE_OR_OUTSIDE)
        edit.kind = TESTS_WRONG_CELL;
    else
        way.extra_test.need = NOTHING;
    struct finding *fault =
        add_move_fault(recording, tally->into_wall.count ? WRONG_RULE : LEAVES_GRID, edit, shown);
    way.line = blame_origin(fault, recording, shown->item);
    fault->sight.ways[vertical] = way;
    blame_move(&fault->sight, recording, vertical, move);
    tally->is_explained = edit.kind == TESTS_WRONG_CELL;
    note_illegal_step(recording, shown->item);
    if (fault->edit.orientations != AS_EITHER &&
        enters_wall(shown->log->run.maze, shown->item->parent->pose, move, &fault->example.wall))
        fault->example.highlight = SEEN_AT_WALL;
}

/* The move that a stray step was meant for is likeliest to be one that is never made. */
static enum move intended_move(const struct move_tally *moves, struct loose_pose from,
                               struct loose_pose to) {
    bool goes_down = to.row - from.row > to.col - from.col;
    enum move slide = goes_down == from.vertical ? LENGTHWISE : SIDEWAYS;
    enum move other_slide = slide == LENGTHWISE ? SIDEWAYS : LENGTHWISE;
    if (from.vertical == to.vertical)
        return moves[slide].made.count > 0 && moves[other_slide].made.count == 0 ? other_slide
                                                                                 : slide;
    bool goes_as_slide = move_between(from, pose_at(to.row, to.col, from.vertical)) == slide;
    bool rotates_too = moves[ROTATION].made.count > 0 || moves[ROTATION].skipped.count == 0;
    return goes_as_slide && rotates_too && moves[slide].made.count == 0 ? slide : ROTATION;
}

static void report_stray(struct recording *recording, struct move_tally *moves,
                         const struct cases_seen *shown) {
    struct loose_pose from = shown->item->parent->pose, to = shown->item->pose;
    enum move move = intended_move(moves, from, to);
    bool is_turned_slide = from.vertical != to.vertical && move != ROTATION;
    struct edit edit = {is_turned_slide ? WRONG_ORIENTATION : LANDS_WRONG, 1U << move,
                        1U << from.vertical};
    bool is_extra = moves[move].made.count > 0;
    struct finding *fault =
        add_move_fault(recording, is_extra ? EXTRA_STEP : WRONG_RULE, edit, shown);
    if (!is_extra) {
        moves[move].is_explained = true;
        blame_move(&fault->sight, recording, from.vertical, move);
    }
    fault->sight.ways[from.vertical] =
        (struct way){.line = line_of(origin_of(recording, shown->item, NULL)),
                     .landing = pose_at(to.row - from.row, to.col - from.col, to.vertical)};
    add_line(fault, fault->sight.ways[from.vertical].line);
    note_illegal_step(recording, shown->item);
}

static void report_backward(struct recording *recording, struct tallies *tallies) {
    const struct cases_seen *const ways[] = {&tallies->up, &tallies->left};
    const struct cases_seen *shown = ways[tallies->up.count == 0];
    struct finding *fault = add_wrong_rule(recording, (struct edit){SLIDES_BACK}, shown);
    draw_item(fault, shown->log, shown->item);
    note_illegal_step(recording, shown->item);
    for (size_t i = 0; i < 2; i++) {
        if (ways[i]->count == 0) continue;
        /* It may stand in the place of the slide the other way. */
        struct loose_pose from = ways[i]->item->parent->pose;
        struct move_tally *forward =
            &tallies->moves[from.vertical][move_between(ways[i]->item->pose, from)];
        forward->is_explained |= forward->made.count == 0;
        fault->edit.directions |= i == 0 ? SLIDES_UP : SLIDES_LEFT;
        fault->sight.ways[i].line = line_of(origin_of(recording, ways[i]->item, NULL));
        add_line(fault, fault->sight.ways[i].line);
    }
}

static void report_broken(struct recording *recording, const struct cases_seen *shown) {
    struct finding *fault = add_fault(recording, BROKEN_SNAKE, shown);
    draw_item(fault, shown->log, shown->item->parent);
    fault->sight.line = line_of(origin_of(recording, shown->item, NULL));
    add_line(fault, fault->sight.line);
    add_glimpse(&fault->sight, shown->log, shown->item);
    note_illegal_step(recording, shown->item);
}

static bool is_never_made(const struct recording *recording, const struct move_tally *tally) {
    /* A table may be set in ways that were not watched, so only a wrong answer proves it there. */
    bool is_sure = tally->needed.count > 0 ||
                   (recording->trail != FROM_TABLE && tally->skipped.count >= FEWEST_CHANCES);
    return tally->made.count == 0 && tally->into_wall.count == 0 && is_sure &&
           tally->skipped.count >= FEWEST_SKIPS;
}

static bool is_left_out(const struct recording *recording, const struct move_tally *tally) {
    return !tally->is_explained && (tally->needed.count > 0 || is_never_made(recording, tally));
}

static bool is_left_out_by_rule(const struct recording *recording, const struct move_tally *tally) {
    return is_never_made(recording, tally) || find_extra_test(tally).need;
}

static void draw_missed_step(struct recording *recording, struct finding *fault,
                             const struct cases_seen *shown, enum move move) {
    const struct item *item = shown->item;
    fault->example.highlight = SEEN_BEFORE_MOVE;
    fault->sight.from = item->pose;
    fault->sight.pose = after_move(item->pose, move);
    if (recording->watched.departure == NO_DEPARTURE) recording->watched.departure = MISSED_STEP;
}

/* What many moves have in common is the visited set. */
static void report_dropped_poses(struct recording *recording, enum finding_kind kind,
                                 const struct cases_seen *shown, enum move move) {
    struct finding *fault = add_fault(recording, kind, shown);
    draw_item(fault, shown->log, shown->item);
    draw_missed_step(recording, fault, shown, move);
    blame_marks(fault, recording);
}

static void report_left_out(struct recording *recording, struct move_tally *tally, bool vertical,
                            enum move move) {
    struct way way = {.extra_test = find_extra_test(tally)};
    struct edit edit = {NEVER_MOVES, 1U << move, 1U << vertical};
    if (way.extra_test.need)
        edit = (struct edit){TESTS_EXTRA_CELL, edit.moves, edit.orientations,
                             .need = way.extra_test.need};
    bool is_ruled = is_left_out_by_rule(recording, tally);
    const struct cases_seen *shown = tally->needed.count ? &tally->needed : &tally->skipped;
    struct finding *fault =
        add_move_fault(recording, is_ruled ? WRONG_RULE : LEFT_OUT_MOVE, edit, shown);
    fault->sight.is_lost_after_test = is_lost_after_test(tally);
    if (is_lost_after_test(tally)) {
        blame_idle_offer(fault, recording);
        blame_marks(fault, recording);
    } else if (tally->made.count > 0) {
        way.line = blame_origin(fault, recording, tally->made.item);
    }
    fault->sight.ways[vertical] = way;
    blame_move(&fault->sight, recording, vertical, move);
    if (fault->edit.orientations != AS_EITHER) draw_missed_step(recording, fault, shown, move);
}

static void report_illegal_steps(struct recording *recording, struct tallies *tallies) {
    FOR_EACH_MOVE(vertical, move) {
        struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->into_wall.count + tally->off_grid.count > 0)
            report_blocked(recording, tally, vertical, move);
    }
    for (int i = 0; i < 4; i++)
        if (tallies->strays[i % 2][i / 2].count > 0)
            report_stray(recording, tallies->moves[i % 2], &tallies->strays[i % 2][i / 2]);
    if (tallies->up.count + tallies->left.count > 0) report_backward(recording, tallies);
    if (tallies->broken.count > 0) report_broken(recording, &tallies->broken);
}

static void report_skips(struct recording *recording, struct tallies *tallies) {
    int left_out = tallies->turned_away.count, by_no_rule = 0;
    FOR_EACH_MOVE(vertical, move) {
        struct move_tally *tally = &tallies->moves[vertical][move];
        if (recording->watched.departure == ILLEGAL_STEP) tally->offered = 0; /* or others were */
        tally->is_explained |= tallies->broken.count > 0 && tally->made.count == 0;
        if (!is_left_out(recording, tally)) continue;
        left_out++;
        if (!is_left_out_by_rule(recording, tally)) by_no_rule++;
    }
    /* Each of these makes right moves go missing, and is the better thing to say. */
    if (left_out == 0 || recording->combines_moves || has_fault(recording, ONE_ROW_FOR_ALL) ||
        has_fault(recording, WRITES_GRID) || find_wrong_marks(recording))
        return;
    /* So can a pose that it reached illegally, or a recursion's best count so far. */
    bool may_be_symptom = recording->watched.departure == ILLEGAL_STEP ||
                          (recording->trail == FROM_CALLS && recording->carries_number);
    if (tallies->turned_away.count > 0 && !may_be_symptom)
        report_dropped_poses(recording, TURNS_AWAY, &tallies->turned_away, tallies->move_not_made);
    bool is_widespread = by_no_rule > 2 && recording->trail != FROM_TABLE;
    FOR_EACH_MOVE(vertical, move) {
        struct move_tally *tally = &tallies->moves[vertical][move];
        if (!is_left_out(recording, tally)) continue;
        if (is_left_out_by_rule(recording, tally) || (!may_be_symptom && !is_widespread))
            report_left_out(recording, tally, vertical, move);
        else if (!may_be_symptom && !has_fault(recording, DROPS_POSES))
            report_dropped_poses(recording, DROPS_POSES, &tally->needed, move);
    }
}

/* A bit for each cell that must be free. */
static unsigned entered_roles(enum move move) {
    if (move == LENGTHWISE) return 1U << HEAD;
    return 1U << HEAD | 1U << (move == SIDEWAYS ? TAIL : DIAGONAL);
}

static bool ignores_walls(const struct tallies *tallies) {
    int count = 0;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->is_blocked_by[entered_roles(move)])
            count++;
        else if (tally->into_wall.count >= FEWEST_MADE ||
                 (tally->made.count >= FEWEST_MADE && !tally->is_ever_blocked))
            return false;
    }
    return count >= 3;
}

static void report_no_walls(struct recording *recording, const struct tallies *tallies) {
    const struct cases_seen *shown = &tallies->moves[0][LENGTHWISE].into_wall;
    struct finding *fault = add_misreading(recording, NO_WALLS, shown);
    draw_item(fault, shown->log, shown->item);
    enters_wall(shown->log->run.maze, fault->sight.from, LENGTHWISE, &fault->example.wall);
    fault->example.highlight = SEEN_AT_WALL;
    fault->sight.ways[0].line = line_of(origin_of(recording, shown->item, NULL));
    note_illegal_step(recording, shown->item);
    FOR_EACH_MOVE(vertical, move) {
        if (tallies->moves[vertical][move].into_wall.count > 0)
            blame_move(&fault->sight, recording, vertical, move);
    }
}

/* A move that never got past the edge of the grid is to blame for a crash in its own test. */
static void blame_crashing_move(struct recording *recording, const struct tallies *tallies) {
    int count = 0;
    bool suspect_is_vertical = false;
    enum move suspect = LENGTHWISE;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (!tally->made.item || tally->is_seen_at_edge ||
            wall_test_line(recording, tally->made.item) != recording->crash_line)
            continue;
        count++;
        suspect_is_vertical = vertical;
        suspect = move;
    }
    if (count == 1) blame_move(&recording->watched.crash, recording, suspect_is_vertical, suspect);
}

static bool is_clean(const struct recording *recording, const struct move_tally *tally,
                     enum move move) {
    /* Another fault can hide this one's, by getting to the same poses first. */
    if (tally->heeded_roles != entered_roles(move)) return false;
    /* A crash at the edge may be any move's that was never seen to hold back there. */
    if (recording->crash_line && !tally->is_seen_at_edge) return false;
    return tally->made.count >= FEWEST_SKIPS && tally->skipped.count == 0;
}

void find_wrong_moves(struct recording *recording) {
    struct tallies *tallies = count_moves(recording);
    /* A pose that is queued and then lost shows nothing of the move that led there. */
    bool loses_poses = tallies->turned_away.count > 0;
    FOR_EACH_MOVE(vertical, move) {
        recording->watched.is_right[vertical][move] =
            !loses_poses && is_clean(recording, &tallies->moves[vertical][move], move);
    }
    if (recording->crash_line) blame_crashing_move(recording, tallies);
    if (ignores_walls(tallies) && tallies->moves[0][LENGTHWISE].into_wall.count > 0) {
        report_no_walls(recording, tallies);
    } else {
        report_illegal_steps(recording, tallies);
        report_skips(recording, tallies);
    }
    free(tallies);
}
