/* Small text files, and questions about paths. */
#ifndef CLI_SUPPORT_FILES_H
#define CLI_SUPPORT_FILES_H

#include "base/text.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

/* Adds its bytes, whatever they are. It stops a little past 64 MiB. */
void add_rest_of_file(struct text *text, FILE *file);

/* The same by a path, or "-" for standard input. Returns false after printing an error. */
bool read_file(struct text *bytes, const char *path);

/* The whole of its text, to be freed. Null after printing an error. */
char *read_text_file(const char *path);

/* Makes the folders that lead to a path, as far as it can. */
void make_parents(const char *path);

const char *base_name(const char *path);

/* "py" for "a/b.py". With no dot, it is the empty end of the path. */
const char *extension_of(const char *path);

/* In upper or lower case. The list ends with null. */
bool has_extension(const char *path, const char *const *extensions);

bool is_folder(const char *path);
const char *temporary_folder(void);

/* The paths made of `prefix`, taken literally, and a match of the shell's `pattern`. The caller
 * frees them with globfree. */
glob_t find_paths(const char *prefix, const char *pattern);

/* Visits a path and all below it, through no link, for as long as `visit` returns true. Returns
 * whether it saw everything. */
typedef bool visitor(const char *path, const struct stat *about, void *context);
bool walk_tree(const char *path, visitor *visit, void *context);

static inline uint64_t bytes_on_disk(const struct stat *about) {
    enum { BYTES_IN_BLOCK = 512 };
    return (uint64_t)about->st_blocks * BYTES_IN_BLOCK;
}

void close_descriptors_from(int first);

#endif
