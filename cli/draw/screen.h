/* What standard output can show. */
#ifndef CLI_DRAW_SCREEN_H
#define CLI_DRAW_SCREEN_H

#include <stdbool.h>
#include <stddef.h>

struct screen {
    size_t width, height;
    bool has_cursor, has_colour, has_unicode, wants_chinese;
};

struct screen inspect_screen(void);

static inline int digit_count(size_t number) {
    int count = 1;
    for (; number >= 10; number /= 10) count++;
    return count;
}

#endif
