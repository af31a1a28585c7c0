/* Entries of a table that no move explains. */
#include "diagnose/watch/faults/faults.h"

/* The first wrong one in the order of the true distances, where the unreachable come last. */
static const struct item *first_wrong_entry(const struct log *log) {
    const struct item *first = NULL;
    int least = NO_VALUE;
    FOR_EACH_ITEM(log, item) {
        if (!item->went_on || !is_wrong_entry(log, item)) continue;
        int moves = true_distance(log->run.maze, item->pose);
        int order = moves >= 0 ? moves : item->pose.row + item->pose.col + item->pose.vertical;
        if (order < least || (first && order == least && item->added < first->added)) {
            first = item;
            least = order;
        }
    }
    return first;
}

/* What the entry is more than that of the pose that rotates into it; or -1. */
static int cost_of_rotation(const struct log *log, const struct item *item) {
    const struct item *before = item_at(log, after_move(item->pose, ROTATION));
    bool may_rotate = before && is_legal_step(log->run.maze, before->pose, item->pose);
    int cost = may_rotate ? item->depth - before->depth : -1;
    return cost == 0 || cost == 2 ? cost : -1;
}

void find_wrong_entries(struct recording *recording) {
    struct cases_seen cases = {0};
    int cost = 0;
    FOR_EACH_LOG(recording, log) {
        const struct item *item = log->is_whole ? first_wrong_entry(log) : NULL;
        if (!item || item->is_explained) continue;
        cost = cases.count == 0 || cost == cost_of_rotation(log, item) ? cost_of_rotation(log, item)
                                                                       : -1;
        count_case(&cases, recording, log, item);
    }
    if (cases.count == 0) return;
    struct finding *fault = add_fault(recording, WRONG_ENTRY, &cases);
    if (cost >= 0) {
        fault->kind = WRONG_RULE;
        fault->edit = (struct edit){WRONG_COST, 1 << ROTATION, AS_EITHER, .cost = cost};
        blame_move(&fault->sight, recording, !cases.item->pose.vertical, ROTATION);
    }
    draw_item(fault, cases.log, cases.item);
    fault->sight.storing_line = line_of(cases.item->added->site);
    add_line(fault, fault->sight.storing_line);
}
