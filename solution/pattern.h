/* POSIX extended regular expressions, by line: ^ and $ match at each, and . never matches its end.
 * \s, \w, \d and \W are classes, as in Perl. A null pattern matches nothing.
 * <regex.h> is all that these folders take from POSIX, since the page's libc has it too. */
#ifndef SOLUTION_PATTERN_H
#define SOLUTION_PATTERN_H

#include "base/text.h"

struct match {
    const char *start, *end;
    const char *capture; /* the last group that took part, or else the whole */
    int capture_size;
};

/* `match` may be null. It is set only if there is one. */
bool find_pattern(const char *text, const char *pattern, struct match *match);

/* The same, but only at the very start of the text. */
bool begins_with_pattern(const char *text, const char *pattern, struct match *match);

/* Replaces every match. \1 to \9 in the replacement are groups. */
void replace_pattern(struct text *text, const char *pattern, const char *replacement);

/* Adds `skeleton` with the capture in place of each \1. */
void add_filled(struct text *out, const char *skeleton, const char *capture, int capture_size);

#endif
