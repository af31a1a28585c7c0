/* What standard output can show. */
#ifndef CLI_DRAW_SCREEN_H
#define CLI_DRAW_SCREEN_H

#include <stdbool.h>
#include <stddef.h>

struct screen {
    size_t width, height;
    bool has_cursor; /* that can be moved, for an animation */
    bool has_colour;
    bool has_unicode;
    bool wants_chinese;
};

struct screen inspect_screen(void);

/* How much of a screen's width sentences may take. */
static inline size_t reading_width(size_t width) {
    enum { LONGEST_LINE = 80 };
    return width < LONGEST_LINE ? width : LONGEST_LINE;
}

static inline int digit_count(size_t number) {
    int count = 1;
    for (; number >= 10; number /= 10) count++;
    return count;
}

#endif
