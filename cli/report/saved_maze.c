/* A failing maze that is too large for a screen goes to a file. */
#include "report/explanation.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool already_holds(const char *path, const char *text) {
    size_t size = strlen(text);
    char *held = malloc(size + 1);
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    bool is_same = held && file >= 0 && read(file, held, size + 1) == (ssize_t)size &&
                   memcmp(held, text, size) == 0;
    if (file >= 0) close(file);
    free(held);
    return is_same;
}

static bool save_in(struct text *path, const char *folder, const char *mazes, int side) {
    enum { MOST_NAMES = 1000 };
    for (int number = 1; number <= MOST_NAMES; number++) {
        release_text(path);
        add_text(path, "%s%sfailing-maze-%dx%d", folder, *folder ? "/" : "", side, side);
        if (number > 1) add_text(path, "-%d", number);
        add_text(path, ".json");
        int file = open(path->data, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file < 0 && errno != EEXIST) return false;
        if (file < 0 && already_holds(path->data, mazes)) return true;
        if (file < 0) continue;
        bool is_written = write(file, mazes, strlen(mazes)) == (ssize_t)strlen(mazes);
        if (close(file) == 0 && is_written) return true;
        unlink(path->data);
        return false;
    }
    return false;
}

bool save_mazes(struct text *path, const char *mazes, int side) {
    return save_in(path, "", mazes, side) || save_in(path, temporary_folder(), mazes, side);
}
