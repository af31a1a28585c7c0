/* Sentences on standard output, wrapped to be read. */
#ifndef CLI_REPORT_WRAP_H
#define CLI_REPORT_WRAP_H

#include "base/text.h"

/* Each line begins with `indent`. One that continues an item of a list, "- ...", gets more. */
void print_wrapped(const char *text, const char *indent);

/* Does not wrap it. Releases the text, which leaves it ready for more. */
void print_verbatim(struct text *text);

/* The same for a cell of a table, on one line and padded to `width`. */
void print_cell(struct text *text, int width);

#endif
