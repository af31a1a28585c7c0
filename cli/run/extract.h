/* The code within a file as people hold it. Each function here blanks text in place and keeps every
 * line where it is, so that a line of the code is the same line of the user's file. */
#ifndef CLI_RUN_EXTRACT_H
#define CLI_RUN_EXTRACT_H

#include <stdbool.h>
#include <stddef.h>

/* A block of Markdown between ``` or ~~~ lines. */
struct fence {
    const char *start, *end; /* of the code */
    size_t indent;
    char tag[16];
};

/* Finds the first block from `text`, which starts a line. Returns the text after it, or null. */
const char *find_fence(const char *text, struct fence *fence);

/* Keeps only that block of `text`, without the fence's indentation. */
void keep_fence(char *text, const struct fence *fence);

/* An editor plugin submits only what lies between its marks, so this keeps only that. */
void keep_marked(char *text);

/* Blanks comments, and what in a string could pass for structure. */
void blank_comments(char *text, bool uses_hash);

/* From 1. */
int line_number_at(const char *text, const char *place);

#endif
