#include "judge/workspace.h"
#include "report.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char path[PATH_MAX];
static int descriptor = -1;

bool open_workspace(void) {
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent) parent = "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/snakemaze-XXXXXX", parent);
    if (mkdtemp(pattern) && realpath(pattern, path))
        descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        trouble("cannot make a temporary folder in %s: %s", parent, strerror(errno));
    atexit(close_workspace);
    return descriptor >= 0;
}

const char *workspace_path(void) {
    return path;
}

int workspace_descriptor(void) {
    return descriptor;
}

FILE *create_in_workspace(const char *name) {
    int created = openat(descriptor, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    FILE *file = created < 0 ? NULL : fdopen(created, "w");
    if (!file) trouble("%s/%s: %s", path, name, strerror(errno));
    return file;
}

bool finish_file(FILE *file) {
    bool failed = ferror(file);
    if (fclose(file) == 0 && !failed) return true;
    trouble("cannot write in %s: %s", path, strerror(errno));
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
    if (descriptor >= 0) close(descriptor);
    if (path[0]) remove_entry(AT_FDCWD, path);
    descriptor = -1;
    path[0] = '\0';
}
