/* One line of text, as the syntax of plain rows sees it. */
#ifndef SMZ_LINE_H
#define SMZ_LINE_H

#include "read/input.h"

enum line_kind {
    LINE_NONE,
    LINE_END,     /* of the input */
    LINE_BLANK,   /* spaces and separators at most */
    LINE_ROW,     /* cells alone, which are now in the input's row */
    LINE_NUMBERS, /* one or two: a size, or an answer */
    LINE_BROKEN,  /* mostly cells, but no row */
    LINE_TITLE,   /* other text */
    LINE_OTHER    /* text with brackets, or too long to tell */
};

struct line {
    enum line_kind kind;
    struct spot start, end;
    struct fault fault;    /* why it is no row */
    size_t fields, marks;  /* its width as a row with gaps, and as one without */
    size_t longest_run[2]; /* of cells among other text, by is_art */
    size_t size[2];        /* for numbers: rows and columns */
    bool is_art;           /* for a row: whether it is of '.' and '#' */
};

/* Reads a line from its start. The cursor ends after a row or a blank, numbers or title line, and
 * stays at the start of any other. */
bool smz_read_line(struct input *input, struct line *line);

#endif
