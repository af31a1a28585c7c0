/* The files of a class, in an order that is the same everywhere. */
#ifndef CLI_CLASS_SUBMISSIONS_H
#define CLI_CLASS_SUBMISSIONS_H

#include <stdbool.h>
#include <stddef.h>

struct submissions {
    char **paths;
    size_t count;
};

/* Files stay in the order given. A folder gives those in it and in its folders, by name, leaving
 * out what is hidden and what tools make. */
struct submissions list_submissions(char *const *paths, size_t count);
void release_submissions(struct submissions *submissions);

#endif
