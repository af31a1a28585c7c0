#include "diagnose/watch/reading/log.h"

#include <ctype.h>

static int as_field(double number) {
    bool is_ordinary = number < FIRST_WORD - 1; /* as infinity and NaN are not */
    if (!is_ordinary) return FIRST_WORD - 1;
    return number > (double)LOWEST_FIELD ? (int)number : LOWEST_FIELD;
}

static void add_field(struct value *value, int field) {
    if (value->count < MOST_FIELDS) value->fields[value->count++] = field;
}

static int field_for_word(const char *word, size_t size) {
    if (is_among(word, size, "true True")) return 1;
    if (is_among(word, size, "false False")) return 0;
    unsigned hash = 0;
    for (size_t i = 0; i < size; i++) hash = hash * 31 + (unsigned char)word[i];
    return FIRST_WORD + (int)(hash % (FIRST_WORD / 2));
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

/* In "3-4", the dash is no sign. */
static bool starts_number(const char *at) {
    bool is_sign = *at == '-' && !isalnum((unsigned char)at[-1]);
    return isdigit((unsigned char)(is_sign ? at[1] : at[0]));
}

/* Such as "3-4-H", whose numbers and words are a field each. */
static void read_key(struct value *value, const char *at, const char *end) {
    while (at < end) {
        const char *start = at;
        if (starts_number(at)) {
            char *rest = NULL;
            add_field(value, as_field((double)strtoll(at, &rest, 10)));
            at = rest;
        } else if (is_letter(*at)) {
            while (is_letter(*at)) at++;
            add_field(value, field_for_word(start, (size_t)(at - start)));
        } else {
            at++;
        }
    }
}

static bool has_digit(const char *at, const char *end) {
    for (; at < end; at++)
        if (isdigit((unsigned char)*at)) return true;
    return false;
}

static void read_field(struct value *value, const char *text, const char *end) {
    char *rest = NULL;
    double number = strtod(text, &rest);
    if (rest == end && rest > text)
        add_field(value, as_field(number));
    else if (has_digit(text, end))
        read_key(value, text, end);
    else
        add_field(value, field_for_word(text, (size_t)(end - text)));
}

/* From the BETWEEN_FIELDS before a field to whatever follows it. */
static const char *past_field(const char *at) {
    return at + 1 + field_size(at + 1);
}

/* A store has its row, its subscripts, "=" and its value. Returns where that last starts. */
static const char *read_target(struct record *store, const char *at) {
    if (*at != BETWEEN_FIELDS) return at;
    struct value row = {0};
    read_field(&row, at + 1, past_field(at));
    store->row = row.fields[0];
    for (at = past_field(at); *at == BETWEEN_FIELDS; at = past_field(at)) {
        if (is_among(at + 1, field_size(at + 1), "=")) return past_field(at);
        read_field(&store->key, at + 1, past_field(at));
    }
    return at;
}

static struct record read_record(const struct site *site, const char *at) {
    struct record record = {.site = site, .text = at};
    if (site->kind == STORES) at = read_target(&record, at);
    for (; *at == BETWEEN_FIELDS; at = past_field(at))
        read_field(&record.value, at + 1, past_field(at));
    if (site->kind == MARKS) record.key = record.value;
    return record;
}

void read_log(struct log *log, const char *text, const struct sites *sites, long fuel) {
    log->text = copy_of(text);
    for (const char *at = log->text; strchr(at, AFTER_RECORD); at = strchr(at, AFTER_RECORD) + 1) {
        char *fields = NULL;
        size_t site = strtoul(at, &fields, 10);
        if (site >= sites->count || (long)log->record_count > fuel) break;
        APPEND(log->records, log->record_count, read_record(&sites->at[site], fields));
    }
    log->is_cut = strlen(text) >= LONGEST_LOG || (long)log->record_count >= fuel;
    log->is_whole = has_returned(&log->run) && !log->is_cut;
    log->items = allocate(log->record_count + 1, sizeof *log->items);
}

void release_log(struct log *log) {
    snakemaze_maze_free(log->run.maze);
    free(log->text);
    free(log->records);
    free(log->items);
}

const struct record *answering_record(const struct log *log) {
    const struct record *found = NULL;
    /* A function that the entry calls may have given the answer first. */
    for (size_t i = log->record_count; i > 0 && log->is_whole; i--) {
        const struct record *record = &log->records[i - 1];
        if (record->site->kind != RETURNS) break;
        if (!found || is_same_value(&record->value, &found->value)) found = record;
    }
    return found;
}
