#include "class/submissions.h"
#include "base/text.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void add_file(struct submissions *submissions, const char *path) {
    APPEND(submissions->paths, submissions->count, copy_of(path));
}

static int is_listed(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] != '.' && strcmp(name, "node_modules") != 0 &&
           strcmp(name, "__pycache__") != 0 && strcmp(name, "__MACOSX") != 0;
}

static int compare_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A link to a folder could lead round in a circle, and a FIFO would never end. */
static bool is_worth_reading(const char *path) {
    struct stat link, target;
    if (lstat(path, &link) != 0 || stat(path, &target) != 0) return true;
    return S_ISREG(target.st_mode) || S_ISDIR(link.st_mode);
}

/* What cannot be listed gets a row, which will say why. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_path(struct submissions *submissions, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_listed, compare_bytes);
    if (count < 0) add_file(submissions, path);
    for (int i = 0; i < count; i++) {
        struct text inner = {0};
        add_text(&inner, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                 entries[i]->d_name);
        if (is_worth_reading(inner.data)) add_path(submissions, inner.data);
        release_text(&inner);
        free(entries[i]);
    }
    free((void *)entries);
}

struct submissions list_submissions(char *const *paths, size_t count) {
    struct submissions submissions = {0};
    for (size_t i = 0; i < count; i++) add_path(&submissions, paths[i]);
    return submissions;
}

void release_submissions(struct submissions *submissions) {
    for (size_t i = 0; i < submissions->count; i++) free(submissions->paths[i]);
    free((void *)submissions->paths);
}
