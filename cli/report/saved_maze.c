#include "report/saved_maze.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool already_holds(const char *path, const char *text) {
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0) return false;
    size_t size = strlen(text);
    char *held = allocate(size + 1, 1);
    ssize_t count = read(file, held, size + 1); /* a byte more, to notice a longer file */
    bool is_same = count == (ssize_t)size && memcmp(held, text, size) == 0;
    free(held);
    close(file);
    return is_same;
}

/* Closes the file, and removes it if the text did not fit. */
static bool fill_file(int file, const char *path, const char *text) {
    bool is_written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    bool is_closed = close(file) == 0;
    if (is_written && is_closed) return true;
    unlink(path);
    return false;
}

/* As in "failing-maze-30x30-2.json". An empty `folder` is the current one. */
static void name_file(struct text *path, const char *folder, int side, int number) {
    clear_text(path);
    if (*folder) add_text(path, "%s/", folder);
    add_text(path, "failing-maze-%dx%d", side, side);
    if (number > 1) add_text(path, "-%d", number);
    add_text(path, ".json");
}

static bool save_in(struct text *path, const char *folder, const char *mazes, int side) {
    enum { MOST_NAMES = 1000 };
    for (int number = 1; number <= MOST_NAMES; number++) {
        name_file(path, folder, side, number);
        int file = open(path->data, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0) return fill_file(file, path->data, mazes);
        if (errno != EEXIST) return false;
        if (already_holds(path->data, mazes)) return true;
    }
    return false;
}

bool save_mazes(struct text *path, const char *mazes, int side) {
    return save_in(path, "", mazes, side) || save_in(path, temporary_folder(), mazes, side);
}
