#include "diagnose/watch/departure.h"
#include "diagnose/watch/origin.h"

enum { MANY_REPEATS = 8, FAR = 999 };

const char *departure_name(enum departure_kind kind) {
    static const char *const names[] = {
        [ILLEGAL_STEP] = "illegal", [MISSED_STEP] = "missed", [NOT_POSES] = "not-poses"};
    return kind <= NOT_POSES ? names[kind] : "none";
}

static struct loose_pose goal_of(const struct log *log) {
    int last = side_of(log->run.maze) - 1;
    return (struct loose_pose){(int8_t)last, (int8_t)(last - 1), false};
}

/* The moves are right, down and a rotation. */
static struct loose_pose after(struct loose_pose pose, int move) {
    return (struct loose_pose){(int8_t)(pose.row + (move == 1)), (int8_t)(pose.col + (move == 0)),
                               pose.vertical != (move == 2)};
}

/* The move, legal or not, that would lead from one pose to the other; or 0. */
static char letter_between(struct loose_pose from, struct loose_pose to) {
    for (int move = 0; move < 3; move++)
        if (is_same_pose(after(from, move), to)) return (from.vertical ? "RDA" : "RDC")[move];
    for (int move = 0; move < 2; move++)
        if (is_same_pose(after(to, move), from)) return "LU"[move];
    return 0;
}

static bool holds(const struct entry *entry, struct loose_pose pose) {
    return entry->is_pose && is_same_pose(entry->pose, pose);
}

static int depth_of(const struct log *log, const struct entry *entry) {
    int depth = 0;
    for (; entry->parent >= 0; entry = &log->entries[entry->parent]) depth++;
    return depth;
}

static bool is_legal(const struct log *log, const struct entry *entry) {
    if (entry->parent < 0) return holds(entry, (struct loose_pose){0});
    return entry->is_pose &&
           is_legal_step(log->run.maze, log->entries[entry->parent].pose, entry->pose);
}

/* The first entry that was taken with this pose, or null. */
static const struct entry *first_taken(const struct log *log, struct loose_pose pose) {
    const struct entry *first = NULL;
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count; entry++)
        if (entry->turn && holds(entry, pose) && (!first || entry->turn < first->turn))
            first = entry;
    return first;
}

/* Whether the search was done with an entry, and had not queued `next` from it or before it. */
static bool leaves_out(const struct log *log, const struct entry *entry, struct loose_pose next) {
    bool gave_up = has_returned(&log->run) && !claims_route(&log->run);
    int known = entry->added_by_next_turn ? entry->added_by_next_turn : log->entry_count;
    if (!entry->added_by_next_turn && !(entry->turn && gave_up)) return false;
    for (int i = 0; i < log->entry_count; i++) {
        const struct entry *other = &log->entries[i];
        bool is_child = other->parent >= 0 && holds(&log->entries[other->parent], entry->pose);
        if (holds(other, next) &&
            (is_child || (i < known && (other->went_on || is_legal(log, other)))))
            return false;
    }
    return !is_same_pose(entry->pose, goal_of(log));
}

static bool skips(const struct log *log, struct loose_pose pose, struct loose_pose next) {
    const struct entry *entry = first_taken(log, pose);
    return entry && leaves_out(log, entry, next);
}

/* The fewest moves from a pose to the goal, by all legal moves or only those that it did not skip.
 */
static int moves_to_goal(const struct log *log, struct loose_pose start, bool with_skipped) {
    struct loose_pose queue[2 * MAX_SMALL_SIDE * MAX_SMALL_SIDE] = {start};
    int depths[COUNT_OF(queue)] = {0};
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (is_same_pose(queue[head], goal_of(log))) return depths[head];
        for (int move = 0; move < 3; move++) {
            struct loose_pose next = after(queue[head], move);
            bool is_new = is_legal_step(log->run.maze, queue[head], next);
            for (size_t i = 0; i < tail && is_new; i++) is_new = !is_same_pose(queue[i], next);
            if (!is_new || (!with_skipped && skips(log, queue[head], next))) continue;
            depths[tail] = depths[head] + 1;
            queue[tail++] = next;
        }
    }
    return FAR;
}

/* ---- The picture ---- */

/* Draws the route by which the search came to an entry, and the snake at `departure->pose`. */
static void draw(struct departure *departure, const struct log *log, const struct entry *entry) {
    size_t depth = (size_t)depth_of(log, entry);
    char *route = allocate(depth + 2, 1);
    route[depth] = departure->letter;
    for (size_t i = depth; i > 0; i--, entry = &log->entries[entry->parent])
        route[i - 1] = letter_between(log->entries[entry->parent].pose, entry->pose);
    struct loose_pose pose = departure->pose;
    departure->example.run = &departure->run;
    departure->example.highlight =
        departure->obstacle == SNAKEMAZE_HIT_WALL ? SEEN_AT_WALL : SEEN_POSE;
    departure->example.route = route;
    departure->example.move = depth;
    departure->example.pose = (snakemaze_pose){(size_t)pose.row, (size_t)pose.col, pose.vertical};
    departure->example.landing = pose;
}

