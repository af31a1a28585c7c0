/* What a file holds. Both `judge` and `grade` know it by this one test. */
#ifndef CLI_SUPPORT_CONTENT_H
#define CLI_SUPPORT_CONTENT_H

#include "base/text.h"

enum content { PLAIN_TEXT, DOCUMENT, ARCHIVE, BINARY_DATA };

/* By its name and its bytes. Text in UTF-16 becomes UTF-8. */
enum content decode_content(struct text *bytes, const char *name);

#endif
