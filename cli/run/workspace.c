#include "run/workspace.h"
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
    print_error("cannot make a temporary folder in %s: %s", parent, strerror(errno));
    path[0] = '\0';
    return false;
}

bool open_workspace(void) {
    atexit(close_workspace);
    return make_folder_in(temporary_folder(), "snakemaze-XXXXXX", workspace);
}

bool make_folder(char path[PATH_MAX]) {
    return make_folder_in(workspace, "XXXXXX", path);
}

void nest_workspace(void) {
    setenv("TMPDIR", workspace, 1);
    workspace[0] = '\0';
}

bool write_file_in(const char *folder, const char *name, const char *text) {
    char path[PATH_MAX];
    FILE *file = join_path(path, folder, name) ? fopen(path, "w") : NULL;
    bool is_written = file && fputs(text, file) >= 0;
    if (file && fclose(file) == 0 && is_written) return true;
    print_error("cannot write in %s: %s", folder, strerror(errno));
    return false;
}

/* Never follows a link. */
static void remove_entry(int parent, const char *name) { /* NOLINT(misc-no-recursion) */
    struct stat about;
    bool is_folder =
        fstatat(parent, name, &about, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(about.st_mode);
    if (is_folder) {
        fchmodat(parent, name, 0700, 0);
        int inner = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
        DIR *folder = inner < 0 ? NULL : fdopendir(inner);
        for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
                remove_entry(inner, entry->d_name);
        if (folder) closedir(folder);
    }
    unlinkat(parent, name, is_folder ? AT_REMOVEDIR : 0);
}

void close_workspace(void) {
    if (workspace[0]) remove_entry(AT_FDCWD, workspace);
    workspace[0] = '\0';
}
