#define _DEFAULT_SOURCE /* NOLINT: for syscall */
#include "support/files.h"
#include "support/content.h"
#include "support/messages.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

/* Above the longest route, spelled out in JSON. */
enum { LARGEST_FILE = 64 << 20 };

void add_rest_of_file(struct text *text, FILE *file) {
    char bytes[4096];
    while (text->size <= LARGEST_FILE) {
        size_t count = fread(bytes, 1, sizeof bytes, file);
        add_bytes(text, bytes, count); /* even none, so that an empty file has data */
        if (count == 0) break;
    }
}

bool read_file(struct text *bytes, const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file) add_rest_of_file(bytes, file);
    bool is_read = file && !ferror(file);
    if (!is_read)
        print_error("%s: %s", path, errno == EISDIR ? "this is a folder" : strerror(errno));
    if (file && file != stdin) fclose(file);
    return is_read;
}

char *read_text_file(const char *path) {
    SCOPED struct text text = {0};
    if (!read_file(&text, path)) return NULL;
    if (text.size > LARGEST_FILE) {
        print_error("%s: the file is larger than 64 MiB", path);
        return NULL;
    }
    enum content content = decode_content(&text, "");
    if (content != PLAIN_TEXT) {
        print_error("%s: this is not plain text", path);
        return NULL;
    }
    return copy_of(string_of(&text));
}

void make_parents(const char *path) {
    char *parent = copy_of(path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777);
        *slash = '/';
    }
    free(parent);
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot + 1 : path + strlen(path);
}

bool has_extension(const char *path, const char *const *extensions) {
    for (; *extensions; extensions++)
        if (strcasecmp(extension_of(path), *extensions) == 0) return true;
    return false;
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

glob_t find_paths(const char *prefix, const char *pattern) {
    SCOPED struct text whole = {0};
    for (; *prefix; prefix++) {
        if (strchr("*?[\\", *prefix)) add_text(&whole, "\\");
        add_bytes(&whole, prefix, 1);
    }
    add_text(&whole, "%s", pattern);
    glob_t found = {0};
    glob(whole.data, 0, NULL, &found);
    return found;
}

/* The tree may be changing, so what has gone is no failure. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as a path can be long */
bool walk_tree(const char *path, visitor *visit, void *context) {
    struct stat about;
    if (lstat(path, &about) != 0) return errno == ENOENT;
    if (!visit(path, &about, context)) return false;
    if (!S_ISDIR(about.st_mode)) return true;
    struct dirent **files = NULL;
    int count = scandir(path, &files, NULL, NULL);
    bool is_whole = count >= 0 || errno == ENOENT;
    for (int i = 0; i < count; i++) {
        const char *name = files[i]->d_name;
        SCOPED struct text inner = text_of("%s/%s", path, name);
        if (is_whole && !is_among(name, strlen(name), ". .."))
            is_whole = walk_tree(inner.data, visit, context);
        free(files[i]);
    }
    free((void *)files);
    return is_whole;
}

void close_descriptors_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    enum { MOST = 1 << 14 }; /* the limit may be in the billions */
    long limit = sysconf(_SC_OPEN_MAX);
    for (int descriptor = first; descriptor < limit && descriptor < MOST; descriptor++)
        close(descriptor);
}
