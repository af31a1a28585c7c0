/* Small text files, and questions about paths. */
#ifndef CLI_SUPPORT_FILES_H
#define CLI_SUPPORT_FILES_H

#include <stdbool.h>

/* The text of a file, or of standard input for "-", to be freed. Null after printing an error. */
char *read_text_file(const char *path);

/* Whether a file plainly holds no text, as a picture or an archive does. */
bool is_binary_file(const char *path);

bool is_folder(const char *path);
const char *temporary_folder(void);

#endif
