/* The characters of UTF-8 text. libc's own decoder would depend on the process's locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

struct character {
    unsigned code; /* U+FFFD for a byte that is not UTF-8 */
    size_t size;   /* in bytes, and never 0 */
    bool is_valid;
    bool is_printable; /* not a control, nor an unseen mark that could reorder a line */
};

struct character first_character(const char *text);

/* Whether the byte continues a character, and so cannot start one. */
static inline bool is_within_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

#endif
