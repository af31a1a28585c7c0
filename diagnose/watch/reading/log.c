#include "diagnose/watch/reading/log.h"

#include <ctype.h>

int as_field(double number) {
    if (!(number < FIRST_WORD)) return FIRST_WORD - 1;
    return number > -FIRST_WORD ? (int)number : 1 - FIRST_WORD;
}

static void add_field(struct value *value, int field) {
    if (value->count < MOST_FIELDS) value->fields[value->count++] = field;
}

static int field_for_word(const char *word, size_t size) {
    if (is_among(word, size, "true True")) return 1;
    if (is_among(word, size, "false False")) return 0;
    unsigned hash = 0;
    for (size_t i = 0; i < size; i++) hash = hash * 31 + (unsigned char)word[i];
    return FIRST_WORD + (int)(hash % FIRST_WORD);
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
    if (text + strcspn(text, "0123456789\x1e\x1f") == end) {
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

void read_log(struct log *log, const char *text, const struct sites *sites, long fuel) {
    log->text = copy_of(text);
    for (char *at = log->text, *end = NULL; (end = strchr(at, AFTER_RECORD)); at = end + 1) {
        size_t site = strtoul(at, &at, 10);
        if (site >= sites->count) break;
        struct record record = {.site = &sites->at[site], .text = at};
        while (*at == BETWEEN_FIELDS) {
            const char *field = at + 1;
            at += 1 + strcspn(field, "\x1e\x1f");
            read_field(&record.value, field, at);
        }
        APPEND(log->records, log->record_count, record);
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
