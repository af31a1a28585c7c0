/* How one text differs from another, by lines. They are short, and differ in few places. */
#ifndef PRESENT_DIFF_H
#define PRESENT_DIFF_H

#include "base/text.h"

/* As `patch` takes it. */
void add_unified_diff(struct text *text, const char *before, const char *after, const char *path);

/* The columns that `size` bytes take on a screen. */
typedef int width_measure(const char *text, size_t size);

/* For a person: the lines that go and come after "-" or "+", and those around them, with less
 * indentation. Each old line has its number. Where one line becomes another, a line of carets under
 * the new one marks the part that changed. With a null `width_of`, that line has one place for
 * each character, so that a program can count them. */
void add_numbered_diff(struct text *text, const char *before, const char *after,
                       width_measure *width_of);

#endif
