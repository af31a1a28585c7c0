#include "draw/screen.h"
#include "support/number.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

struct screen inspect_screen(void) {
    /* A file or a pipe has room for LeetCode's largest maze. */
    enum { PIPE_WIDTH = 420, NARROWEST = 20, SHORTEST = 12, WIDEST = 2000 };
    bool is_terminal = isatty(STDOUT_FILENO);
    struct screen screen = {.width = is_terminal ? 80 : PIPE_WIDTH, .height = 24};
    struct winsize size;
    uint64_t columns = 0;
    if (is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row) {
        screen.width = size.ws_col;
        screen.height = size.ws_row < SHORTEST ? SHORTEST : size.ws_row;
    } else if (variable("COLUMNS") && parse_number(variable("COLUMNS"), &columns) && columns) {
        screen.width = columns < WIDEST ? (size_t)columns : WIDEST;
    }
    if (screen.width < NARROWEST) screen.width = NARROWEST;
    screen.has_cursor = is_terminal && !(variable("TERM") && strcmp(variable("TERM"), "dumb") == 0);
    screen.has_colour = screen.has_cursor && !variable("NO_COLOR");
    const char *characters = locale_for("LC_CTYPE");
    screen.has_unicode = names_utf8(characters);
    /* Our Chinese is UTF-8, which a terminal set to GBK would garble. */
    screen.wants_chinese = strncmp(locale_for("LC_MESSAGES"), "zh", 2) == 0 &&
                           (screen.has_unicode || !strchr(characters, '.'));
    return screen;
}
