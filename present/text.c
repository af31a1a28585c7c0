#include "present/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(struct text *text, size_t count) {
    size_t capacity = 2 * (text->size + count) + 64;
    if (!text->has_failed && text->size + count >= text->capacity) {
        char *larger = realloc(text->data, capacity);
        text->has_failed = !larger;
        if (larger) text->data = larger;
        if (larger) text->capacity = capacity;
    }
    return !text->has_failed;
}

void add_bytes(struct text *text, const char *bytes, size_t count) {
    if (!make_room(text, count)) return;
    memcpy(text->data + text->size, bytes, count);
    text->size += count;
    text->data[text->size] = '\0';
}

void add_text(struct text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (count < 0 || !make_room(text, (size_t)count)) return;
    va_start(values, format);
    text->size += (size_t)vsnprintf(text->data + text->size, (size_t)count + 1, format, values);
    va_end(values);
}

void release_text(struct text *text) {
    free(text->data);
    *text = (struct text){.is_chinese = text->is_chinese};
}
