#include "support/files.h"
#include "support/messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

bool is_binary_file(const char *path) {
    struct stat about;
    char start[4096];
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) fclose(file);
    bool is_utf16 = size >= 2 && (!memcmp(start, "\xFF\xFE", 2) || !memcmp(start, "\xFE\xFF", 2));
    return !is_utf16 && memchr(start, '\0', size);
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}
