/* A table of distances from the start. Its entries become items, each the child of the neighbour
 * that it is one more than, so that its moves can be judged as a search's are. */
#include "diagnose/watch/reading/layout.h"

bool is_wrong_entry(const struct log *log, const struct item *item) {
    return item->depth != true_distance(log->run.maze, item->pose);
}

/* A neighbour from which a legal move leads, or else the only one from which any move does. */
static struct item *find_parent(const struct log *log, const struct item *child,
                                bool *is_explained) {
    struct item *found = NULL;
    int count = 0;
    FOR_EACH_ITEM(log, item) {
        if (item->depth + 1 != child->depth || move_between(item->pose, child->pose) > ROTATION)
            continue;
        *is_explained = true;
        if (is_legal_step(log->run.maze, item->pose, child->pose)) return item;
        found = item;
        count++;
    }
    return count == 1 ? found : NULL;
}

static int compare_depths(const void *first, const void *second) {
    const struct item *a = first, *b = second;
    if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
    return (int)(a->added - b->added);
}

static void make_items(const struct layout *layout, struct log *log) {
    struct entries entries = fill_table(layout, log);
    log->has_start_entry = entries.at[0][0][0];
    log->item_count = 0;
    log->last_taken = NULL;
    FOR_EACH_POSE(log->run.maze, pose) {
        int value = AT_POSE(log->table.values, pose);
        const struct record *entry = AT_POSE(entries.at, pose);
        if (value != NO_VALUE && log->record_count > 0)
            log->items[log->item_count++] = (struct item){.added = entry ? entry : log->records,
                                                          .depth = value - layout->start_value,
                                                          .is_pose = true,
                                                          .pose = pose};
    }
    qsort(log->items, (size_t)log->item_count, sizeof *log->items, compare_depths);
    FOR_EACH_ITEM(log, item) {
        item->parent = find_parent(log, item, &item->is_explained);
        item->went_on = is_legal(log, item);
    }
    /* Right code may leave anything in an entry that nothing comes of. */
    FOR_EACH_ITEM(log, item) {
        if (!lies_free(log->run.maze, item->pose) || !is_wrong_entry(log, item)) continue;
        for (struct item *cause = item; cause; cause = cause->parent) cause->went_on = true;
    }
}

const struct item *item_at(const struct log *log, struct loose_pose pose) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, pose)) return item;
    }
    return NULL;
}

static void survey_entries(struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    FOR_EACH_ITEM(log, item) {
        bool is_assumed = item->depth == 0 && !log->has_start_entry;
        if (!log->is_whole || is_assumed || !lies_free(maze, item->pose)) continue;
        struct place *place = &AT_POSE(log->places, item->pose);
        place->item = item;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            if (blocked_roles(maze, item->pose, move)) continue;
            const struct item *next = item_at(log, after_move(item->pose, move));
            if (!next || (next->is_explained && next->depth > item->depth + 1))
                place->skipped |= 1U << move;
        }
    }
    /* Where two neighbours would give an entry its value, it shows nothing of either. */
    FOR_EACH_ITEM(log, item) {
        if (!item->parent || !is_legal(log, item)) continue;
        int rivals = 0;
        FOR_EACH_ITEM(log, other) {
            if (other->depth + 1 == item->depth &&
                move_between(other->pose, item->pose) <= ROTATION)
                rivals++;
        }
        if (rivals == 1)
            AT_POSE(log->places, item->parent->pose).made |=
                1U << move_between(item->parent->pose, item->pose);
    }
}

/* The first that stores into the table on many mazes, and never gives an entry its count. */
static int find_idle_line(const struct recording *recording, const struct layout *layout) {
    enum { FEWEST_STORES = 200 };
    FOR_EACH_SITE(recording->sites, site) {
        int stores = 0;
        bool is_idle = site->kind == STORES && mentions(site->value, "+");
        FOR_EACH_LOG(recording, log) {
            struct loose_pose pose;
            FOR_EACH_RECORD(log, record) {
                if (is_idle && record->site == site && read_entry(layout, record, &pose)) stores++;
            }
            FOR_EACH_ITEM(log, item) is_idle &= item->added->site != site;
        }
        if (is_idle && stores >= FEWEST_STORES) return line_of(site);
    }
    return 0;
}

enum spelled_by read_table(struct recording *recording) {
    struct layout layout;
    if (!find_layout(recording, &layout)) return UNREADABLE;
    FOR_EACH_LOG(recording, log) {
        make_items(&layout, log);
        survey_entries(log);
    }
    recording->idle_line = find_idle_line(recording, &layout);
    return layout.is_by_head ? BY_HEAD : BY_TAIL;
}
