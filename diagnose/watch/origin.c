#include "diagnose/watch/origin.h"

/* The same value, or the same with a count before or after it. */
static bool is_part_of(const struct value *part, const struct value *whole, unsigned counts) {
    size_t size = (size_t)part->count * sizeof *part->fields;
    int extra = whole->count - part->count;
    if (extra == 0) return memcmp(part->fields, whole->fields, size) == 0;
    return extra == 1 &&
           ((counts >> part->count & 1 && memcmp(part->fields, whole->fields, size) == 0) ||
            (counts & 1 && memcmp(part->fields, whole->fields + 1, size) == 0));
}

/* The first time in its parent's turn that the value was added to anything, if only one line did.
 */
static const struct record *origin_of(const struct log *log, const struct entry *entry) {
    const struct record *origin = entry->added;
    for (const struct record *record = log->entries[entry->parent].taken; record < entry->added;
         record++) {
        if (record->site->kind != ADDS ||
            !is_part_of(&record->value, &entry->added->value, log->counts) ||
            is_same_token(record->site->subject, entry->added->site->subject))
            continue;
        if (origin == entry->added) origin = record;
        if (origin->site != record->site &&
            is_same_token(origin->site->subject, record->site->subject))
            return entry->added;
    }
    return origin;
}

/* The latest call of the function that a record is in, since `since`; or null. */
static const struct record *caller_of(const struct record *record, const struct record *since) {
    const struct token *function = record->site->function;
    while (function && --record > since)
        if (record->site->kind == CALLS && is_same_token(record->site->subject, function))
            return record;
    return NULL;
}

/* Of a helper's line and its caller's, the one that is not shared by every move. */
static const struct record *trace(const struct log *log, const struct entry *entry,
                                  int lines[MOST_LINES]) {
    const struct record *record = origin_of(log, entry), *telling = record;
    bool is_shared = record == entry->added || !record->site->guard_line;
    for (size_t i = 0; record && i < MOST_LINES; i++) {
        lines[i] = record->site->token->line;
        if (is_shared && i == 1) telling = record;
        record = caller_of(record, log->entries[entry->parent].taken);
    }
    return telling;
}

void set_origin(struct departure *departure, const struct log *log, const struct entry *entry) {
    const struct site *site = trace(log, entry, departure->lines)->site;
    departure->line = site->token->line;
    departure->guard = site->guard_line;
}

void list_sightings(struct departure *departure, const struct log *log, int count) {
    enum { MOST_SIGHTINGS = 400 };
    for (const struct entry *entry = log->entries; entry < log->entries + count; entry++) {
        if (entry->parent < 0 || !entry->is_pose || departure->sighting_count == MOST_SIGHTINGS)
            continue;
        int line = trace(log, entry, (int[MOST_LINES]){0})->site->token->line;
        APPEND(departure->sightings, departure->sighting_count,
               (struct sighting){entry->pose, log->entries[entry->parent].pose, line});
    }
}
