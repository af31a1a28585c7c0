#include "diagnose/watch/faults/tallies.h"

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

/* Right code may turn and slide in one step, and count both. A recursion counts out of sight. */
static bool is_several_moves(const struct recording *recording, const struct log *log,
                             const struct item *item) {
    int moves = moves_between(log->run.maze, item->parent->pose, item->pose, NULL, NULL);
    if (moves < 2) return false;
    for (int i = 0; i < MOST_FIELDS; i++)
        if (recording->counts >> i & 1 &&
            item->value.fields[i] - item->parent->value.fields[i] == moves)
            return true;
    return recording->trail == FROM_CALLS && !recording->counts && moves == 2;
}

static void count_step(struct tallies *tallies, struct recording *recording, const struct log *log,
                       const struct item *item) {
    const snakemaze_maze *maze = log->run.maze;
    struct loose_pose from = item->parent->pose;
    enum move move = item->is_pose ? move_between(from, item->pose) : MOVE_COUNT;
    if (move <= ROTATION) {
        struct move_tally *tally = &tallies->moves[from.vertical][move];
        unsigned blocked = blocked_roles(maze, from, move);
        tally->is_ever_blocked |= blocked != 0;
        if (blocked == 0 || !item->went_on) return;
        bool is_wall = enters_wall(maze, from, move, &(snakemaze_cell){0});
        if (is_wall) tally->is_blocked_by[blocked] = true;
        count_case(is_wall ? &tally->into_wall : &tally->off_grid, recording, log, item);
    } else if (!item->went_on || holds(item, from)) {
        return;
    } else if (!item->is_pose) {
        count_case(&tallies->broken, recording, log, item);
    } else if (move < MOVE_COUNT) {
        count_case(item->pose.row < from.row ? &tallies->up : &tallies->left, recording, log, item);
    } else if (is_several_moves(recording, log, item)) {
        recording->combines_moves = true;
    } else {
        count_case(&tallies->strays[from.vertical][from.vertical != item->pose.vertical], recording,
                   log, item);
    }
}

static struct offset offset_in_window(int index) {
    return (struct offset){(int8_t)(index / WINDOW - 1), (int8_t)(index % WINDOW - 1)};
}

static void count_surroundings(surroundings counts, const snakemaze_maze *maze,
                               struct loose_pose pose) {
    for (int i = 0; i < WINDOW * WINDOW; i++) {
        int row = pose.row + offset_in_window(i).down, col = pose.col + offset_in_window(i).right;
        counts[i][!is_inside(maze, row, col) ? IS_OUTSIDE
                  : is_wall(maze, row, col)  ? IS_WALL
                                             : IS_FREE]++;
    }
}

struct skips {
    const struct log *log;
    bool vertical;
    enum move move;
};

static bool is_skipped(const void *context, struct loose_pose from, enum move move) {
    const struct skips *skips = context;
    return from.vertical == skips->vertical && move == skips->move &&
           AT_POSE(skips->log->places, from).skipped >> move & 1;
}

/* Right solutions prune too. So a skip is a fault only if it is on a shortest route, and the skips
 * of its kind leave no route as short. */
static bool is_needed(const struct log *log, struct loose_pose from, enum move move) {
    const snakemaze_maze *maze = log->run.maze;
    const struct loose_pose start = {0}, goal = goal_of(maze);
    if (log->run.expected < 0 || has_passed(&log->run)) return false;
    int before = true_distance(maze, from);
    int after = moves_between(maze, after_move(from, move), goal, NULL, NULL);
    struct skips skips = {log, from.vertical, move};
    return before >= 0 && after >= 0 && before + 1 + after == log->run.expected &&
           moves_between(maze, start, goal, is_skipped, &skips) != log->run.expected;
}

static const struct item *child_at(const struct log *log, struct loose_pose from,
                                   struct loose_pose to) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, to) && item->parent && holds(item->parent, from)) return item;
    }
    return NULL;
}

/* Whether its turn called a helper, or added to a list, once for each legal move. */
static bool offers_each_move(const struct recording *recording, const struct log *log,
                             const struct item *item) {
    int legal = 0, calls = 0, listed = 0;
    if (recording->trail != FROM_QUEUE) return false;
    for (enum move move = LENGTHWISE; move <= ROTATION; move++)
        if (!blocked_roles(log->run.maze, item->pose, move)) legal++;
    for (const struct record *record = item->taken + 1; record < log->records + log->record_count;
         record++) {
        const struct site *site = record->site;
        if (site->subject == recording->queue && is_taking(site) &&
            !is_same_value(&record->value, &item->taken->value))
            break;
        if (site->kind == CALLS) calls++;
        if (site->kind == ADDS && site->subject != recording->queue) listed++;
    }
    return calls == legal || listed == legal;
}

/* It queues illegal poses by some move, and goes on from none of them. */
static bool tests_when_taking(const struct tallies *tallies) {
    int count = 0;
    FOR_EACH_MOVE(vertical, move) {
        const struct move_tally *tally = &tallies->moves[vertical][move];
        if (tally->is_ever_blocked && tally->into_wall.count + tally->off_grid.count == 0) count++;
    }
    return count >= 2;
}

