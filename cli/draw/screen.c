#include "draw/screen.h"
#include "base/text.h"
#include "support/number.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Null if it is unset or empty. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* By name, since a container often names a locale that it has not installed. */
static const char *locale_for(const char *category) {
    const char *name = variable("LC_ALL");
    if (!name) name = variable(category);
    if (!name) name = variable("LANG");
    return name ? name : "C";
}

static bool names_utf8(const char *name) {
    return strstr(name, "UTF-8") || strstr(name, "utf-8") || strstr(name, "UTF8") ||
           strstr(name, "utf8");
}

/* The width that COLUMNS asks for, or else `usual`. */
static size_t stated_width(size_t usual) {
    enum { WIDEST = 2000 };
    const char *value = variable("COLUMNS");
    uint64_t columns = 0;
    bool is_number = value && parse_number(value, &columns);
    if (!is_number || columns == 0) return usual;
    return columns < WIDEST ? (size_t)columns : WIDEST;
}

static void measure(struct screen *screen, bool is_terminal) {
    enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, NARROWEST = 20, SHORTEST = 12 };
    enum { PIPE_WIDTH = 420 }; /* room for LeetCode's largest maze */
    struct winsize size;
    bool has_answered = is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    if (has_answered && size.ws_col && size.ws_row) {
        screen->width = size.ws_col;
        screen->height = size.ws_row;
    } else {
        screen->width = stated_width(is_terminal ? USUAL_WIDTH : PIPE_WIDTH);
        screen->height = USUAL_HEIGHT;
    }
    if (screen->width < NARROWEST) screen->width = NARROWEST;
    if (screen->height < SHORTEST) screen->height = SHORTEST;
}

struct screen inspect_screen(void) {
    bool is_terminal = isatty(STDOUT_FILENO);
    const char *terminal = variable("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    const char *characters = locale_for("LC_CTYPE");
    struct screen screen = {.out = stdout,
                            .has_cursor = is_terminal && !is_dumb,
                            .has_unicode = names_utf8(characters)};
    screen.has_colour = screen.has_cursor && !variable("NO_COLOR");
    /* Our Chinese is UTF-8, which a terminal set to zh_CN.GBK would garble. */
    bool has_other_encoding = !screen.has_unicode && strchr(characters, '.');
    screen.wants_chinese = begins(locale_for("LC_MESSAGES"), "zh") && !has_other_encoding;
    measure(&screen, is_terminal);
    return screen;
}
