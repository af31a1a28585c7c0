/* The search is not breadth first, as with `queue.pop()` for `queue.popleft()`. So the first route
 * that it finds is not the shortest. */
#include "diagnose/watch/faults/search.h"

static bool waits_at(const struct item *item, const struct record *moment) {
    return item->added <= moment && (!item->taken || item->taken > moment);
}

/* Whether it goes on from some item while another, nearer the start, still waits. */
static bool takes_out_of_turn(const struct log *log) {
    FOR_EACH_ITEM(log, item) {
        if (!item->is_accepted || !item->taken) continue;
        FOR_EACH_ITEM(log, other) {
            if (other->depth < item->depth && waits_at(other, item->taken) && is_legal(log, other))
                return true;
        }
    }
    return false;
}

static bool is_detour_due_to_order(const struct recording *recording, const struct log *log,
                                   struct arrival arrival) {
    const struct run *run = &log->run;
    bool is_detour = arrival.item && run->expected >= 0 && arrival.moves > run->expected;
    if (!is_detour || has_passed(run)) return false;
    /* A move that is left out makes a route longer in any order. */
    if (!has_route_despite_skips(log, EVERY_MOVE, AS_EITHER)) return false;
    if (recording->item_source == FROM_QUEUE) return takes_out_of_turn(log);
    /* A recursion always goes depth first, which is wrong only if it settles for that route. */
    return recording->counts && run->outcome.answer == arrival.moves;
}

bool find_wrong_order(struct recording *recording) {
    if (recording->item_source == FROM_TABLE) return false;
    struct sightings seen = {0};
    FOR_EACH_LOG(recording, log) {
        struct arrival arrival = arrival_of(recording, log, false);
        if (is_detour_due_to_order(recording, log, arrival))
            add_sighting(&seen, recording, log, arrival.item);
    }
    if (seen.count == 0) return false;

    struct finding *fault = add_wrong_rule(recording, (struct edit){.kind = USES_STACK}, &seen);
    draw_item(fault, seen.log, seen.item);
    fault->sight.moves = arrival_of(recording, seen.log, false).moves;
    if (recording->item_source == FROM_QUEUE)
        blame_main_line(fault, line_of(seen.log->last_taken->taken->site));
    else
        blame_marks(fault, recording);
    return true;
}
