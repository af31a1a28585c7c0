/* How a solution comes to its count, and in which order it takes poses. */
#include "diagnose/watch/faults/faults.h"

/* The item that its answer is for; `moves` gets the length of its own route to the goal. */
static const struct item *arrival_of(const struct recording *recording, const struct log *log,
                                     bool has_wrong_goal, int *moves) {
    const struct loose_pose goal = goal_of(log->run.maze);
    if (!log->is_whole || !claims_route(&log->run) || !lies_free(log->run.maze, goal)) return NULL;
    const struct item *last = stops(recording, log) ? log->last_taken : NULL;
    const struct item *item = last && holds(last, goal) ? last
                              : has_wrong_goal          ? NULL
                                                        : nearest_at(log, goal);
    *moves = item ? item->depth : last ? last->depth + 1 : 0;
    if (item || has_wrong_goal) return item;
    return last && is_legal_step(log->run.maze, last->pose, goal) ? last : NULL;
}

static int rotations_to(const struct item *item) {
    int count = 0;
    for (; item->parent; item = item->parent)
        if (item->pose.vertical != item->parent->pose.vertical) count++;
    return count;
}

/* What it would count if each level ended once as many were taken in it as were left. */
static int live_levels(const struct log *log) {
    int levels = 0, in_level = 0, taken = 0;
    for (const struct item *item = log->items; item < log->last_taken; item++) {
        if (++in_level < item->known_then - ++taken) continue;
        levels++;
        in_level = 0;
    }
    return levels;
}

/* Ways to count wrongly. Each gives what it would answer, but for a constant. */
enum counting {
    BY_MOVES,
    ROTATIONS_FREE,
    ROTATIONS_TWICE,
    BY_POSES,
    BY_LIVE_LEVELS,
    COUNTING_COUNT
};

static int count_by(enum counting counting, const struct log *log, const struct item *arrival,
                    int moves) {
    switch (counting) {
    case ROTATIONS_FREE: return moves - rotations_to(arrival);
    case ROTATIONS_TWICE: return moves + rotations_to(arrival);
    case BY_POSES: return taken_count(log);
    case BY_LIVE_LEVELS: return log->last_taken ? live_levels(log) : 0;
    default: return moves;
    }
}

/* The lines that change the variable that is returned, and then those that set it. */
static void blame_counter(struct finding *fault, const struct outline *outline,
                          const struct log *log) {
    const struct record *record = answering_record(log);
    if (!record || record->site->value.end - record->site->value.first != 1) return;
    const struct token *counter = record->site->value.first;
    const struct tokens tokens = outline->solution->tokens;
    for (const struct token *name = tokens.first; name < tokens.end; name++)
        if (is_same_token(name, counter) && (is(name + 1, "++ +=") || is(name - 1, "++")))
            add_line(fault, name->line);
    for (const struct token *name = tokens.first; name < tokens.end; name++)
        if (is_same_token(name, counter) && is(name + 1, "=") && name[2].kind == NUMBER)
            add_line(fault, name->line);
}

/* Of the loop that takes items, if it is within another; or 0. */
static int level_line(const struct log *log) {
    const struct statement *loop =
        log->last_taken ? enclosing(log->last_taken->taken->site->statement, LOOP) : NULL;
    return loop && enclosing(loop->parent, LOOP) ? loop->whole.first->line : 0;
}

static struct edit edit_for(enum counting counting, int offset) {
    struct edit cost = {WRONG_COST, 1 << ROTATION, AS_EITHER,
                        .cost = counting == ROTATIONS_FREE ? 0 : 2};
    switch (counting) {
    case BY_MOVES: return (struct edit){COUNT_OFFSET, .count_offset = offset};
    case BY_POSES: return (struct edit){WRONG_COUNTER, .counter = PER_POSE};
    case BY_LIVE_LEVELS: return (struct edit){WRONG_COUNTER, .counter = PER_LIVE_LEVEL};
    default: return cost;
    }
}

static void blame_rotations(struct finding *fault, struct recording *recording,
                            const struct item *item) {
    blame_move(&fault->sight, recording, false, ROTATION);
    blame_move(&fault->sight, recording, true, ROTATION);
    for (; item->parent; item = item->parent)
        if (item->pose.vertical != item->parent->pose.vertical)
            add_line(fault, line_of(origin_of(recording, item, NULL)));
}

