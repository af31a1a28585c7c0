/* What a solution printed, and where it stopped, as text. */
#ifndef CLI_REPORT_OUTPUT_H
#define CLI_REPORT_OUTPUT_H

#include "run/session.h"

/* The first and last lines of `output`, `most` in all, with a mark for any left out. Each starts
 * with `indent`. With `most` at 0, it is all there and no line is cut. */
void add_output(struct text *text, const char *output, size_t most, const char *indent);

/* The error's message, and the lines of the user's file that were running. There may be none. */
void add_trace(struct text *text, const struct outcome *outcome, const struct solution *solution);

#endif
