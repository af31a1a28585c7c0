/* Steps that the rules do not allow. */
#include "diagnose/watch/faults/move_tally.h"

/* The lines of the first such step are kept for the search for a repair. */
static void note_illegal_step(struct recording *recording, const struct item *item) {
    if (recording->watched.departure == ILLEGAL_STEP) return;
    recording->watched.departure = ILLEGAL_STEP;
    trace_origin(recording, item, recording->watched.lines);
}

/* Points out the wall that the step meets, if it is not the edge. */
static void draw_wall(struct finding *fault, const struct sightings *shown, enum move move) {
    struct loose_pose from = shown->item->parent->pose;
    bool meets_wall = enters_wall(shown->log->run.maze, from, move, &fault->example.wall);
    if (meets_wall) fault->example.highlight = SEEN_AT_WALL;
}

/* ---- No wall stops it, as when only the bounds are tested ---- */

static bool ignores_walls(const struct tallies *tallies) {
    enum { FEWEST_HEEDLESS_MOVES = 3 };
    int heedless_moves = 0;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->passes_walls[entered_roles(move)]) {
            heedless_moves++;
            continue;
        }
        bool heeds_some_walls = tally->into_wall.count >= FEWEST_MADE;
        bool heeds_all_walls = tally->made.count >= FEWEST_MADE && !tally->is_made_when_blocked;
        if (heeds_some_walls || heeds_all_walls) return false;
    }
    return heedless_moves >= FEWEST_HEEDLESS_MOVES;
}

bool find_ignored_walls(struct recording *recording, const struct tallies *tallies) {
    /* The example is a horizontal snake that slides right. */
    const struct sightings *shown = &tallies->moves[0][LENGTHWISE].into_wall;
    if (shown->count == 0 || !ignores_walls(tallies)) return false;
    struct finding *fault = add_misreading(recording, NO_WALLS, shown);
    draw_item(fault, shown->log, shown->item);
    draw_wall(fault, shown, LENGTHWISE);
    fault->sight.ways[0].line = origin_line(recording, shown->item);
    note_illegal_step(recording, shown->item);
    FOR_EACH_MOVE(vertical, move) {
        if (tallies->moves[vertical][move].into_wall.count > 0)
            blame_move(&fault->sight, recording, vertical, move);
    }
    return true;
}

/* ---- A move goes through a wall or off the grid, as when a rotation skips the diagonal ---- */

/* A bit for each cell that it has entered though that was blocked. */
static unsigned ignored_roles(const struct move_tally *tally) {
    unsigned ignored = 0;
    for (unsigned roles = 1; roles < COUNT_OF(tally->passes_walls); roles++)
        if (tally->passes_walls[roles]) ignored |= roles;
    return ignored;
}

/* It passes either of two walls but never both, as with `free(a) or free(b)`. */
static bool needs_just_one(const struct move_tally *tally) {
    int sets_passed = 0;
    for (unsigned roles = 1; roles < COUNT_OF(tally->passes_walls); roles++)
        if (tally->passes_walls[roles]) sets_passed++;
    return sets_passed == 2 && !tally->passes_walls[ignored_roles(tally)];
}

static enum edit_kind classify_blocked(const struct move_tally *tally) {
    enum need need = find_extra_test(tally).need;
    bool heeds_other_wall = need == FREE || need == FREE_OR_OUTSIDE;
    if (heeds_other_wall) return TESTS_WRONG_CELL;
    return needs_just_one(tally) ? NEEDS_JUST_ONE : SKIPS_TESTS;
}

static void report_blocked(struct recording *recording, const struct move_tally *tally,
                           enum edit_kind kind, bool vertical, enum move move) {
    bool meets_wall = tally->into_wall.count > 0;
    const struct sightings *shown = meets_wall ? &tally->into_wall : &tally->off_grid;
    struct way way = {.line = origin_line(recording, shown->item),
                      .blocked_roles = ignored_roles(tally)};
    if (kind == TESTS_WRONG_CELL) way.extra_test = find_extra_test(tally);
    struct edit edit = edit_of_move(kind, vertical, move);
    /* For all three kinds, even in place of `need`: twins must ignore the same cells. */
    edit.skipped_roles = (int)way.blocked_roles;

    struct finding *fault =
        add_move_fault(recording, meets_wall ? WRONG_RULE : LEAVES_GRID, edit, shown);
    fault->sight.ways[vertical] = way;
    blame_origin(fault, recording, shown->item);
    blame_move(&fault->sight, recording, vertical, move);
    note_illegal_step(recording, shown->item);

    bool has_twins_example = fault->edit.orientations == AS_EITHER;
    if (!has_twins_example) draw_wall(fault, shown, move);
}

/* ---- A step lands where no move does, as when a rotation queues (r + 1, c, vertical) ---- */

/* The move that a stray step was meant for is likeliest to be one that is never made. `moves` are
 * those of the orientation that it starts from. The examples start from (r, c, horizontal). */
