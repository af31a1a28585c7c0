/* Sentences on standard output, wrapped to be read. */
#ifndef CLI_REPORT_WRAP_H
#define CLI_REPORT_WRAP_H

#include "base/text.h"

/* Both release the text, which leaves it ready for more. The second does not wrap it. */
void print_wrapped(struct text *text, const char *indent);
void print_verbatim(struct text *text);

/* The same for a cell of a table, on one line and padded to `width`. */
void print_cell(struct text *text, int width);

#endif
