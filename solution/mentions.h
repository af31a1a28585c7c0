/* The places where a tool's message names the copy, such as "./solution.py", line 12. */
#ifndef SOLUTION_MENTIONS_H
#define SOLUTION_MENTIONS_H

#include "solution/copy.h"

struct mention {
    const char *start;     /* of the copy's path */
    const char *separator; /* what lies between its name and the number */
    const char *digits, *end;
    int line; /* in the user's file; 0 if none is given */
};

/* Moves on to the first one from `mention->end`, so start with {.end = text}. False at the end. */
bool next_mention(const struct copy *copy, struct mention *mention);

/* As opposed to one that the judge added. */
static inline bool is_users_line(const struct copy *copy, int line) {
    return line >= 1 && line <= copy->solution->line_count;
}

#endif
