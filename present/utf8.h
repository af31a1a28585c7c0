/* For cutting and counting UTF-8 text by its bytes. */
#ifndef PRESENT_UTF8_H
#define PRESENT_UTF8_H

#include <stdbool.h>

/* Whether the byte continues a character, and so cannot start one. */
static inline bool is_within_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

#endif
