#define _DEFAULT_SOURCE /* NOLINT: for syscall */
#include "support/files.h"
#include "support/messages.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

/* Above the longest route, spelled out in JSON. */
enum { LARGEST_FILE = 64 << 20 };

/* Returns why it failed, or null. */
static const char *read_all(FILE *file, char **text) {
    size_t size = 0;
    for (size_t capacity = 1 << 16; capacity <= LARGEST_FILE; capacity *= 2) {
        char *larger = realloc(*text, capacity + 1);
        if (!larger) return "out of memory";
        *text = larger;
        size += fread(larger + size, 1, capacity - size, file);
        larger[size] = '\0';
        if (ferror(file)) return errno == EISDIR ? "this is a folder" : strerror(errno);
        if (strlen(larger) < size) return "this is binary data or UTF-16; save it as UTF-8 text";
        if (size < capacity) return NULL;
    }
    return "the file is larger than 64 MiB";
}

char *read_text_file(const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *text = NULL;
    const char *cause = file ? read_all(file, &text) : strerror(errno);
    if (file && file != stdin) fclose(file);
    if (!cause) return text;
    print_error("%s: %s", path, cause);
    free(text);
    return NULL;
}

void add_rest_of_file(struct text *text, FILE *file) {
    char bytes[4096];
    for (size_t count = 0; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        add_bytes(text, bytes, count);
}

bool is_binary_file(const char *path) {
    struct stat about;
    char start[4096];
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) fclose(file);
    bool is_utf16 = size >= 2 && (!memcmp(start, "\xFF\xFE", 2) || !memcmp(start, "\xFE\xFF", 2));
    return !is_utf16 && memchr(start, '\0', size);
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

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

glob_t find_paths(const char *prefix, const char *pattern) {
    struct text whole = {0};
    for (; *prefix; prefix++)
        add_text(&whole, "%s%c", strchr("*?[\\", *prefix) ? "\\" : "", *prefix);
    add_text(&whole, "%s", pattern);
    glob_t found = {0};
    glob(whole.data, 0, NULL, &found);
    release_text(&whole);
    return found;
}

/* The tree may be changing, so what has gone is no failure. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as a path can be long */
bool walk_tree(const char *path, visitor *visit, void *context) {
    struct stat about;
    if (lstat(path, &about) != 0) return errno == ENOENT;
    if (!visit(path, &about, context)) return false;
    if (!S_ISDIR(about.st_mode)) return true;
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, NULL);
    bool is_whole = count >= 0 || errno == ENOENT;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct text inner = {0};
        add_text(&inner, "%s/%s", path, name);
        if (is_whole && !is_among(name, strlen(name), ". .."))
            is_whole = walk_tree(inner.data, visit, context);
        release_text(&inner);
        free(entries[i]);
    }
    free((void *)entries);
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
