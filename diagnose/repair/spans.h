/* Where tokens and spans lie in the user's code. */
#ifndef DIAGNOSE_REPAIR_SPANS_H
#define DIAGNOSE_REPAIR_SPANS_H

#include "diagnose/outline.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_TOKEN(span, each) \
    for (const struct token *each = (span).first; each < (span).end; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline struct span all_tokens(const struct solution *solution) {
    return (struct span){solution->tokens.first, solution->tokens.end};
}

/* In tokens. */
static inline ptrdiff_t length_of(struct span span) {
    return span.end - span.first;
}

static inline const struct token *last_of(struct span span) {
    return span.end - 1;
}

static inline int start_byte(struct span span) {
    return span.first->start;
}

static inline int end_byte(struct span span) {
    return last_of(span)->end;
}

/* The very same tokens, where is_same_span asks only that they be spelled alike. */
static inline bool is_same_place(struct span a, struct span b) {
    return a.first == b.first && a.end == b.end;
}

/* `outer` may be zeros, and then covers nothing. */
static inline bool covers(struct span outer, struct span inner) {
    return outer.first && outer.first <= inner.first && inner.end <= outer.end;
}

#endif
