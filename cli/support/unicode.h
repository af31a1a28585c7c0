/* The characters of UTF-8 text, whatever the user's locale. */
#ifndef CLI_SUPPORT_UNICODE_H
#define CLI_SUPPORT_UNICODE_H

#include <stdbool.h>
#include <stddef.h>

struct character {
    unsigned code; /* U+FFFD for a byte that is not UTF-8 */
    size_t size;   /* in bytes, and never 0 */
    int width;     /* in columns of a terminal */
    bool is_valid, is_printable;
};

struct character first_character(const char *text);

/* The columns that the first `size` bytes take on a terminal. */
int display_width(const char *text, size_t size);

#endif
