/* A search that never ends goes on from the same item again and again, as when nothing is marked as
 * visited, or a recursion rotates to and fro. */
#include "diagnose/watch/faults/faults.h"

/* The same pose; or if it is no pose, the same values but for any count of moves. */
static bool is_alike(const struct recording *recording, const struct item *item,
                     const struct item *other) {
    if (item->is_pose) return holds(other, item->pose);
    for (int i = 0; i < item->value.count; i++) {
        bool is_count = includes_bit(recording->counts, i);
        if (!is_count && item->value.fields[i] != other->value.fields[i]) return false;
    }
    return true;
}

static int times_gone_on_from(const struct recording *recording, const struct log *log,
                              const struct item *item) {
    enum { ENOUGH_TIMES = 100 };
    int times = 0;
    FOR_EACH_ITEM(log, other) {
        if (other->is_accepted && is_alike(recording, item, other)) times++;
        if (times == ENOUGH_TIMES) break;
    }
    return times;
}

/* Null if none is repeated often. */
static const struct item *most_repeated(const struct recording *recording, const struct log *log) {
    enum { FEWEST_TIMES = 8, MOST_COMPARED = 300 };
    const struct item *most = NULL;
    int most_times = FEWEST_TIMES - 1;
    for (int i = 0; i < log->item_count && i < MOST_COMPARED; i++) {
        const struct item *item = &log->items[i];
        if (!item->parent) continue;
        int times = times_gone_on_from(recording, log, item);
        if (times > most_times) {
            most = item;
            most_times = times;
        }
    }
    return most;
}

/* A call that comes back to a pose, within one that rotated away from it; or null. */
static const struct item *rotation_back_to(const struct log *log, struct loose_pose pose) {
    FOR_EACH_ITEM(log, item) {
        const struct item *turned = item->parent;
        if (!holds(item, pose) || !item->is_accepted || !turned || !turned->parent) continue;
        if (holds(turned, after_move(pose, ROTATION)) && holds(turned->parent, pose)) return item;
    }
    return NULL;
}

static void blame_recursion(struct finding *repeats, const struct recording *recording,
                            const struct log *log, const struct item *repeated) {
    const struct item *back = rotation_back_to(log, repeated->pose);
    if (back) {
        int *lines = repeats->sight.undoing_lines;
        lines[0] = line_of(back->parent->added->site);
        lines[1] = line_of(back->added->site);
        add_line(repeats, lines[0]);
        add_line(repeats, lines[1]);
    } else {
        blame_marks(repeats, recording);
    }
    add_line(repeats, origin_line(recording, repeated));
}

void describe_repeats(struct recording *recording, const struct log *log) {
    const struct item *repeated = most_repeated(recording, log);
    if (!repeated) return;
    struct finding *repeats = &recording->watched.repeats;
    repeats->sight.repeating_run = &log->run;
    repeats->sight.source = recording->watched.source;
    repeats->sight.pose = repeated->pose;
    repeats->sight.repeat_count = times_gone_on_from(recording, log, repeated);
    add_glimpse(&repeats->sight, log, repeated);
    if (recording->item_source == FROM_CALLS)
        blame_recursion(repeats, recording, log, repeated);
    else
        blame_marks(repeats, recording);
}
