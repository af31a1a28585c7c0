/* The start and the end of what a process prints, however much that is. */
#ifndef CLI_RUN_CAPTURE_H
#define CLI_RUN_CAPTURE_H

#include <stddef.h>

enum { CAPTURE_PART = 1 << 15 };

struct capture {
    size_t size;
    char text[2 * CAPTURE_PART + 1]; /* past this size, the middle is dropped */
};

void clear_capture(struct capture *capture);
void add_to_capture(struct capture *capture, const char *bytes, size_t count);

#endif
