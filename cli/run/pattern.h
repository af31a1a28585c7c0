/* POSIX extended regular expressions, by line: ^ and $ match at each, and . never matches its end.
 * \s, \w, \d and \W are classes, as in Perl. A null pattern matches nothing. */
#ifndef CLI_RUN_PATTERN_H
#define CLI_RUN_PATTERN_H

#include "present/text.h"

struct match {
    const char *start, *end;
    const char *capture; /* the last group that took part, or else the whole */
    int capture_size;
};

/* `match` may be null. */
bool find_pattern(const char *text, const char *pattern, struct match *match);

/* Adds `text` with every match replaced. \1 to \9 in the replacement are groups. */
void add_replaced(struct text *out, const char *text, const char *pattern, const char *replacement);

/* Adds `skeleton` with the capture in place of each \1. */
void add_filled(struct text *out, const char *skeleton, const char *capture, int capture_size);

#endif
