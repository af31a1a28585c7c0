#include "diagnose/watch/log.h"

#include <ctype.h>

enum { FIRST_WORD = 1 << 30 };

static int read_field(const char **at) {
    char *end = NULL;
    long long number = strtoll(*at, &end, 10);
    if (end > *at) {
        *at = end;
        return llabs(number) < FIRST_WORD ? (int)number : FIRST_WORD;
    }
    unsigned hash = 0;
    while (isalpha((unsigned char)**at) || **at & 0x80) hash = hash * 31 + (unsigned char)*(*at)++;
    return FIRST_WORD + (int)(hash % FIRST_WORD);
}

/* A minus sign after a digit only parts two fields, as in the key "3-4-H". */
static bool starts_field(const char *at) {
    return isalnum((unsigned char)*at) || *at & 0x80 ||
           (*at == '-' && isdigit((unsigned char)at[1]) && !isalnum((unsigned char)at[-1]));
}

void read_log(struct log *log, const char *text, const struct sites *sites) {
    for (const char *end = NULL; (end = strchr(text, ';')) && isdigit((unsigned char)*text);
         text = end + 1) {
        size_t site = (size_t)read_field(&text);
        if (site >= sites->count) return;
        struct record record = {&sites->at[site], {0}};
        for (; text < end && record.value.count < MOST_FIELDS; text++) {
            if (!starts_field(text)) continue;
            record.value.fields[record.value.count++] = read_field(&text);
            text--;
        }
        APPEND(log->records, log->record_count, record);
    }
}

static bool holds(const struct entry *entry, const struct record *record) {
    return memcmp(&entry->added->value, &record->value, sizeof record->value) == 0;
}

static void add_entry(struct log *log, const struct record *record) {
    if (log->last_taken >= 0) log->entries[log->last_taken].went_on = true;
    log->entries[log->entry_count++] = (struct entry){record, log->last_taken};
}

static bool take_entry(struct log *log, const struct record *record) {
    struct entry *last = log->last_taken < 0 ? NULL : &log->entries[log->last_taken];
    int index = 0;
    while (index < log->entry_count &&
           (log->entries[index].turn || !holds(&log->entries[index], record)))
        index++;
    bool is_waiting = index < log->entry_count;
    if (last && holds(last, record) && (record->site->kind == PEEKS || !is_waiting)) return true;
    if (last && !is_waiting) return false;
    if (!is_waiting) add_entry(log, record);
    if (last) last->added_by_next_turn = log->entry_count;
    log->entries[index].turn = last ? last->turn + 1 : 1;
    log->entries[index].taken = record;
    log->last_taken = index;
    return true;
}

bool follow_queue(struct log *log, const struct token *queue) {
    if (!log->entries) log->entries = allocate(log->record_count, sizeof *log->entries);
    log->entry_count = 0;
    log->last_taken = -1;
    for (size_t i = 0; i < log->record_count; i++) {
        const struct record *record = &log->records[i];
        if (record->site->kind == CALLS || !is_same_token(record->site->subject, queue)) continue;
        if (record->site->kind == ADDS) add_entry(log, record);
        /* The last may be the null of an empty queue. */
        if (record->site->kind != ADDS && !take_entry(log, record))
            return i + 1 == log->record_count && record->value.count < 2;
    }
    return true;
}

void release_log(struct log *log) {
    free(log->records);
    free(log->entries);
}
