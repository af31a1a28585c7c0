#include "diagnose/watch/reading/trail.h"

static struct item *add_item(struct log *log, const struct record *record, struct item *parent) {
    struct item *item = &log->items[log->item_count++];
    *item =
        (struct item){.added = record, .parent = parent, .depth = parent ? parent->depth + 1 : 0};
    if (parent) parent->is_accepted = true;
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

static struct item *find_waiting(const struct log *log, const struct record *record) {
    FOR_EACH_ITEM(log, item) {
        if (!item->taken && is_read_by(item, record)) return item;
    }
    return NULL;
}

/* Code may look at an item several times, and then take it, as in q.peek() and q.poll(). */
static bool reads_last_again(const struct log *log, const struct record *record,
                             bool has_twin_waiting) {
    const struct item *last = log->last_taken;
    if (!last || !is_read_by(last, record)) return false;
    if (record->site->kind != TAKES) return true;
    return !has_twin_waiting && last->taken->site->kind != TAKES;
}

/* As an empty queue may give. */
static bool is_null(const struct value *value) {
    return value->count == 0 || (value->count == 1 && value->fields[0] >= FIRST_WORD);
}

/* Returns false if it takes something that it was not seen to add. */
static bool take_item(struct log *log, const struct record *record) {
    struct item *item = find_waiting(log, record);
    if (reads_last_again(log, record, item != NULL)) return true;
    if (!item) {
        if (is_null(&record->value)) return true;
        /* Only the start may be in a literal, which is not watched. */
        if (log->item_count > 0 || record->site->kind == PEEKS_AT) return false;
        item = add_item(log, record, NULL);
        item->value = record->value;
    }
    if (log->last_taken) log->last_taken->known_then = log->item_count;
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
        if (is_taking(site)) {
            if (!take_item(log, record)) return false;
            continue;
        }
        if (site->kind == ADDS) {
            bool is_second_start = !log->last_taken && log->item_count > 0;
            if (is_second_start) return false;
            add_item(log, record, log->last_taken);
        }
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

/* The first record that adds to the container which `take` takes from, or else `take` itself. */
static const struct record *first_add_before(const struct log *log, const struct record *take) {
    for (const struct record *add = log->records; add < take; add++)
        if (add->site->kind == ADDS && add->site->subject == take->site->subject) return add;
    return take;
}

bool has_second_queue(const struct log *log, const struct token *queue) {
    const struct record *first_take = log->item_count ? log->items[0].taken : NULL;
    FOR_EACH_RECORD(log, take) {
        if (!is_taking(take->site) || take->site->subject == queue) continue;
        const struct record *add = first_add_before(log, take);
        bool starts_in_literal = add == take;
        bool starts_before_search = first_take && add < first_take;
        if (starts_in_literal || starts_before_search) return true;
    }
    return false;
}

static bool has_taken_value(const struct log *log, const struct value *value) {
    FOR_EACH_ITEM(log, item) {
        if (item->taken && is_same_value(&item->value, value)) return true;
    }
    return false;
}

int waiting_count(const struct log *log) {
    int count = 0;
    FOR_EACH_ITEM(log, item) {
        if (!item->taken && !has_taken_value(log, &item->value)) count++;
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
        /* Each orientation may have a function of its own, so the first field names that. */
        log->last_taken->value = (struct value){.count = 1, .fields = {FIRST_WORD + line_of(site)}};
        fill_in(&log->last_taken->value, 1, &record->value);
        call = NULL;
    }
    if (log->is_whole) return_to(log, NULL);
    return true;
}

/* ---- Moves made and skipped ---- */

/* The moves made from each pose, and the item that stands for it. */
static void note_made_moves(struct log *log) {
    FOR_EACH_ITEM(log, item) {
        if (!item->is_pose || !lies_free(log->run.maze, item->pose)) continue;
        if (item->parent && is_legal(log, item)) note_move_to(log, item);
        /* Some right solutions queue anything, and test it when it is taken. */
        if (!item->is_accepted && !is_legal(log, item)) continue;
        struct place *place = &AT_POSE(log->places, item->pose);
        if (!place->item || (item->is_accepted && !place->item->is_accepted)) place->item = item;
    }
}

/* Whether the search had the pose by the end of an item's turn, and so need not add it. */
static bool was_known(const struct log *log, struct loose_pose pose, const struct item *then) {
    for (int i = 0; i < then->known_then; i++)
        if (holds(&log->items[i], pose)) return true;
    return false;
}

void survey_places(struct log *log) {
    const snakemaze_maze *maze = log->run.maze;
    note_made_moves(log);
    FOR_EACH_POSE(maze, pose) {
        struct place *place = &AT_POSE(log->places, pose);
        if (place->item && !place->item->known_then) place->item = NULL; /* its turn never ended */
        if (!place->item || is_same_pose(pose, goal_of(maze))) continue;
        for (enum move move = LENGTHWISE; move <= ROTATION; move++) {
            bool is_made = (place->made & 1U << move) != 0;
            if (is_made || blocked_roles(maze, pose, move)) continue;
            if (!was_known(log, after_move(pose, move), place->item)) place->skipped |= 1U << move;
        }
    }
}
