/* How one text differs from another, by lines. They are short, and differ in few places. */
#ifndef PRESENT_DIFF_H
#define PRESENT_DIFF_H

#include "base/text.h"

/* As `patch` takes it. */
void add_unified_diff(struct text *text, const char *before, const char *after, const char *path);

/* For a person: the lines that go and come after "-" or "+", and those around them, with less
 * indentation. Each old line has its number. Where one line becomes another, a line of carets under
 * the new one marks the part that changed. */
void add_numbered_diff(struct text *text, const char *before, const char *after);

#endif
