/* Small text files, whole. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdbool.h>

/* The text of a file, or of standard input for "-", to be freed. Null after a report. */
char *read_text_file(const char *path);

/* Whether a file plainly holds no text, as a picture or an archive does. */
bool is_binary_file(const char *path);

#endif
