/* Counts the steps that the search made, and then what it did and left undone at each pose. */
#include "diagnose/watch/faults/move_tally.h"

#include "diagnose/watch/faults/search.h"

bool enters_wall(const snakemaze_maze *maze, struct loose_pose from, enum move move,
                 snakemaze_cell *wall) {
    for (enum role role = TAIL; role <= DIAGONAL; role++) {
        struct offset at;
        if (!enters_cell(move, from.vertical, role, &at)) continue;
        int row = from.row + at.down, col = from.col + at.right;
        *wall = (snakemaze_cell){(size_t)row, (size_t)col};
        if (is_inside(maze, row, col) && is_wall(maze, row, col)) return true;
    }
    return false;
}

/* ---- The cells around a move ---- */

static enum cell_state state_of(const snakemaze_maze *maze, int row, int col) {
    if (!is_inside(maze, row, col)) return IS_OUTSIDE;
    return is_wall(maze, row, col) ? IS_WALL : IS_FREE;
}

static void count_surroundings(struct surroundings *surroundings, const snakemaze_maze *maze,
                               struct loose_pose pose) {
    for (int row = 0; row < WINDOW; row++) {
        for (int col = 0; col < WINDOW; col++) {
            enum cell_state state = state_of(maze, pose.row + row - 1, pose.col + col - 1);
            surroundings->counts[row][col][state]++;
        }
    }
}

static bool meets_need(enum cell_state state, enum need need) {
    switch (need) {
    case INSIDE: return state != IS_OUTSIDE;
    case FREE_OR_OUTSIDE: return state != IS_WALL;
    case BLOCKED: return state != IS_FREE;
    default: return state == IS_FREE;
    }
}

static bool explains_skips(const struct move_tally *tally, struct test test) {
    const int *made = tally->where_made.counts[test.at.down + 1][test.at.right + 1];
    const int *skipped = tally->where_skipped.counts[test.at.down + 1][test.at.right + 1];
    for (enum cell_state state = IS_FREE; state < STATE_COUNT; state++) {
        int exceptions = meets_need(state, test.need) ? skipped[state] : made[state];
        if (exceptions > 0) return false;
    }
    return true;
}

struct test find_extra_test(const struct move_tally *tally) {
    /* Where several tests fit, the first wins: so the tail's own row and column come first. */
    static const uint8_t NEEDS[] = {INSIDE, FREE_OR_OUTSIDE, FREE, BLOCKED};
    static const int8_t OFFSETS[WINDOW] = {0, 1, 2, 3, -1};
    const struct test none = {.need = NOTHING};
    bool has_evidence = tally->skipped.count >= FEWEST_SKIPS && tally->made.count >= FEWEST_MADE;
    if (!has_evidence || is_lost_after_test(tally)) return none;
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        for (int row = 0; row < WINDOW; row++) {
            for (int col = 0; col < WINDOW; col++) {
                struct test test = {.at = {OFFSETS[row], OFFSETS[col]}, .need = NEEDS[i]};
                if (explains_skips(tally, test)) return test;
            }
        }
    }
    return none;
}

/* ---- The steps that it made ---- */

/* Right code may turn and slide in one step, and count both. */
static bool is_several_moves(const struct recording *recording, const struct log *log,
                             const struct item *item) {
    int moves = moves_between(log->run.maze, item->parent->pose, item->pose, NULL, NULL);
    if (moves < 2) return false;
    for (int i = 0; i < MOST_FIELDS; i++) {
        if (!includes_bit(recording->counts, i)) continue;
        if (item->value.fields[i] - item->parent->value.fields[i] == moves) return true;
    }
    bool counts_out_of_sight = recording->item_source == FROM_CALLS && !recording->counts;
    return counts_out_of_sight && moves == 2;
}