void find_wrong_count(struct recording *recording, bool has_wrong_goal, bool is_out_of_order) {
    struct cases_seen wrong = {0};
    int offsets[COUNTING_COUNT] = {0}, arrivals = 0, moves = 0;
    bool varies[COUNTING_COUNT] = {0};
    FOR_EACH_LOG(recording, log) {
        const struct item *arrival = arrival_of(recording, log, has_wrong_goal, &moves);
        if (!arrival) continue;
        int answer = (int)log->run.outcome.answer;
        for (enum counting counting = BY_MOVES; counting < COUNTING_COUNT; counting++) {
            int offset = answer - count_by(counting, log, arrival, moves);
            varies[counting] |= arrivals > 0 && offset != offsets[counting];
            offsets[counting] = offset;
        }
        arrivals++;
        if (moves == log->run.expected && answer != moves)
            count_case(&wrong, recording, log, arrival);
    }
    if (arrivals < FEWEST_COUNTS || wrong.count < FEWEST_CASES) return;
    enum counting counting = BY_MOVES;
    while (counting < COUNTING_COUNT && varies[counting]) counting++;
    if (counting == COUNTING_COUNT && is_out_of_order) return; /* which spoils a count of levels */
    struct finding *fault =
        counting == COUNTING_COUNT
            ? add_fault(recording, WRONG_COUNT, &wrong)
            : add_wrong_rule(recording, edit_for(counting, offsets[counting]), &wrong);
    /* Any one move may be miscounted. */
    if (fault->kind == WRONG_COUNT)
        memset(recording->watched.is_right, 0, sizeof recording->watched.is_right);
    draw_item(fault, wrong.log, wrong.item);
    fault->sight.moves = wrong.log->run.expected;
    if (counting >= BY_LIVE_LEVELS) add_line(fault, level_line(wrong.log));
    if (fault->edit.kind == WRONG_COST)
        blame_rotations(fault, recording, wrong.item);
    else
        blame_counter(fault, &recording->sites->outline, wrong.log);
    if (counting == BY_MOVES && wrong.log->items->added != wrong.log->items->taken &&
        (recording->counts || wrong.log->table.start_value))
        add_line(fault, line_of(wrong.log->items->added->site));
    blame_return(fault, wrong.log);
}

/* ---- The order ---- */

/* One that it goes on from while another, nearer the start, still waits; or null. */
static const struct item *taken_too_soon(const struct log *log) {
    FOR_EACH_ITEM(log, early) FOR_EACH_ITEM(log, late) {
        if (!early->went_on || !early->taken || late->added > early->taken || !is_legal(log, late))
            continue;
        if (late->depth < early->depth && (!late->taken || late->taken > early->taken))
            return early;
    }
    return NULL;
}

static bool is_skipped(const void *context, struct loose_pose from, enum move move) {
    const struct log *log = context;
    return AT_POSE(log->places, from).skipped >> move & 1;
}

bool find_wrong_order(struct recording *recording) {
    struct cases_seen cases = {0};
    int moves = 0;
    FOR_EACH_LOG(recording, log) {
        const struct item *arrival = arrival_of(recording, log, false, &moves);
        if (!arrival || log->run.expected < 0 || moves <= log->run.expected ||
            has_passed(&log->run))
            continue;
        /* A move that is left out makes a route longer in any order. */
        const snakemaze_maze *maze = log->run.maze;
        if (moves_between(maze, (struct loose_pose){0}, goal_of(maze), is_skipped, log) !=
            log->run.expected)
            continue;
        bool is_counted = recording->counts && log->run.outcome.answer == moves;
        if (recording->trail == FROM_QUEUE ? taken_too_soon(log) != NULL : is_counted)
            count_case(&cases, recording, log, arrival);
    }
    if (cases.count == 0) return false;
    struct finding *fault = add_wrong_rule(recording, (struct edit){USES_STACK}, &cases);
    draw_item(fault, cases.log, cases.item);
    arrival_of(recording, cases.log, false, &fault->sight.moves);
    if (recording->trail == FROM_QUEUE)
        fault->sight.line = line_of(cases.log->last_taken->taken->site);
    add_line(fault, fault->sight.line);
    if (recording->trail == FROM_CALLS) blame_marks(fault, recording);
    return true;
}
