/* Changes to a text, each at bytes of the original, so that none moves another. */
#ifndef DIAGNOSE_SPLICE_H
#define DIAGNOSE_SPLICE_H

#include "solution/expressions.h"

struct splice {
    int start, end;
    char *text; /* in place of those bytes */
};

/* In the order of their places. It starts as zeros. */
struct splices {
    struct splice *at;
    size_t count;
};

/* Of several that insert at one place, the later goes later. */
__attribute__((format(printf, 4, 5))) void splice(struct splices *splices, int start, int end,
                                                  const char *format, ...);

/* Puts text on both sides of a span. Do this to a span before any within it. */
void surround(struct splices *splices, struct span span, const char *before, const char *after);

/* Adds the bytes of `original` from `start` to `end`, with the splices that lie among them. Of two
 * that overlap, the later is left out. */
void add_spliced(struct text *text, const char *original, int start, int end,
                 const struct splices *splices);

/* Adds the user's file with splices that were made for its code. */
void add_spliced_file(struct text *file, const struct solution *solution,
                      const struct splices *splices);

void release_splices(struct splices *splices);

/* Makes `altered` a solution like `solution`, with other code, for a driver to probe. */
void take_probed_code(struct solution *altered, const struct solution *solution, const char *code);

/* For "%.*s": a span or a token as it is written. */
#define SPELLING(span) (span).end[-1].end - (span).first->start, (span).first->text
#define WORD_OF(token) (token)->size, (token)->text

#endif