/* For an item that came by one of the six moves. */
static void count_if_blocked(struct tallies *tallies, const struct recording *recording,
                             const struct log *log, const struct item *item) {
    const snakemaze_maze *maze = log->run.maze;
    struct loose_pose from = item->parent->pose;
    enum move move = move_between(from, item->pose);
    unsigned blocked = blocked_roles(maze, from, move);
    if (blocked == 0) return;
    struct move_tally *tally = &tallies->moves[from.vertical][move];
    tally->is_made_when_blocked = true;
    if (!item->is_accepted) return;
    snakemaze_cell wall;
    if (enters_wall(maze, from, move, &wall)) {
        tally->passes_walls[blocked] = true;
        add_sighting(&tally->into_wall, recording, log, item);
    } else {
        add_sighting(&tally->off_grid, recording, log, item);
    }
}

/* For an item that came by none of them. */
static void count_other_step(struct tallies *tallies, const struct recording *recording,
                             const struct log *log, const struct item *item) {
    struct loose_pose from = item->parent->pose;
    struct loose_pose to = item->pose;
    if (!item->is_accepted || holds(item, from)) return;
    if (!item->is_pose) {
        add_sighting(&tallies->broken, recording, log, item);
        return;
    }
    enum move move = move_between(from, to);
    if (move == BACK_LENGTHWISE || move == BACK_SIDEWAYS)
        add_sighting(to.row < from.row ? &tallies->up : &tallies->left, recording, log, item);
    else if (is_several_moves(recording, log, item))
        tallies->combines_moves = true;
    else if (to.vertical == from.vertical)
        add_sighting(&tallies->stray_slides[from.vertical], recording, log, item);
    else
        add_sighting(&tallies->stray_turns[from.vertical], recording, log, item);
}

static void count_steps(struct tallies *tallies, const struct recording *recording) {
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        const struct item *parent = item->parent;
        if (!parent || !parent->is_pose || !lies_free(log->run.maze, parent->pose)) continue;
        if (item->is_pose && is_one_move_from(parent->pose, item->pose))
            count_if_blocked(tallies, recording, log, item);
        else
            count_other_step(tallies, recording, log, item);
    }
}

/* ---- The legal moves from each pose ---- */

static const struct item *item_of_step(const struct log *log, struct loose_pose from,
                                       struct loose_pose to) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, to) && item->parent && holds(item->parent, from)) return item;
    }
    return NULL;
}

/* Right solutions prune too. So a skip is a fault only if it is on a shortest route, and the skips
 * of its kind leave no route as short. */
static bool is_needed(const struct log *log, struct loose_pose from, enum move move) {
    const snakemaze_maze *maze = log->run.maze;
    if (log->run.expected < 0 || has_passed(&log->run)) return false;
    int before = true_distance(maze, from);
    int after = moves_between(maze, after_move(from, move), goal_of(maze), NULL, NULL);
    bool is_on_shortest_route =
        before >= 0 && after >= 0 && before + 1 + after == log->run.expected;
    return is_on_shortest_route &&
           !has_route_despite_skips(log, 1U << move, orientation_bit(from.vertical));
}

static int legal_move_count(const snakemaze_maze *maze, struct loose_pose from) {
    int count = 0;
    for (enum move move = LENGTHWISE; move <= ROTATION; move++)
        if (!blocked_roles(maze, from, move)) count++;
    return count;
}

/* Whether its turn called a helper, or added to a list, once for each legal move. */
static bool offers_each_move(const struct recording *recording, const struct log *log,
                             const struct item *item) {
    if (recording->item_source != FROM_QUEUE) return false;
    int called = 0;
    int listed = 0;
    const struct record *end = log->records + log->record_count;
    for (const struct record *record = item->taken + 1; record < end; record++) {
        const struct site *site = record->site;
        bool takes_item = site->subject == recording->queue && is_taking(site);
        if (takes_item && !is_same_value(&record->value, &item->taken->value)) break;
        if (site->kind == CALLS)
            called++;
        else if (is_offer(recording, site))
            listed++;
    }
    int legal = legal_move_count(log->run.maze, item->pose);
    return called == legal || listed == legal;
}

