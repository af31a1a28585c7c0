/* Plain rows: a line of cells for each row, with optional size lines and titles. */
#ifndef SMZ_PLAIN_H
#define SMZ_PLAIN_H

#include "read/line.h"

/* What the lines before tell about the next maze. All zeros at the start. */
struct plain {
    struct line held;     /* read to end the last maze, and not yet used */
    struct line previous; /* the line just above */
    struct line size;
    struct line stray; /* a lone or broken row that no maze has claimed */
    bool size_may_be_answer;
    size_t last_cols;    /* of the last plain maze */
    bool follows_square; /* with only blank lines between */
};

/* From the start of a line, reads up to the end of a maze, or to a line that is not its own. */
bool smz_read_plain(struct input *input, struct plain *plain);

#endif
