/* Messages, and text from outside made safe to show. */
#ifndef CLI_SUPPORT_MESSAGES_H
#define CLI_SUPPORT_MESSAGES_H

#include "base/memory.h"

#include <snakemaze.h>
#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_WRONG = 1, EXIT_ERROR = 2 };

/* Prints "snakemaze: MESSAGE" on standard error, and returns EXIT_ERROR. */
__attribute__((format(printf, 1, 2))) int print_error(const char *format, ...);

/* Prints "NAME:LINE:COLUMN: cause" and the spot on standard error, and returns EXIT_ERROR. */
int report_input_error(const char *name, const snakemaze_error *error);

/* Writes text with '?' for control characters and broken UTF-8, other than tabs and new lines. */
void write_printable(FILE *out, const char *text);

#endif
