/* Where text is printed, and what that can show. */
#ifndef CLI_DRAW_SCREEN_H
#define CLI_DRAW_SCREEN_H

#include <stdbool.h>
#include <stdio.h>

struct screen {
    FILE *out;
    size_t width, height;
    bool has_cursor; /* that can be moved, for an animation */
    bool has_colour;
    bool has_unicode;
    bool wants_chinese;
};

/* That of standard output. */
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
