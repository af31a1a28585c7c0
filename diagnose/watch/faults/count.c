/* The search finds a shortest route, and answers with another number than its length.
 *
 * Each known way of counting is played along with it. The one that is always off from its answer by
 * the same amount is the one that it uses. */
#include "diagnose/watch/faults/search.h"

/* The simplest first. */
enum counting {
    BY_MOVES, /* but from the wrong number, as with `moves = 1` */
    ROTATIONS_FREE,
    ROTATIONS_TWICE,
    BY_POSES,       /* `moves++` for each item, and not for each level */
    BY_LIVE_LEVELS, /* `for (i = 0; i < queue.size(); i++)`, while the queue changes */
    BY_UNKNOWN_RULE
};

static bool came_by_rotation(const struct item *item) {
    return item->pose.vertical != item->parent->pose.vertical;
}

static int rotations_to(const struct item *item) {
    int count = 0;
    for (; item->parent; item = item->parent)
        if (came_by_rotation(item)) count++;
    return count;
}

/* What it would count if each level ended once as many were taken in it as were left. */
static int live_levels(const struct log *log) {
    if (!log->last_taken) return 0;
    int levels = 0;
    int taken = 0;
    int taken_in_level = 0;
    for (const struct item *item = log->items; item < log->last_taken; item++) {
        taken++;
        taken_in_level++;
        int waiting = item->known_then - taken;
        if (taken_in_level >= waiting) {
            levels++;
            taken_in_level = 0;
        }
    }
    return levels;
}

static int count_by(enum counting counting, const struct log *log, struct arrival arrival) {
    switch (counting) {
    case ROTATIONS_FREE: return arrival.moves - rotations_to(arrival.item);
    case ROTATIONS_TWICE: return arrival.moves + rotations_to(arrival.item);
    case BY_POSES: return taken_count(log);
    case BY_LIVE_LEVELS: return live_levels(log);
    default: return arrival.moves;
    }
}

/* Its answers, against each way of counting. */
struct comparison {
    int arrivals;
    struct {
        int offset;  /* of its answer from that count */
        bool varies; /* from maze to maze */
    } with[BY_UNKNOWN_RULE];
    struct sightings miscounts;
};

static struct comparison compare_counts(const struct recording *recording, bool has_wrong_goal) {
    struct comparison comparison = {0};
    FOR_EACH_LOG(recording, log) {
        struct arrival arrival = arrival_of(recording, log, has_wrong_goal);
        if (!arrival.item) continue;
        int answer = (int)log->run.outcome.answer;
        for (enum counting counting = BY_MOVES; counting < BY_UNKNOWN_RULE; counting++) {
            int offset = answer - count_by(counting, log, arrival);
            if (comparison.arrivals > 0 && offset != comparison.with[counting].offset)
                comparison.with[counting].varies = true;
            comparison.with[counting].offset = offset;
        }
        comparison.arrivals++;
        if (arrival.moves == log->run.expected && answer != arrival.moves)
            add_sighting(&comparison.miscounts, recording, log, arrival.item);
    }
    return comparison;
}

static enum counting counting_that_fits(const struct comparison *comparison) {
    for (enum counting counting = BY_MOVES; counting < BY_UNKNOWN_RULE; counting++)
        if (!comparison->with[counting].varies) return counting;
    return BY_UNKNOWN_RULE;
}

/* ---- The lines to blame ---- */

/* The lines that raise the variable that is returned, and then those that set it to a number. */
static void blame_counter(struct finding *fault, const struct recording *recording,
                          const struct log *log) {
    const struct record *answer = answering_record(log);
    bool returns_one_token = answer && answer->site->value.end - answer->site->value.first == 1;
    if (!returns_one_token) return;
    const struct token *counter = answer->site->value.first;
    const struct tokens tokens = recording->sites->outline.solution->tokens;
    for (const struct token *name = tokens.first; name < tokens.end; name++)
        if (is_same_token(name, counter) && (is(name + 1, "++ +=") || is(name - 1, "++")))
            add_line(fault, name->line);
    for (const struct token *name = tokens.first; name < tokens.end; name++)
        if (is_same_token(name, counter) && is(name + 1, "=") && name[2].kind == NUMBER)
            add_line(fault, name->line);
}

/* The loop that takes the items of one level, if there is one within another. */
static void blame_level_loop(struct finding *fault, const struct log *log) {
    if (!log->last_taken) return;
    const struct statement *loop = enclosing(log->last_taken->taken->site->statement, LOOP);
    if (loop && enclosing(loop->parent, LOOP)) add_line(fault, loop->whole.first->line);
}

/* The line that gives the start its count, if it has one. */
static void blame_first_count(struct finding *fault, const struct recording *recording,
                              const struct log *log) {
    const struct item *start = &log->items[0];
    bool has_count = recording->counts || log->table.start_value;
    if (has_count && was_seen_added(start)) add_line(fault, line_of(start->added->site));
}

/* Those on the route to an item. */
static void blame_rotations(struct finding *fault, struct recording *recording,
                            const struct item *item) {
    blame_move(&fault->sight, recording, false, ROTATION);
    blame_move(&fault->sight, recording, true, ROTATION);
    for (; item->parent; item = item->parent)
        if (came_by_rotation(item)) add_line(fault, origin_line(recording, item));
}

static void report_miscount(struct recording *recording, const struct comparison *comparison,
                            enum counting counting) {
    const struct sightings *shown = &comparison->miscounts;
    const struct log *log = shown->log;
    struct finding *fault = add_fault(recording, WRONG_RULE, shown);
    switch (counting) {
    case BY_MOVES:
        fault->edit =
            (struct edit){.kind = COUNT_OFFSET, .count_offset = comparison->with[BY_MOVES].offset};
        blame_counter(fault, recording, log);
        blame_first_count(fault, recording, log);
        break;
    case ROTATIONS_FREE:
    case ROTATIONS_TWICE:
        fault->edit = rotation_costing(counting == ROTATIONS_FREE ? 0 : 2);
        blame_rotations(fault, recording, shown->item);
        break;
    case BY_POSES:
        fault->edit = (struct edit){.kind = WRONG_COUNTER, .counter = PER_POSE};
        blame_counter(fault, recording, log);
        break;
    case BY_LIVE_LEVELS:
        fault->edit = (struct edit){.kind = WRONG_COUNTER, .counter = PER_LIVE_LEVEL};
        blame_level_loop(fault, log);
        blame_counter(fault, recording, log);
        break;
    case BY_UNKNOWN_RULE:
        fault->kind = WRONG_COUNT;
        blame_level_loop(fault, log);
        blame_counter(fault, recording, log);
        /* Any one move may be miscounted, so none is called right. */
        memset(recording->watched.is_right, 0, sizeof recording->watched.is_right);
        break;
    }
    blame_return(fault, log);
    draw_item(fault, log, shown->item);
    fault->sight.moves = log->run.expected;
}

void find_wrong_count(struct recording *recording, bool has_wrong_goal, bool is_out_of_order) {
    /* A recursion's calls do not show how their results are put together. */
    if (recording->item_source == FROM_CALLS) return;
    struct comparison comparison = compare_counts(recording, has_wrong_goal);
    if (comparison.arrivals < FEWEST_ARRIVALS || comparison.miscounts.count < FEWEST_SIGHTINGS)
        return;
    enum counting counting = counting_that_fits(&comparison);
    /* A wrong order spoils a count of levels, and has been reported. */
    if (counting == BY_UNKNOWN_RULE && is_out_of_order) return;
    report_miscount(recording, &comparison, counting);
}
