/* The code within a file as people hold it. What is not code becomes DROPPED, but for the ends of
 * lines, so every byte and line stays where it is in the user's file. */
#ifndef SOLUTION_EXTRACT_H
#define SOLUTION_EXTRACT_H

#include <stddef.h>

/* A block of Markdown between ``` or ~~~ lines. */
struct fence {
    size_t start, end; /* of the code */
    size_t indent;
    char tag[16];
};

/* Finds the first block from the line at `from`. Returns where the text after it starts, or 0. */
size_t find_fence(const char *text, size_t from, struct fence *fence);

/* Keeps only that block, without the fence's indentation. */
void keep_fence(char *text, const struct fence *fence);

/* An editor plugin submits only what lies between its marks, so this keeps only that. */
void keep_marked(char *text);

/* Code that is pasted from a web page has no-break spaces and their kin. This makes them plain, and
 * drops a byte order mark. */
void make_spaces_plain(char *text);

/* Makes each byte DROPPED, but for the ends of lines. */
void drop(char *text, size_t size);

#endif
