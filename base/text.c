#include "base/text.h"

#include <stdio.h>

static void make_room(struct text *text, size_t count) {
    if (text->size + count < text->capacity) return;
    text->capacity = 2 * (text->size + count) + 64;
    char *larger = realloc(text->data, text->capacity);
    require_memory(larger);
    text->data = larger;
}

void add_bytes(struct text *text, const char *bytes, size_t count) {
    make_room(text, count);
    memcpy(text->data + text->size, bytes, count);
    text->size += count;
    text->data[text->size] = '\0';
}

void add_formatted(struct text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int count = vsnprintf(NULL, 0, format, values);
    make_room(text, count < 0 ? 0 : (size_t)count);
    text->data[text->size] = '\0';
    if (count > 0)
        text->size += (size_t)vsnprintf(text->data + text->size, (size_t)count + 1, format, again);
    va_end(again);
}

void add_text(struct text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(text, format, values);
    va_end(values);
}

struct text text_of(const char *format, ...) {
    struct text text = {0};
    va_list values;
    va_start(values, format);
    add_formatted(&text, format, values);
    va_end(values);
    return text;
}

void add_shell_word(struct text *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+-";
    bool needs_quotes = !*word || word[strspn(word, plain)];
    if (needs_quotes) add_text(text, "'");
    for (; *word; word++) add_text(text, *word == '\'' ? "%c\\''" : "%c", *word);
    if (needs_quotes) add_text(text, "'");
}

void clear_text(struct text *text) {
    text->size = 0;
    if (text->data) text->data[0] = '\0';
}

void release_text(struct text *text) {
    free(text->data);
    *text = (struct text){.is_chinese = text->is_chinese};
}

bool is_among(const char *bytes, size_t size, const char *words) {
    while (words && *words) {
        size_t length = strcspn(words, " ");
        if (length == size && memcmp(words, bytes, size) == 0) return true;
        words += length;
        words += strspn(words, " ");
    }
    return false;
}

uint64_t add_to_hash(uint64_t hash, const char *string) {
    do hash = (hash ^ (unsigned char)*string) * 0x100000001b3;
    while (*string++);
    return hash;
}

int line_at(const char *string, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        if (string[i] == '\n') line++;
    return line;
}
