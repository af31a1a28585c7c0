/* What carries no meaning among brackets: spaces, quotes, escapes, HTML, and comments. */
#ifndef SMZ_MARKUP_H
#define SMZ_MARKUP_H

#include "read/text.h"

struct comment_style {
    const char *open;
    const char *close; /* null for one that ends with its line */
};

/* Steps over `ascii` if it comes next. */
bool smz_skip_exactly(struct text *text, const char *ascii);

/* Steps over one piece of markup if the character `c`, just peeked, begins one. */
bool smz_skip_markup(struct text *text, int c);

/* Steps over the indent of a line, and the marks of a quoted mail, a block comment or a prompt. */
void smz_skip_margin(struct text *text, bool has_prompts);

/* Steps over the start of a comment if `c` begins one. */
const struct comment_style *smz_open_comment(struct text *text, int c);

/* Steps over the rest of a comment, but not the end of its line. */
void smz_skip_comment(struct text *text, const struct comment_style *style);

#endif
