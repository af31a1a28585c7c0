/* Text that grows as it is written, in English or Chinese. Each sentence stands in the code beside
 * its translation, so none can lack one. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"
#include "base/unicode.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

/* It starts as zeros, but for the language. */
struct text {
    char *data; /* null until something is added */
    size_t size, capacity;
    bool is_chinese;
};

void add_bytes(struct text *text, const char *bytes, size_t count);

__attribute__((format(printf, 2, 3))) void add_text(struct text *text, const char *format, ...);
__attribute__((format(printf, 1, 2))) struct text text_of(const char *format, ...);

void add_formatted(struct text *text, const char *format, va_list values);

/* Quotes it, if a shell would take it for more than one word. */
void add_shell_word(struct text *text, const char *word);

/* Empties it, and keeps its memory for what comes next. */
void clear_text(struct text *text);

/* Frees it, for a text that a struct owns. */
void release_text(struct text *text);

/* Frees a local text when its block ends, as in `SCOPED struct text path = text_of("%s/a", home);`.
 * This attribute of gcc and clang spares each function a clean-up for each way out. */
#define SCOPED __attribute__((cleanup(release_text)))

static inline const char *string_of(const struct text *text) {
    return text->data ? text->data : "";
}

static inline const char *pick(const struct text *text, const char *english, const char *chinese) {
    return text->is_chinese ? chinese : english;
}

static inline void say(struct text *text, const char *english, const char *chinese) {
    add_text(text, "%s", pick(text, english, chinese));
}

/* The same with formats, both of which the compiler checks against the values. */
#define SAY(text, english, chinese, ...) \
    add_text(text, (text)->is_chinese ? (chinese) : (english), __VA_ARGS__)

/* To be freed. */
static inline char *copy_of(const char *string) {
    return memcpy(allocate(strlen(string) + 1, 1), string, strlen(string));
}

static inline bool begins(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

/* Whether `size` bytes spell one of the `words`, which have spaces between them and may be null. */
bool is_among(const char *bytes, size_t size, const char *words);

/* FNV-1a, over the string and its end. */
#define FIRST_HASH UINT64_C(0xcbf29ce484222325)
uint64_t add_to_hash(uint64_t hash, const char *string);

/* The line that holds a byte, from 1. */
int line_at(const char *string, size_t offset);

/* The "s" of an English plural. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