static enum move intended_move(const struct move_tally *moves, struct loose_pose from,
                               struct loose_pose to) {
    bool goes_down = to.row - from.row > to.col - from.col;
    enum move slide = goes_down == from.vertical ? LENGTHWISE : SIDEWAYS;
    bool lacks_slide = moves[slide].made.count == 0;
    if (from.vertical == to.vertical) {
        enum move other_slide = slide == LENGTHWISE ? SIDEWAYS : LENGTHWISE;
        /* (r, c + 2, horizontal), in code that slides right but never down. */
        if (!lacks_slide && moves[other_slide].made.count == 0) return other_slide;
        return slide; /* the same step in any other code: a slide right that goes too far */
    }
    bool tail_slides = move_between(from, pose_at(to.row, to.col, from.vertical)) == slide;
    bool lacks_rotation = moves[ROTATION].made.count == 0 && moves[ROTATION].skipped.count > 0;
    /* (r, c + 1, vertical), in code that rotates but never slides right. */
    if (tail_slides && lacks_slide && !lacks_rotation) return slide;
    return ROTATION; /* the same step in code that does slide right; or (r + 1, c + 1, vertical) */
}

static void find_stray_step(struct recording *recording, struct tallies *tallies,
                            const struct sightings *strays) {
    if (strays->count == 0) return;
    struct loose_pose from = strays->item->parent->pose;
    struct loose_pose to = strays->item->pose;
    struct move_tally *moves = tallies->moves[from.vertical];
    enum move move = intended_move(moves, from, to);
    bool is_turned_slide = from.vertical != to.vertical && move != ROTATION;
    bool replaces_move = moves[move].made.count == 0;

    struct edit edit =
        edit_of_move(is_turned_slide ? WRONG_ORIENTATION : LANDS_WRONG, from.vertical, move);
    struct finding *fault =
        add_move_fault(recording, replaces_move ? WRONG_RULE : EXTRA_STEP, edit, strays);
    if (replaces_move) {
        moves[move].is_explained = true;
        blame_move(&fault->sight, recording, from.vertical, move);
    }
    int line = origin_line(recording, strays->item);
    fault->sight.ways[from.vertical] = (struct way){
        .line = line, .landing = pose_at(to.row - from.row, to.col - from.col, to.vertical)};
    add_line(fault, line);
    note_illegal_step(recording, strays->item);
}

/* ---- It slides up or left, as a search of an ordinary maze does ---- */

/* Returns its line. */
static int blame_backward_slide(struct finding *fault, const struct recording *recording,
                                struct tallies *tallies, const struct item *item) {
    /* It may stand in the place of the slide the other way. */
    struct loose_pose from = item->parent->pose;
    struct move_tally *forward = &tallies->moves[from.vertical][move_between(item->pose, from)];
    if (forward->made.count == 0) forward->is_explained = true;
    int line = origin_line(recording, item);
    add_line(fault, line);
    return line;
}

static void find_backward_slides(struct recording *recording, struct tallies *tallies) {
    const struct sightings *up = &tallies->up;
    const struct sightings *left = &tallies->left;
    if (up->count == 0 && left->count == 0) return;
    const struct sightings *shown = up->count > 0 ? up : left;
    struct finding *fault = add_wrong_rule(recording, (struct edit){.kind = SLIDES_BACK}, shown);
    draw_item(fault, shown->log, shown->item);
    note_illegal_step(recording, shown->item);
    if (up->count > 0) {
        fault->edit.directions |= SLIDES_UP;
        fault->sight.up_line = blame_backward_slide(fault, recording, tallies, up->item);
    }
    if (left->count > 0) {
        fault->edit.directions |= SLIDES_LEFT;
        fault->sight.left_line = blame_backward_slide(fault, recording, tallies, left->item);
    }
}

/* ---- The tail and the head come apart, as in ((0, 0), (1, 1)) ---- */

static void find_broken_snake(struct recording *recording, struct tallies *tallies) {
    const struct sightings *shown = &tallies->broken;
    if (shown->count == 0) return;
    struct finding *fault = add_fault(recording, BROKEN_SNAKE, shown);
    draw_item(fault, shown->log, shown->item->parent);
    blame_main_line(fault, origin_line(recording, shown->item));
    add_glimpse(&fault->sight, shown->log, shown->item);
    note_illegal_step(recording, shown->item);
    /* It may have been meant for any move that is never made. */
    FOR_EACH_MOVE(vertical, move) {
        struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->made.count == 0) tally->is_explained = true;
    }
}

void find_illegal_steps(struct recording *recording, struct tallies *tallies) {
    FOR_EACH_MOVE(vertical, move) {
        struct move_tally *tally = &tallies->moves[vertical][move];
        if (!goes_on_when_blocked(tally)) continue;
        enum edit_kind kind = classify_blocked(tally);
        report_blocked(recording, tally, kind, vertical, move);
        if (kind == TESTS_WRONG_CELL) tally->is_explained = true;
    }
    for (int vertical = 0; vertical < 2; vertical++)
        find_stray_step(recording, tallies, &tallies->stray_slides[vertical]);
    for (int vertical = 0; vertical < 2; vertical++)
        find_stray_step(recording, tallies, &tallies->stray_turns[vertical]);
    find_backward_slides(recording, tallies);
    find_broken_snake(recording, tallies);
}
