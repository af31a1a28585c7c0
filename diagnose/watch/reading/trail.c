#include "diagnose/watch/reading/trail.h"

static struct item *add_item(struct log *log, const struct record *record, struct item *parent) {
    struct item *item = &log->items[log->item_count++];
    *item =
        (struct item){.added = record, .parent = parent, .depth = parent ? parent->depth + 1 : 0};
    if (parent) parent->went_on = true;
    return item;
}

static void fill_in(struct value *value, int position, const struct value *piece) {
    for (int i = 0; i < piece->count && position < MOST_FIELDS; i++)
        value->fields[position++] = piece->fields[i];
    if (value->count < position) value->count = position;
}

/* ---- A queue ---- */

static bool is_read_by(const struct item *item, const struct record *record) {
    if (record->site->kind == PEEKS_AT) return item->slot == record->value.fields[0];
    return is_same_value(&item->value, &record->value);
}

static bool take_item(struct log *log, const struct record *record) {
    struct item *last = log->last_taken, *item = log->items, *end = item + log->item_count;
    while (item < end && (item->taken || !is_read_by(item, record))) item++;
    const struct value *value = &record->value;
    bool is_waiting = item < end;
    if (last && is_read_by(last, record)) {
        /* Code may look at an item several times, and then take it. */
        if (record->site->kind != TAKES) return true;
        if (!is_waiting && last->taken->site->kind != TAKES) return true;
    }
    if (!is_waiting) {
        /* An empty queue may give a null. */
        if (value->count == 0 || (value->count == 1 && value->fields[0] >= FIRST_WORD)) return true;
        /* Only the start may be in a literal, which is not watched. */
        if (log->item_count > 0 || record->site->kind == PEEKS_AT) return false;
        add_item(log, record, NULL)->value = *value;
    }
    if (last) last->known_then = log->item_count;
    item->taken = record;
    log->last_taken = item;
    return true;
}

bool follow_queue(struct log *log, const struct token *queue) {
    log->item_count = 0;
    log->last_taken = NULL;
    FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        if (site->subject != queue) continue;
        if (site->kind == ADDS && !log->last_taken && log->item_count > 0) return false;
        if (site->kind == ADDS) add_item(log, record, log->last_taken);
        if (is_taking(site) && !take_item(log, record)) return false;
        if (log->item_count == 0) continue;
        struct item *newest = &log->items[log->item_count - 1];
        if (site->kind == ADDS || site->kind == ADDS_PIECE)
            fill_in(&newest->value, site->position, &record->value);
        if (site->kind == ADDS_AT) newest->slot = record->value.fields[0];
    }
    bool has_given_up = log->is_whole && !claims_route(&log->run) && waiting_count(log) == 0;
    if (log->last_taken && has_given_up) log->last_taken->known_then = log->item_count;
    return true;
}

bool has_second_queue(const struct log *log, const struct token *queue) {
    const struct record *first_take = log->item_count ? log->items[0].taken : NULL;
    FOR_EACH_RECORD(log, take) {
        if (!is_taking(take->site) || take->site->subject == queue) continue;
        const struct record *add = log->records;
        while (add < take && (add->site->kind != ADDS || add->site->subject != take->site->subject))
            add++;
        if (add == take || (first_take && add < first_take)) return true;
    }
    return false;
}

int waiting_count(const struct log *log) {
    int count = 0;
    FOR_EACH_ITEM(log, item) {
        bool is_waiting = !item->taken;
        for (int i = 0; is_waiting && i < log->item_count; i++)
            is_waiting = !log->items[i].taken || !is_same_value(&log->items[i].value, &item->value);
        if (is_waiting) count++;
    }
    return count;
}

int taken_count(const struct log *log) {
    int count = 0;
    FOR_EACH_ITEM(log, item) {
        if (item->taken) count++;
    }
    return count;
}

/* ---- A recursion ---- */

/* The call that was given the number of its record, or null. */
static struct item *call_numbered(const struct log *log, int number) {
    struct item *item = log->last_taken;
    while (item && item->taken - log->records + 1 != number) item = item->parent;
    return item;
}

/* The calls from the last up to `caller`, which may be null, have all returned. */
static void return_to(struct log *log, const struct item *caller) {
    for (struct item *item = log->last_taken; item != caller; item = item->parent)
        item->known_then = log->item_count;
}

bool follow_calls(struct log *log) {
    const struct record *call = NULL;
    log->item_count = 0;
    log->last_taken = NULL;
    FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        if (site->kind == CALLS) call = record;
        if (site->kind != ENTERS) continue;
        bool is_its_call = call && call->site->subject == site->subject;
        struct item *caller = is_its_call ? call_numbered(log, call->value.fields[0]) : NULL;
        if (!caller && log->item_count > 0) return false;
        return_to(log, caller);
        log->last_taken = add_item(log, is_its_call ? call : record, caller);
        log->last_taken->taken = record;
        /* Each orientation may have a function of its own. */
        log->last_taken->value = (struct value){1, {FIRST_WORD + line_of(site)}};
        fill_in(&log->last_taken->value, 1, &record->value);
        call = NULL;
    }
    if (log->is_whole) return_to(log, NULL);
    return true;
}

/* ---- Moves made and skipped ---- */

void survey_places(struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    int known_from[MAX_WATCHED_SIDE][MAX_WATCHED_SIDE][2] = {0}; /* a count of items, or 0 */
    FOR_EACH_ITEM(log, item) {
        if (!item->is_pose || !lies_free(maze, item->pose)) continue;
        if (is_legal(log, item) && item->parent)
            AT_POSE(log->places, item->parent->pose).made |=
                1U << move_between(item->parent->pose, item->pose);
        if (!AT_POSE(known_from, item->pose))
            AT_POSE(known_from, item->pose) = (int)(item - log->items) + 1;
        /* Some right solutions queue anything, and test it when it is taken. */
        if (!item->went_on && !is_legal(log, item)) continue;
        struct place *place = &AT_POSE(log->places, item->pose);
        if (!place->item || (item->went_on && !place->item->went_on)) place->item = item;
    }
    FOR_EACH_POSE(maze, pose) {
        struct place *place = &AT_POSE(log->places, pose);
        if (place->item && !place->item->known_then) place->item = NULL;
        if (!place->item || is_same_pose(pose, goal_of(maze))) continue;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            if (place->made >> move & 1 || blocked_roles(maze, pose, move)) continue;
            struct loose_pose next = after_move(pose, move);
            int known = AT_POSE(known_from, next);
            if (known == 0 || known > place->item->known_then) place->skipped |= 1U << move;
        }
    }
}
