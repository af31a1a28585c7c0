/* A table of distances from the start. Its entries become items, each the child of the neighbour
 * that it is one more than, so that its moves can be judged as a search's are. */
#include "diagnose/watch/reading/layout.h"

bool is_wrong_table_entry(const struct log *log, const struct item *item) {
    return item->depth != true_distance(log->run.maze, item->pose);
}

/* Whether one move, legal or not, would give `item` its value from `from`. */
static bool could_lead_to(const struct item *from, const struct item *item) {
    return from->depth + 1 == item->depth && move_between(from->pose, item->pose) <= ROTATION;
}

static int count_sources(const struct log *log, const struct item *item) {
    int count = 0;
    FOR_EACH_ITEM(log, from) {
        if (could_lead_to(from, item)) count++;
    }
    return count;
}

/* A source from which a legal move leads, or else the only source. */
static struct item *find_parent(const struct log *log, const struct item *item) {
    bool has_one_source = count_sources(log, item) == 1;
    FOR_EACH_ITEM(log, from) {
        if (!could_lead_to(from, item)) continue;
        if (has_one_source || is_legal_step(log->run.maze, from->pose, item->pose)) return from;
    }
    return NULL;
}

static int compare_depths(const void *first, const void *second) {
    const struct item *a = first, *b = second;
    if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
    return (int)(a->added - b->added);
}

static void make_items(const struct layout *layout, struct log *log) {
    struct last_stores stores = fill_table(layout, log);
    log->has_start_entry = stores.at[0][0][0] != NULL;
    log->item_count = 0;
    log->last_taken = NULL;
    FOR_EACH_POSE(log->run.maze, pose) {
        int value = AT_POSE(log->table.values, pose);
        if (value == NO_VALUE || log->record_count == 0) continue;
        const struct record *store = AT_POSE(stores.at, pose);
        log->items[log->item_count++] = (struct item){.added = store ? store : log->records,
                                                      .depth = value - layout->start_value,
                                                      .is_pose = true,
                                                      .pose = pose};
    }
    qsort(log->items, (size_t)log->item_count, sizeof *log->items, compare_depths);
}

static void link_items(struct log *log) {
    FOR_EACH_ITEM(log, item) {
        item->follows_neighbour = count_sources(log, item) > 0;
        item->parent = find_parent(log, item);
        item->is_accepted = is_legal(log, item);
    }
    /* Right code may leave anything in an entry that nothing comes of. */
    FOR_EACH_ITEM(log, item) {
        if (!lies_free(log->run.maze, item->pose) || !is_wrong_table_entry(log, item)) continue;
        for (struct item *cause = item; cause; cause = cause->parent) cause->is_accepted = true;
    }
}

const struct item *item_at(const struct log *log, struct loose_pose pose) {
    FOR_EACH_ITEM(log, item) {
        if (holds(item, pose)) return item;
    }
    return NULL;
}

/* A legal move is skipped if it would have given a pose a value, or a lower one. */
static void note_skipped_moves(struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    FOR_EACH_ITEM(log, item) {
        bool is_assumed = item->depth == 0 && !log->has_start_entry;
        if (!log->is_whole || is_assumed || !lies_free(maze, item->pose)) continue;
        struct place *place = &AT_POSE(log->places, item->pose);
        place->item = item;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            if (blocked_roles(maze, item->pose, move)) continue;
            const struct item *next = item_at(log, after_move(item->pose, move));
            if (!next || (next->follows_neighbour && next->depth > item->depth + 1))
                place->skipped |= 1U << move;
        }
    }
}

/* Where two neighbours would give a pose its value, that shows nothing of either move. */
static void note_made_moves(struct log *log) {
    FOR_EACH_ITEM(log, item) {
        if (item->parent && is_legal(log, item) && count_sources(log, item) == 1)
            note_move_to(log, item);
    }
}

static bool gives_any_value(const struct recording *recording, const struct site *site) {
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        if (item->added->site == site) return true;
    }
    return false;
}

static int count_stores(const struct recording *recording, const struct layout *layout,
                        const struct site *site) {
    int count = 0;
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        struct loose_pose pose;
        if (record->site == site && read_store(layout, record, &pose)) count++;
    }
    return count;
}

/* The first that stores a sum into the table many times, and never gives a pose its count. */
static int find_idle_line(const struct recording *recording, const struct layout *layout) {
    enum { FEWEST_STORES = 200 };
    FOR_EACH_SITE(recording->sites, site) {
        if (site->kind != STORES || !mentions(site->value, "+")) continue;
        if (gives_any_value(recording, site)) continue;
        if (count_stores(recording, layout, site) >= FEWEST_STORES) return line_of(site);
    }
    return 0;
}

enum spelled_by read_table(struct recording *recording) {
    struct layout layout;
    if (!find_layout(recording, &layout)) return UNREADABLE;
    FOR_EACH_LOG(recording, log) {
        make_items(&layout, log);
        link_items(log);
        note_skipped_moves(log);
        note_made_moves(log);
    }
    recording->idle_line = find_idle_line(recording, &layout);
    return layout.is_by_head ? BY_HEAD : BY_TAIL;
}
