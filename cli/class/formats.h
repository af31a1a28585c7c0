/* Calls formats.py, which reads and writes the formats that are not ours. */
#ifndef CLI_CLASS_FORMATS_H
#define CLI_CLASS_FORMATS_H

#include "base/text.h"

#include <limits.h>

/* A list is a text in which each string ends with a zero byte. */
static inline void add_to_list(struct text *list, const char *string) {
    add_bytes(list, string, strlen(string) + 1);
}

/* Returns the string at `*at`, and moves past it. */
static inline const char *take_from_list(const char **at) {
    const char *string = *at;
    *at += strlen(string) + 1;
    return string;
}

struct reply {
    struct text bytes;
    char folder[PATH_MAX]; /* in the workspace, with any files that the script left */
};

/* Calls one of the script's JOBS with the real path of `subject`, unless that is null, and then
 * with a list of `arguments`, which it releases. Reports any failure. The reply's bytes must be
 * released in any case. */
bool call_formats(struct reply *reply, const char *job, const char *subject,
                  struct text *arguments);

#endif
