/* From the logs to the faults: what its items are, and then each kind of fault in turn. */
#include "diagnose/watch/faults/faults.h"

static bool follows(struct recording *recording, const struct token *queue) {
    int item_count = 0;
    bool is_followed = true;
    FOR_EACH_LOG(recording, log) {
        is_followed = is_followed && (queue ? follow_queue(log, queue) : follow_calls(log));
        item_count += log->item_count;
    }
    if (is_followed && item_count > 0) return true;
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
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) item->went_on = true;
}

static enum spelled_by read_items(struct recording *recording) {
    recording->queue = first_queue(recording);
    if (follows(recording, NULL)) {
        recording->trail = FROM_CALLS;
        enum spelled_by by = read_poses(recording);
        if (by != UNREADABLE || !recording->queue) return by;
    }
    if (recording->queue && follows(recording, recording->queue)) {
        recording->trail = FROM_QUEUE;
        FOR_EACH_LOG(recording, log)
        recording->has_second_queue |= has_second_queue(log, recording->queue);
        trust_first_turn(recording);
        return read_poses(recording);
    }
    recording->trail = NO_POSES;
    /* A shared row or an overflow spoils more entries than it could be blamed for. */
    if (recording->queue || recording->watched.fault_count > 0) return UNREADABLE;
    enum spelled_by by = read_table(recording);
    if (by != UNREADABLE) recording->trail = FROM_TABLE;
    return by;
}

static void find_faults_in_poses(struct recording *recording) {
    if (recording->trail == FROM_TABLE) {
        find_wrong_entries(recording);
        /* Wrong values can pass for any move. */
        if (recording->watched.fault_count > 0) return;
    } else {
        if (find_wrong_start(recording)) return;
        FOR_EACH_LOG(recording, log) survey_places(log);
    }
    find_wrong_moves(recording);
    if (recording->has_second_queue || recording->combines_moves) return;
    bool has_wrong_goal = find_wrong_goal(recording);
    bool is_out_of_order = recording->trail != FROM_TABLE && find_wrong_order(recording);
    /* A recursion's calls do not show how their results are put together. */
    if (recording->trail != FROM_CALLS)
        find_wrong_count(recording, has_wrong_goal, is_out_of_order);
}

void read_recording(struct recording *recording) {
    struct watched *watched = &recording->watched;
    watched->maze_count = (int)recording->log_count;
    find_wrong_stores(recording);
    enum spelled_by by = read_items(recording);
    if (by != UNREADABLE) watched->source = recording->trail;
    watched->is_by_head = by == BY_HEAD;
    if (by == BY_ONE_CELL) {
        find_single_cells(recording);
        return;
    }
    find_early_return(recording);
    if (by != UNREADABLE) find_faults_in_poses(recording);
    find_wrong_returns(recording);
    find_dead_tests(recording);
}
