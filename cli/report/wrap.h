/* Sentences on standard output, wrapped to be read. */
#ifndef CLI_REPORT_WRAP_H
#define CLI_REPORT_WRAP_H

#include "base/text.h"

/* Each line begins with `indent`. One that continues an item of a list, "- ...", gets more. */
void print_wrapped(const char *text, const char *indent);

#endif
