/* A file as the parts that could each be left out: its outermost statements, and the members of the
 * class around the entry. It goes by lines and names alone, so a run must bear out what it says. */
#ifndef SOLUTION_PARTS_H
#define SOLUTION_PARTS_H

#include "solution/statements.h"

enum part_kind {
    ENTRY_PART,
    HEADER_PART,    /* of a block that is split further, such as "class Solution {" */
    DECORATOR_PART, /* or an annotation, on a line of its own above one of those two */
    OTHER_PART
};

struct part {
    enum part_kind kind;
    struct span span;
};

struct parts {
    const struct solution *solution;
    struct part *at; /* in the file's order; to be freed */
    size_t count;
};

/* There are none if the brackets do not match, since nobody can tell then where a part ends. */
struct parts find_parts(const struct solution *solution);

/* The first that has a token on the line, or null. */
const struct part *part_at(const struct parts *parts, int line);

/* For the start of one such as "@profile" or "[TestClass]", the token after it; else null. */
const struct token *after_decorator(const struct token *token);

/* needs.c: whether the entry can do without a part. */
enum necessity { NOT_NEEDED, PERHAPS_NEEDED, NEEDED };
enum necessity need_for(const struct parts *parts, const struct part *part);

#endif
