/* How much room UTF-8 text takes on a terminal, whatever the user's locale. */
#ifndef CLI_SUPPORT_WIDTH_H
#define CLI_SUPPORT_WIDTH_H

#include <stddef.h>

/* The columns of the first `size` bytes. */
int display_width(const char *text, size_t size);

#endif
