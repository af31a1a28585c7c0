/* Text that grows as it is written, in English or Chinese. Each sentence stands in the code beside
 * its translation, so none can lack one. */
#ifndef PRESENT_TEXT_H
#define PRESENT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It starts as zeros, but for the language. */
struct text {
    char *data; /* null until something is added */
    size_t size, capacity;
    bool is_chinese;
    bool has_failed; /* memory ran out, and nothing has been added since */
};

void add_bytes(struct text *text, const char *bytes, size_t count);

#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
void add_text(struct text *text, const char *format, ...);

/* Frees the text, and leaves it empty and ready for more. */
void release_text(struct text *text);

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

/* The "s" of an English plural. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
