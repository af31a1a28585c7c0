/* Mazes in brackets, among any other text. This file finds the tokens; pairs.c judges the pairs. */
#ifndef SMZ_BRACKETS_H
#define SMZ_BRACKETS_H

#include "read/pairs.h"

enum token {
    TOKEN_SYMBOL,
    TOKEN_CLOSE,
    TOKEN_CELL,
    TOKEN_WORD,
    TOKEN_IDEOGRAPH, /* a word outside ASCII, which needs no space after it */
    TOKEN_KEY        /* ':' or '=' */
};

/* All zeros at the start. */
struct brackets {
    enum token last;
    uint64_t last_end;    /* its offset */
    size_t line_comment;  /* the depth of the comment that ends with this line, or 0 */
    size_t block_comment; /* likewise */
    bool has_prompts;     /* whether Python's >>> has been seen */
    struct pairs pairs;
};

/* Reads to the end of a maze or of the input, or else to a line where plain rows could begin, and
 * then sets *at_free_line. */
bool smz_read_brackets(struct input *input, struct brackets *brackets, bool *at_free_line);

#endif
