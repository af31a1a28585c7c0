/* Sentences on standard output, wrapped to be read. */
#ifndef CLI_REPORT_PROSE_H
#define CLI_REPORT_PROSE_H

#include "present/text.h"

/* Both release the text, which leaves it ready for more. The second does not wrap it. */
void print_wrapped(struct text *text, const char *indent);
void print_verbatim(struct text *text);

#endif
