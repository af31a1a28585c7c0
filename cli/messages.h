/* Messages, and text from outside made safe to show. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include <snakemaze.h>
#include <stdio.h>

/* Prints "snakemaze: MESSAGE" on standard error, and returns EXIT_TROUBLE. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
int trouble(const char *format, ...);

/* Prints "NAME:LINE:COLUMN: cause" and the spot on standard error, and returns EXIT_TROUBLE. */
int report_input_error(const char *name, const snakemaze_error *error);

/* Writes text with '?' for control characters and broken UTF-8, other than tabs and new lines. */
void write_harmless(FILE *out, const char *text);

void write_json_string(FILE *out, const char *text);

/* The command has no use for a partial result, so this exits unless the memory was granted. */
void require_memory(bool granted);

#endif
