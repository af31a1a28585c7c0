#include "diagnose/watch/reading/log.h"

#include <ctype.h>

static int as_field(double number) {
    const double highest = FIRST_WORD - 1, lowest = LOWEST_FIELD;
    if (!(number < highest)) return FIRST_WORD - 1;
    return number > lowest ? (int)number : LOWEST_FIELD;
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
    return isalpha((unsigned char)c) || c & 0x80;
}

/* A string with digits is a key, such as "3-4-H". Its numbers and words are fields each. */
static void read_field(struct value *value, const char *text, const char *end) {
    char *rest = NULL;
    double number = strtod(text, &rest);
    if (rest == end && rest > text) {
        add_field(value, as_field(number));
        return;
    }
    const char *digit = text;
    while (digit < end && !isdigit((unsigned char)*digit)) digit++;
    if (digit == end) {
        add_field(value, field_for_word(text, (size_t)(end - text)));
        return;
    }
    for (const char *at = text; at < end;) {
        const char *start = at++;
        bool is_sign = *start == '-' && !isalnum((unsigned char)start[-1]);
        if (isdigit((unsigned char)(is_sign ? *at : *start))) {
            add_field(value, as_field((double)strtoll(start, &rest, 10)));
            at = rest;
        } else if (is_letter(*start)) {
            while (is_letter(*at)) at++;
            add_field(value, field_for_word(start, (size_t)(at - start)));
        }
    }
}

static struct record read_record(const struct site *site, const char *at) {
    struct record record = {.site = site, .text = at};
    struct value row = {0}, *next = site->kind == STORES ? &row : &record.value;
    for (size_t size = 0; *at++ == BETWEEN_FIELDS; at += size) {
        size = field_size(at);
        if (next == &record.key && is_among(at, size, "="))
            next = &record.value;
        else
            read_field(next, at, at + size);
        if (next == &row) next = &record.key;
    }
    record.row = row.fields[0];
    if (site->kind == MARKS) record.key = record.value;
    return record;
}

void read_log(struct log *log, const char *text, const struct sites *sites, long fuel) {
    log->text = copy_of(text);
    for (char *at = log->text, *end = NULL; (end = strchr(at, AFTER_RECORD)); at = end + 1) {
        size_t site = strtoul(at, &at, 10);
        if (site >= sites->count || (long)log->record_count > fuel) break;
        APPEND(log->records, log->record_count, read_record(&sites->at[site], at));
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
