#include "diagnose/watch/faults/blame.h"

/* ---- Where an item came from ---- */

/* Whether `whole` is the same value, or that with a count of moves, and perhaps more, before or
 * after it: (r, c, v) is part of (r, c, v, moves). `counts` is as in the recording. */
static bool is_part_of(const struct value *part, const struct value *whole, unsigned counts) {
    int extra = whole->count - part->count;
    if (extra <= 0 || part->count == 0) return is_same_value(part, whole);
    size_t size = (size_t)part->count * sizeof *part->fields;
    bool is_at_start = memcmp(part->fields, whole->fields, size) == 0;
    bool is_at_end = memcmp(part->fields, whole->fields + extra, size) == 0;
    bool has_count_after = (counts >> part->count) != 0;
    bool has_count_before = (counts & ((1U << extra) - 1)) != 0;
    return (is_at_start && has_count_after) || (is_at_end && has_count_before);
}

static bool was_queued_in_turn(const struct recording *recording, const struct item *item) {
    return recording->item_source == FROM_QUEUE && item->parent;
}

/* The first record of its parent's turn that put it on a list of neighbours. If there is none, or
 * two lines put it on that list, it is the record that added the item itself. */
static const struct record *making_record(const struct recording *recording,
                                          const struct item *item) {
    if (!was_queued_in_turn(recording, item)) return item->added;
    const struct record *first = NULL;
    for (const struct record *record = item->parent->taken; record < item->added; record++) {
        const struct site *site = record->site;
        bool adds_to_list = site->kind == ADDS && site->subject != recording->queue;
        if (!adds_to_list || !is_part_of(&record->value, &item->value, recording->counts)) continue;
        if (!first) first = record;
        if (first->site != site && first->site->subject == site->subject) return item->added;
    }
    return first ? first : item->added;
}

/* The latest call of the function that a record is in, in the turn that made an item; or null. */
static const struct record *caller_of(const struct recording *recording, const struct item *item,
                                      const struct record *record) {
    const struct statement *function = enclosing(record->site->statement, DEFINITION);
    if (!function || !was_queued_in_turn(recording, item)) return NULL;
    for (const struct record *call = record - 1; call > item->parent->taken; call--)
        if (call->site->kind == CALLS && call->site->subject == function->name) return call;
    return NULL;
}

const struct site *origin_of(const struct recording *recording, const struct item *item) {
    const struct record *record = making_record(recording, item);
    const struct record *caller = caller_of(recording, item, record);
    bool may_serve_every_move = record == item->added || !guard_of(record->site->statement);
    return caller && may_serve_every_move ? caller->site : record->site;
}

int origin_line(const struct recording *recording, const struct item *item) {
    return line_of(origin_of(recording, item));
}

void trace_origin(const struct recording *recording, const struct item *item,
                  int lines[MOST_LINES]) {
    const struct record *record = making_record(recording, item);
    for (size_t i = 0; record && i < MOST_LINES; i++) {
        lines[i] = line_of(record->site);
        record = caller_of(recording, item, record);
    }
}

/* ---- Adding lines to a fault ---- */

void blame_main_line(struct finding *fault, int line) {
    fault->sight.line = line;
    add_line(fault, line);
}

void blame_return(struct finding *fault, const struct log *log) {
    const struct record *answer = answering_record(log);
    blame_main_line(fault, answer ? line_of(answer->site) : 0);
}

void blame_origin(struct finding *fault, const struct recording *recording,
                  const struct item *item) {
    add_line(fault, wall_test_line(recording, item));
    add_line(fault, origin_line(recording, item));
}

void blame_marks(struct finding *fault, const struct recording *recording) {
    FOR_EACH_SITE(recording->sites, site) {
        if (may_mark_visit(site) && is_repeated(recording->sites, site->statement))
            add_line(fault, line_of(site));
    }
}

/* By line: whether it had a part in making some item. To be freed. */
static bool *lines_that_make_items(const struct recording *recording) {
    int last_line = recording->sites->outline.solution->tokens.end->line;
    bool *makes_items = allocate((size_t)last_line + 1, sizeof *makes_items);
    FOR_EACH_LOG(recording, log) FOR_EACH_ITEM(log, item) {
        int lines[MOST_LINES] = {0};
        trace_origin(recording, item, lines);
        for (size_t i = 0; i < MOST_LINES; i++) makes_items[lines[i]] = true;
    }
    return makes_items;
}

void blame_idle_offers(struct finding *fault, const struct recording *recording) {
    bool *makes_items = lines_that_make_items(recording);
    FOR_EACH_LOG(recording, log) FOR_EACH_RECORD(log, record) {
        const struct site *site = record->site;
        bool is_idle = is_offer(recording, site) && !makes_items[line_of(site)];
        if (is_idle && is_repeated(recording->sites, site->statement))
            add_line(fault, line_of(site));
    }
    free(makes_items);
}

void blame_move(struct sight *sight, struct recording *recording, bool vertical, enum move move) {
    sight->blames_move[vertical][move] = true;
    recording->watched.is_right[vertical][move] = false;
}