/* Whether a blocked move came to nothing, and not just because its end had been visited. */
static bool is_held_back(const struct recording *recording, const struct log *log,
                         const struct item *from, struct loose_pose to) {
    FOR_EACH_ITEM(log, item) {
        if (!holds(item, to)) continue;
        /* Code may queue a pose on a wall, and turn it away later. */
        if (item->parent == from) return !item->went_on && !lies_free(log->run.maze, to);
        bool was_known = recording->trail == FROM_TABLE ? item->depth <= from->depth + 1
                                                        : item - log->items < from->known_then;
        if (was_known) return false;
    }
    return true;
}

static void count_obstacle(struct move_tally *tally, const struct recording *recording,
                           const struct log *log, const struct item *from, enum move move) {
    const snakemaze_maze *maze = log->run.maze;
    struct loose_pose to = after_move(from->pose, move);
    unsigned roles = blocked_roles(maze, from->pose, move);
    bool is_one_cell = roles != 0 && (roles & (roles - 1)) == 0;
    if (!is_inside(maze, to.row + to.vertical, to.col + !to.vertical))
        tally->is_seen_at_edge = true;
    else if (is_one_cell && from->went_on && is_held_back(recording, log, from, to))
        tally->heeded_roles |= roles;
}

static void count_place(struct tallies *tallies, const struct recording *recording,
                        const struct log *log, struct loose_pose pose) {
    const struct place *place = &AT_POSE(log->places, pose);
    for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
        struct move_tally *tally = &tallies->moves[pose.vertical][move];
        struct loose_pose next = after_move(pose, move);
        if (place->made >> move & 1) {
            count_case(&tally->made, recording, log, child_at(log, pose, next));
            count_surroundings(tally->where_made, log->run.maze, pose);
        }
        /* Code may see that it has arrived, and so never queue the goal. */
        bool is_arrival = is_same_pose(next, goal_of(log->run.maze)) && claims_route(&log->run);
        if (!(place->skipped >> move & 1) || is_arrival) continue;
        if (!place->item->went_on && tests_when_taking(tallies)) {
            if (is_needed(log, pose, move))
                count_case(&tallies->turned_away, recording, log, place->item);
            if (tallies->turned_away.item == place->item) tallies->move_not_made = move;
            continue;
        }
        if (offers_each_move(recording, log, place->item)) tally->offered++;
        count_case(&tally->skipped, recording, log, place->item);
        count_surroundings(tally->where_skipped, log->run.maze, pose);
        if (is_needed(log, pose, move)) count_case(&tally->needed, recording, log, place->item);
    }
}

static bool ever_queues_into_wall(const struct recording *recording, enum move move) {
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        const struct item *parent = item->parent;
        bool is_that_move = parent && parent->is_pose && !parent->pose.vertical &&
                            holds(item, after_move(parent->pose, move));
        if (is_that_move && lies_free(log->run.maze, parent->pose) && !is_legal(log, item))
            return true;
    }
    return false;
}

/* To answer at the goal is to accept the slide that led there. But if both slides to the goal are
 * queued untested, the fault may be only that the goal is tested first. */
static void accept_arrivals(struct recording *recording) {
    if (ever_queues_into_wall(recording, LENGTHWISE) && ever_queues_into_wall(recording, SIDEWAYS))
        return;
    FOR_EACH_LOG(recording, log) {
        struct item *last = recording->trail == FROM_QUEUE ? log->last_taken : NULL;
        if (last && holds(last, goal_of(log->run.maze)) && claims_route(&log->run) &&
            !has_passed(&log->run))
            last->went_on = true;
    }
}

struct tallies *count_moves(struct recording *recording) {
    struct tallies *tallies = allocate(1, sizeof *tallies);
    accept_arrivals(recording);
    FOR_EACH_LOG(recording, log) {
        FOR_EACH_ITEM(log, item) {
            const struct item *parent = item->parent;
            if (parent && parent->is_pose && lies_free(log->run.maze, parent->pose))
                count_step(tallies, recording, log, item);
        }
    }
    FOR_EACH_LOG(recording, log)
    FOR_EACH_POSE(log->run.maze, pose) {
        count_place(tallies, recording, log, pose);
        const struct item *item = AT_POSE(log->places, pose).item;
        if (!item || is_same_pose(pose, goal_of(log->run.maze))) continue;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++)
            count_obstacle(&tallies->moves[pose.vertical][move], recording, log, item, move);
    }
    return tallies;
}

struct test find_extra_test(const struct move_tally *tally) {
    static const struct {
        enum need need;
        unsigned passing_states;
    } tests[] = {{INSIDE, 1 << IS_FREE | 1 << IS_WALL},
                 {FREE_OR_OUTSIDE, 1 << IS_FREE | 1 << IS_OUTSIDE},
                 {FREE, 1 << IS_FREE},
                 {BLOCKED, 1 << IS_WALL | 1 << IS_OUTSIDE}};
    if (is_lost_after_test(tally) || tally->skipped.count < FEWEST_SKIPS ||
        tally->made.count < FEWEST_MADE)
        return (struct test){0};
    for (size_t t = 0; t < COUNT_OF(tests); t++) {
        /* From the tail's own cell on, so that the nearest of equals wins. */
        for (int step = 0; step < WINDOW * WINDOW; step++) {
            int i = (step / WINDOW + 1) % WINDOW * WINDOW + (step + 1) % WINDOW, against = 0;
            for (int state = 0; state < STATE_COUNT; state++)
                against += (tests[t].passing_states >> state & 1 ? tally->where_skipped
                                                                 : tally->where_made)[i][state];
            if (against == 0) return (struct test){offset_in_window(i), (uint8_t)tests[t].need};
        }
    }
    return (struct test){0};
}
