/* From the logs to the faults: first what the items are, and then each kind of fault in turn. */
#include "diagnose/watch/faults/faults.h"

/* ---- What the items are ---- */

/* Sets each log's items to those of a queue, or to the calls if `queue` is null. Returns whether
 * they could all be followed. */
static bool follow_every_log(struct recording *recording, const struct token *queue) {
    bool has_items = false;
    FOR_EACH_LOG(recording, log) {
        bool is_followed = queue ? follow_queue(log, queue) : follow_calls(log);
        if (!is_followed) return false;
        if (log->item_count > 0) has_items = true;
    }
    return has_items;
}

/* The same, but it leaves no items behind if it fails. */
static bool try_to_follow(struct recording *recording, const struct token *queue) {
    if (follow_every_log(recording, queue)) return true;
    FOR_EACH_LOG(recording, log) {
        log->item_count = 0;
        log->last_taken = NULL;
    }
    return false;
}

/* The search's own queue is the first that it takes from. */
static const struct token *first_queue(const struct recording *recording) {
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        if (is_taking(record->site)) return record->site->subject;
    }
    return NULL;
}

/* If it never takes a second item, only what it queues shows what it would go on from. That holds
 * for code that tests a move before it queues it, which its reading must then bear out. */
static void trust_first_turn(struct recording *recording) {
    FOR_EACH_LOG(recording, log) {
        if (taken_count(log) > 1) return;
    }
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        item->is_accepted = true;
    }
}

static enum spelled_by read_as_calls(struct recording *recording) {
    if (!try_to_follow(recording, NULL)) return UNREADABLE;
    recording->item_source = FROM_CALLS;
    return read_poses(recording);
}

static enum spelled_by read_as_queue(struct recording *recording) {
    recording->item_source = NO_POSES;
    if (!try_to_follow(recording, recording->queue)) return UNREADABLE;
    recording->item_source = FROM_QUEUE;
    FOR_EACH_LOG(recording, log) {
        if (has_second_queue(log, recording->queue)) recording->has_second_queue = true;
    }
    trust_first_turn(recording);
    return read_poses(recording);
}

static enum spelled_by read_as_table(struct recording *recording) {
    /* A shared row or an overflow spoils more of a table than it could be blamed for. */
    if (recording->watched.fault_count > 0) return UNREADABLE;
    enum spelled_by by = read_table(recording);
    if (by != UNREADABLE) recording->item_source = FROM_TABLE;
    return by;
}

static enum spelled_by read_items(struct recording *recording) {
    recording->queue = first_queue(recording);
    enum spelled_by by = read_as_calls(recording);
    if (by != UNREADABLE) return by;
    if (recording->queue) return read_as_queue(recording);
    bool is_recursion = recording->item_source == FROM_CALLS;
    return is_recursion ? UNREADABLE : read_as_table(recording);
}

/* ---- The faults ---- */

/* From a horizontal pose, as both slides onto the goal are. */
static bool ever_queues_blocked_slide(const struct recording *recording, enum move slide) {
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        const struct item *parent = item->parent;
        if (!parent || !parent->is_pose || parent->pose.vertical) continue;
        if (!holds(item, after_move(parent->pose, slide))) continue;
        if (lies_free(log->run.maze, parent->pose) && !is_legal(log, item)) return true;
    }
    return false;
}

/* A step counts once the search goes on from it, and to answer at the goal is as good as that. But
 * if both slides are queued untested, the fault may be only that the goal is tested first. */
static void accept_arrivals(struct recording *recording) {
    if (recording->item_source != FROM_QUEUE) return;
    if (ever_queues_blocked_slide(recording, LENGTHWISE) &&
        ever_queues_blocked_slide(recording, SIDEWAYS))
        return;
    FOR_EACH_LOG(recording, log) {
        bool ends_at_goal = log->last_taken && holds(log->last_taken, goal_of(log->run.maze));
        bool gives_wrong_count = claims_route(&log->run) && !has_passed(&log->run);
        if (ends_at_goal && gives_wrong_count) log->last_taken->is_accepted = true;
    }
}

static void find_faults_in_poses(struct recording *recording) {
    if (recording->item_source == FROM_TABLE) {
        find_wrong_table_entries(recording);
        /* Wrong values can pass for any move. */
        if (recording->watched.fault_count > 0) return;
    } else {
        bool has_wrong_start = find_wrong_start(recording);
        if (has_wrong_start) return;
        FOR_EACH_LOG(recording, log) survey_places(log);
        accept_arrivals(recording); /* after the survey, which also reads `is_accepted` */
    }
    find_wrong_moves(recording);

    /* The rest takes an item's depth for the length of its route. */
    if (recording->has_second_queue || recording->combines_moves) return;
    bool has_wrong_goal = find_wrong_goal(recording);
    bool is_out_of_order = find_wrong_order(recording);
    find_wrong_count(recording, has_wrong_goal, is_out_of_order);
}

void read_recording(struct recording *recording) {
    struct watched *watched = &recording->watched;
    watched->maze_count = (int)recording->log_count;
    find_wrong_stores(recording);
    enum spelled_by by = read_items(recording);
    if (by != UNREADABLE) watched->source = recording->item_source;
    watched->is_by_head = by == BY_HEAD;
    if (by == BY_ONE_CELL) {
        report_single_cells(recording);
        return;
    }
    find_early_return(recording);
    if (by != UNREADABLE) find_faults_in_poses(recording);
    find_wrong_returns(recording);
    find_dead_tests(recording);
}
