/* Containment with no privilege: Landlock for files and signals, and call_filter.h for the rest.
 * docs/sandbox.md says what is promised. */
#ifndef CLI_RUN_SANDBOX_H
#define CLI_RUN_SANDBOX_H

#include "base/text.h"

/* What contained code is given, beside its own folder. */
struct access {
    char **readable, **variables; /* real paths, and NAME=VALUE */
    size_t readable_count, variable_count;
};

/* Call it before entering. If this system has none, it adds why, as a phrase. */
bool find_sandbox(struct text *why);

/* For a process that is about to become a tool or a solution. It may write in `folder`, and also
 * read `cache`, which may be empty. Returns false, with errno set, if it is not contained. */
bool enter_sandbox(const struct access *access, const char *folder, const char *cache);

#endif
