#include "run/workspace.h"
#include "run/disk.h"
#include "run/janitor.h"
#include "support/files.h"
#include "support/messages.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char workspace[PATH_MAX];

bool join_path(char path[PATH_MAX], const char *folder, const char *name) {
    bool fits = snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
    if (!fits) errno = ENAMETOOLONG;
    return fits;
}

static bool make_folder_in(const char *parent, const char *skeleton, char path[PATH_MAX]) {
    char pattern[PATH_MAX];
    if (join_path(pattern, parent, skeleton) && mkdtemp(pattern) && realpath(pattern, path))
        return true;
    report_write_failure(parent);
    path[0] = '\0';
    return false;
}

static void remove_workspace(void) {
    remove_tree(workspace);
}

bool open_workspace(void) {
    if (!make_folder_in(temporary_folder(), "snakemaze-XXXXXX", workspace)) return false;
    if (start_janitor(remove_workspace)) {
        atexit(dismiss_janitor);
        return true;
    }
    print_error("cannot start a process: %s", strerror(errno));
    remove_workspace();
    return false;
}

const char *workspace_path(void) {
    return workspace;
}

bool make_folder(char path[PATH_MAX]) {
    return make_folder_in(workspace, "XXXXXX", path);
}

static int open_new(const char *folder, const char *name) {
    char path[PATH_MAX];
    if (!join_path(path, folder, name)) return -1;
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
}

bool create_file_in(const char *folder, const char *name) {
    int descriptor = open_new(folder, name);
    return descriptor >= 0 && close(descriptor) == 0;
}

bool write_file_in(const char *folder, const char *name, const char *text) {
    remove_in(folder, name);
    int descriptor = open_new(folder, name);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    bool is_written = file && fputs(text, file) >= 0;
    if (file && fclose(file) != 0) is_written = false;
    if (!is_written) report_write_failure(folder);
    return is_written;
}

void make_executable(const char *folder, const char *name) {
    char path[PATH_MAX];
    struct stat about;
    if (join_path(path, folder, name) && lstat(path, &about) == 0 && S_ISREG(about.st_mode))
        chmod(path, 0700);
}

/* A tree may be deeper than our descriptors or stack allow, so what lies too deep is moved up to
 * `top`, for another pass. Returns whether anything was. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool remove_at(int top, int parent, const char *name, int depth) {
    enum { DEEPEST = 32 };
    struct stat about;
    if (fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) != 0) return false;
    if (!S_ISDIR(about.st_mode)) {
        unlinkat(parent, name, 0);
        return false;
    }
    fchmodat(parent, name, 0700, 0);
    if (depth == DEEPEST) {
        char moved[32];
        snprintf(moved, sizeof moved, "deep-%llu", (unsigned long long)about.st_ino);
        return renameat(parent, name, top, moved) == 0;
    }
    bool has_moved = false;
    int inner = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *folder = inner < 0 ? NULL : fdopendir(inner);
    if (depth == 0) top = inner;
    for (const struct dirent *file = NULL; folder && (file = readdir(folder));) {
        if (strcmp(file->d_name, ".") == 0 || strcmp(file->d_name, "..") == 0) continue;
        if (remove_at(top, inner, file->d_name, depth + 1)) has_moved = true;
    }
    if (folder) closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
    return has_moved;
}

void remove_tree(const char *path) {
    while (remove_at(-1, AT_FDCWD, path, 0)) continue;
}

void remove_in(const char *folder, const char *name) {
    char path[PATH_MAX];
    if (join_path(path, folder, name)) remove_tree(path);
}
