#include "draw/screen.h"
#include "command.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* By the locale's name, since a container often names one that it has not installed. */
static bool locale_is_utf8(void) {
    const char *name = variable("LC_ALL");
    if (!name) name = variable("LC_CTYPE");
    if (!name) name = variable("LANG");
    return name && (strstr(name, "UTF-8") || strstr(name, "utf-8") || strstr(name, "UTF8") ||
                    strstr(name, "utf8"));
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
    screen.has_unicode = locale_is_utf8();
    return screen;
}
