/* Sentences, wrapped to be read. */
#ifndef CLI_REPORT_WRAP_H
#define CLI_REPORT_WRAP_H

#include "draw/screen.h"

/* Each line begins with `indent`. One that continues an item of a list, "- ...", gets more. */
void print_wrapped(const char *text, const char *indent, const struct screen *screen);

#endif