static void set_step(struct departure *departure, const struct log *log, const struct entry *parent,
                     struct loose_pose pose) {
    departure->from = parent->pose;
    departure->pose = pose;
    departure->letter = letter_between(parent->pose, pose);
    snakemaze_pose moved = {(size_t)parent->pose.row, (size_t)parent->pose.col,
                            parent->pose.vertical};
    departure->obstacle =
        snakemaze_apply_move(log->run.maze, &moved, departure->letter, &departure->example.wall);
    draw(departure, log, parent);
}

/* ---- Moves ---- */

/* A pose that is only queued may yet be turned away. The goal counts if the answer rests on it. */
static const struct entry *first_illegal(const struct log *log) {
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        bool is_arrival = holds(entry, goal_of(log)) && claims_route(&log->run) &&
                          depth_of(log, entry) == log->run.outcome.answer;
        if ((entry->went_on || is_arrival) && !is_legal(log, entry)) return entry;
    }
    return NULL;
}

/* Right solutions prune too. So a move is missed only if every shortest route needs one that was
 * skipped, and this is the first on such a route. Returns the entry that it starts from. */
static const struct entry *find_missed(struct departure *departure, const struct log *log) {
    int expected = log->run.expected;
    if (expected < 0 || moves_to_goal(log, (struct loose_pose){0}, false) == expected) return NULL;
    struct loose_pose pose = {0};
    for (int left = expected - 1; left >= 0; left--) {
        struct loose_pose chosen = pose;
        for (int move = 0; move < 3; move++) { /* follow it for as long as it follows the route */
            struct loose_pose next = after(pose, move);
            if (is_legal_step(log->run.maze, pose, next) &&
                moves_to_goal(log, next, true) == left &&
                (is_same_pose(chosen, pose) || skips(log, pose, chosen)))
                chosen = next;
        }
        if (skips(log, pose, chosen)) {
            const struct entry *entry = first_taken(log, pose);
            set_step(departure, log, entry, chosen);
            return entry;
        }
        pose = chosen;
    }
    return NULL;
}

static bool has_just_right_poses(const struct log *log) {
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        if (!is_legal(log, entry)) return false;
        for (int move = 0; move < 3; move++) {
            struct loose_pose next = after(entry->pose, move);
            if (is_legal_step(log->run.maze, entry->pose, next) && skips(log, entry->pose, next))
                return false;
        }
    }
    return true;
}

/* ---- What it does with right poses. Each returns the entry to draw, or null. ---- */

static const struct entry *find_repeat(struct departure *departure, const struct log *log) {
    const struct entry *most = NULL;
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        int count = 0, turns = 0;
        for (const struct entry *other = entry;
             other < log->entries + log->entry_count && entry->went_on; other++) {
            count += holds(other, entry->pose) && other->parent >= 0;
            turns += holds(other, entry->pose) && other->went_on;
        }
        if (count < MANY_REPEATS || turns < MANY_REPEATS / 2 || count <= departure->count) continue;
        departure->count = count;
        most = entry;
    }
    departure->kind = REPEATS_POSE;
    return most;
}

static const struct entry *find_wrong_order(struct departure *departure, const struct log *log) {
    for (const struct entry *late = log->entries; late < log->entries + log->entry_count; late++) {
        for (const struct entry *early = late + 1; early < log->entries + log->entry_count;
             early++) {
            if (!early->went_on || (late->turn && late->turn < early->turn) ||
                !is_legal(log, late) || depth_of(log, early) <= depth_of(log, late))
                continue;
            departure->kind = WRONG_ORDER;
            departure->from = late->pose;
            return early;
        }
    }
    return NULL;
}

static bool has_taken_all(const struct log *log) {
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        if (!is_legal(log, entry)) continue;
        for (int move = 0; move < 3; move++) {
            struct loose_pose next = after(entry->pose, move);
            if (is_legal_step(log->run.maze, entry->pose, next) && !first_taken(log, next))
                return false;
        }
    }
    return true;
}

/* Other than by taking, as its last, a pose that could pass for the goal. */
static bool has_emptied_queue(const struct log *log) {
    const struct entry *last = &log->entries[log->last_taken];
    return last->turn == log->entry_count && last->is_pose &&
           last->pose.row + last->pose.col < slides_of(log->run.maze);
}

