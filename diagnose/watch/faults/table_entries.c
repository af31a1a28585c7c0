/* A table of distances has a value that no move explains, as when `dp[r][c][1] = dp[r][c][0]`
 * forgets to add 1 for the rotation. */
#include "diagnose/watch/faults/faults.h"

enum { NO_COST = -1 };

/* How early a pose comes: its true distance, or what that would be with no walls if it has none. */
static int rank_of(const struct log *log, struct loose_pose pose) {
    int moves = true_distance(log->run.maze, pose);
    if (moves >= 0) return moves;
    int slides = pose.row + pose.col;
    return pose.vertical ? slides + 1 : slides;
}

/* Later ones may only follow from it. One that nothing uses is no fault. */
static const struct item *first_wrong_table_entry(const struct log *log) {
    const struct item *first = NULL;
    int first_rank = 0;
    FOR_EACH_ITEM(log, item) {
        if (!item->is_accepted || !is_wrong_table_entry(log, item)) continue;
        int rank = rank_of(log, item->pose);
        if (!first || rank < first_rank || (rank == first_rank && item->added < first->added)) {
            first = item;
            first_rank = rank;
        }
    }
    return first;
}

/* 0 or 2, if the value is that much more than that of the pose that rotates into it; or NO_COST. */
static int wrong_rotation_cost(const struct log *log, const struct item *item) {
    const struct item *before = item_at(log, after_move(item->pose, ROTATION));
    if (!before || !is_legal_step(log->run.maze, before->pose, item->pose)) return NO_COST;
    int cost = item->depth - before->depth;
    return cost == 0 || cost == 2 ? cost : NO_COST;
}

void find_wrong_table_entries(struct recording *recording) {
    struct sightings wrong = {0};
    int common_cost = NO_COST; /* of a rotation, if one explains every sighting */
    FOR_EACH_LOG(recording, log) {
        const struct item *item = log->is_whole ? first_wrong_table_entry(log) : NULL;
        if (!item || item->follows_neighbour) continue;
        int cost = wrong_rotation_cost(log, item);
        common_cost = wrong.count == 0 || cost == common_cost ? cost : NO_COST;
        add_sighting(&wrong, recording, log, item);
    }
    if (wrong.count == 0) return;

    struct finding *fault = add_fault(recording, WRONG_TABLE_ENTRY, &wrong);
    if (common_cost != NO_COST) {
        fault->kind = WRONG_RULE;
        fault->edit = rotation_costing(common_cost);
        blame_move(&fault->sight, recording, !wrong.item->pose.vertical, ROTATION);
    }
    draw_item(fault, wrong.log, wrong.item);
    fault->sight.storing_line = line_of(wrong.item->added->site);
    add_line(fault, fault->sight.storing_line);
}
