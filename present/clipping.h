/* Where to cut a text that is too long to quote. */
#ifndef PRESENT_CLIPPING_H
#define PRESENT_CLIPPING_H

#include "base/unicode.h"

/* The longest start of `text`, up to `most` bytes, that does not end within a character. */
static inline int whole_characters(const char *text, size_t size, size_t most) {
    if (size <= most) return (int)size;
    while (most > 0 && is_within_character(text[most])) most--;
    return (int)most;
}

#endif