static const struct entry *find_misuse(struct departure *departure, const struct log *log) {
    const struct run *run = &log->run;
    const struct entry *goal = first_taken(log, goal_of(log)),
                       *last = &log->entries[log->last_taken];
    bool is_goal_near = is_legal_step(run->maze, last->pose, goal_of(log));
    for (int i = 0; i < log->entry_count; i++)
        is_goal_near |= holds(&log->entries[i], goal_of(log)) && is_legal(log, &log->entries[i]);
    if (goal && !is_legal(log, goal)) goal = NULL;
    departure->count = goal ? depth_of(log, goal) : 0;
    departure->kind = OTHER_USE;
    if (goal && !claims_route(run))
        departure->kind = PASSES_GOAL;
    else if (goal && departure->count > run->expected)
        return find_wrong_order(departure, log);
    else if (goal == last)
        departure->kind = WRONG_COUNT;
    else if (!goal && !is_legal(log, last) && !has_emptied_queue(log))
        return NULL; /* that pose may be why it stopped */
    else if (run->expected < 0 && has_taken_all(log) && !claims_route(run))
        departure->kind = RUNS_DRY;
    else if (!is_goal_near && !has_taken_all(log))
        departure->kind = STOPS_EARLY;
    return goal ? goal : last;
}

/* A search of cells can be right, if it keeps the orientations elsewhere. Not one that goes where
 * no snake could, which any shortest route then shows. */
static bool find_not_poses(struct departure *departure, const struct log *log) {
    departure->kind = NOT_POSES;
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        if (entry->went_on && first_taken(log, entry->pose) != entry) return false;
        if (entry->parent >= 0 && !departure->lines[0]) set_origin(departure, log, entry);
    }
    departure->example = (struct example){&departure->run, THE_RIGHT_ROUTE};
    return departure->lines[0] && has_returned(&log->run);
}

bool find_departure(struct departure *departure, const struct log *log, enum spelled_by by) {
    *departure = (struct departure){.run = log->run, .is_by_head = by == BY_HEAD};
    if (log->last_taken < 0) return false;
    if (by == BY_ONE_CELL) return find_not_poses(departure, log);
    const struct entry *entry = first_illegal(log);
    if (entry) {
        if (!entry->is_pose || entry->parent < 0) return false;
        departure->kind = ILLEGAL_STEP;
        set_step(departure, log, &log->entries[entry->parent], entry->pose);
        set_origin(departure, log, entry);
        list_sightings(departure, log, (int)(entry - log->entries) + 1);
        return true;
    }
    if (has_returned(&log->run) && (entry = find_missed(departure, log))) {
        departure->kind = MISSED_STEP;
        list_sightings(departure, log,
                       entry->added_by_next_turn ? entry->added_by_next_turn : log->entry_count);
        return true;
    }
    entry = has_returned(&log->run) ? find_misuse(departure, log) : find_repeat(departure, log);
    if (!entry) return false;
    departure->is_exact = has_just_right_poses(log);
    departure->pose = entry->pose;
    departure->line = entry->taken->site->token->line;
    draw(departure, log, entry);
    list_sightings(departure, log, log->entry_count);
    return true;
}

void release_departure(struct departure *departure) {
    free(departure->example.route);
    free(departure->sightings);
}

/* Whether the search made a move from a pose, or was done with that pose and did not. */
static bool shows_otherwise(const struct log *log, const struct entry *entry,
                            struct loose_pose next, bool is_claimed) {
    /* A pose that came by another wrong move first is not queued again. */
    for (const struct entry *other = log->entries;
         is_claimed && other < log->entries + log->entry_count; other++)
        if (holds(other, next)) return false;
    if (is_claimed) return entry->went_on && skips(log, entry->pose, next);
    for (const struct entry *child = entry; child < log->entries + log->entry_count; child++)
        if (child->parent == entry - log->entries && child->went_on && holds(child, next))
            return true;
    return false;
}

bool refutes(const struct log *log, const struct rules *rules) {
    const struct rules right = true_rules(rules->style, 0);
    for (const struct entry *entry = log->entries; entry < log->entries + log->entry_count;
         entry++) {
        if (!entry->is_pose || !lies_free(log->run.maze, entry->pose)) continue;
        for (enum move move = LENGTHWISE; move < MOVE_COUNT; move++) {
            struct loose_pose claimed = entry->pose, legal = entry->pose;
            bool is_claimed = try_move(rules, log->run.maze, &claimed, move);
            bool is_legal = try_move(&right, log->run.maze, &legal, move);
            if (is_claimed == is_legal && is_same_pose(claimed, legal)) continue;
            if (is_claimed && rules->key == WHOLE_POSE &&
                shows_otherwise(log, entry, claimed, true))
                return true;
            if (is_legal && shows_otherwise(log, entry, legal, false)) return true;
        }
    }
    return false;
}

bool explains(const struct rules *rules, const struct departure *departure) {
    bool is_made = false;
    for (enum move move = LENGTHWISE; move < MOVE_COUNT; move++) {
        struct loose_pose pose = departure->from;
        is_made |= try_move(rules, departure->run.maze, &pose, move) &&
                   is_same_pose(pose, departure->pose);
    }
    if (departure->kind == MISSED_STEP) return !is_made || rules->key != WHOLE_POSE;
    return departure->kind == ILLEGAL_STEP ? is_made : departure->kind != NOT_POSES;
}
