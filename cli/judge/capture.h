/* The start and the end of what a process prints, however much that is. */
#ifndef CLI_JUDGE_CAPTURE_H
#define CLI_JUDGE_CAPTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CAPTURE_PART = 4096 };

struct capture {
    uint64_t total;
    size_t size;
    char text[2 * CAPTURE_PART + 1]; /* past this size, the middle is dropped */
};

void clear_capture(struct capture *capture);
void add_to_capture(struct capture *capture, const char *bytes, size_t count);

/* A few dozen lines of it for a person to read, to be freed. The workspace's copy of the solution,
 * `copy_name`, becomes `user_path`; `prefix` and the judge's own stack frames are taken out. */
char *tidy_capture(const struct capture *capture, const char *copy_name, const char *user_path,
                   const char *prefix);

#endif