/* It queues illegal poses by two moves or more, and goes on from none of them. */
static bool tests_when_taking(const struct tallies *tallies) {
    int count = 0;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->is_made_when_blocked && !goes_on_when_blocked(tally)) count++;
    }
    return count >= 2;
}

static void count_skip(struct tallies *tallies, const struct recording *recording,
                       const struct log *log, struct loose_pose from, enum move move) {
    const struct item *item = AT_POSE(log->places, from).item;
    bool was_turned_away = !item->is_accepted && tests_when_taking(tallies);
    if (was_turned_away) {
        if (is_needed(log, from, move)) add_sighting(&tallies->turned_away, recording, log, item);
        if (tallies->turned_away.item == item) tallies->move_not_made = move;
        return;
    }
    struct move_tally *tally = &tallies->moves[from.vertical][move];
    add_sighting(&tally->skipped, recording, log, item);
    count_surroundings(&tally->where_skipped, log->run.maze, from);
    if (offers_each_move(recording, log, item)) tally->offered_skips++;
    if (is_needed(log, from, move)) add_sighting(&tally->needed, recording, log, item);
}

static void count_if_legal(struct tallies *tallies, const struct recording *recording,
                           const struct log *log, struct loose_pose from, enum move move) {
    struct loose_pose to = after_move(from, move);
    if (includes_bit(AT_POSE(log->places, from).made, (int)move)) {
        struct move_tally *tally = &tallies->moves[from.vertical][move];
        add_sighting(&tally->made, recording, log, item_of_step(log, from, to));
        count_surroundings(&tally->where_made, log->run.maze, from);
    }
    /* Code may see that it has arrived, and so never queue the goal. */
    bool is_arrival = is_same_pose(to, goal_of(log->run.maze)) && claims_route(&log->run);
    if (is_skipped(log, from, move) && !is_arrival) count_skip(tallies, recording, log, from, move);
}

/* ---- The obstacles that stopped it ---- */

/* Whether a blocked move came to nothing, and not just because its end had been visited. */
static bool is_held_back(const struct recording *recording, const struct log *log,
                         const struct item *from, struct loose_pose to) {
    FOR_EACH_ITEM(log, item) {
        if (!holds(item, to)) continue;
        /* Code may queue a pose on a wall, and turn it away later. */
        if (item->parent == from) return !item->is_accepted && !lies_free(log->run.maze, to);
        bool was_known = recording->item_source == FROM_TABLE
                             ? item->depth <= from->depth + 1
                             : item - log->items < from->known_then;
        if (was_known) return false;
    }
    return true;
}

static void count_obstacle(struct tallies *tallies, const struct recording *recording,
                           const struct log *log, struct loose_pose from, enum move move) {
    const snakemaze_maze *maze = log->run.maze;
    const struct item *item = AT_POSE(log->places, from).item;
    if (!item || is_same_pose(from, goal_of(maze))) return;
    struct move_tally *tally = &tallies->moves[from.vertical][move];
    struct loose_pose to = after_move(from, move);
    if (!is_inside(maze, head_row_of(to), head_col_of(to))) {
        tally->is_seen_at_edge = true;
        return;
    }
    unsigned roles = blocked_roles(maze, from, move);
    bool is_one_cell = roles != 0 && (roles & (roles - 1)) == 0;
    if (is_one_cell && item->is_accepted && is_held_back(recording, log, item, to))
        tally->heeded_roles |= roles;
}

struct tallies *tally_moves(const struct recording *recording) {
    struct tallies *tallies = allocate(1, sizeof *tallies);
    count_steps(tallies, recording);
    FOR_EACH_LOG(recording, log) FOR_EACH_POSE(log->run.maze, pose) {
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            count_if_legal(tallies, recording, log, pose, move);
            count_obstacle(tallies, recording, log, pose, move);
        }
    }
    return tallies;
}
