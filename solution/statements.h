/* The statements among a solution's tokens, as far as brackets and a few keywords show them. It is
 * a guess that holds for ordinary code: whatever is built on it must be checked by running it. */
#ifndef SOLUTION_STATEMENTS_H
#define SOLUTION_STATEMENTS_H

#include "solution/solution.h"

enum statement_kind {
    SIMPLE,
    CONDITIONAL, /* with all its branches */
    BRANCH,      /* an "else", "elif" or "else if", within the statement that it belongs to */
    LOOP,
    DEFINITION, /* of a function, even as a variable's value */
    SCOPE,      /* a class or its like */
    LABEL,
    OTHER_BLOCK /* such as a switch */
};

/* From `first` up to `end`, which is not part of it. */
struct span {
    const struct token *first, *end;
};

struct statement {
    enum statement_kind kind;
    struct span whole;
    struct span header;       /* a condition or what a loop goes over, with no outer brackets */
    const struct token *body; /* its first token, or null */
    const struct token *name; /* of a definition, or null */
    const struct statement *parent;
};

/* In the order of their first tokens. To be freed. */
struct statements {
    struct statement *at;
    size_t count;
};

struct statements find_statements(const struct solution *solution);

/* The innermost that holds a token, or null. */
const struct statement *statement_at(const struct statements *statements,
                                     const struct token *token);

/* The statement itself or the nearest around it that is of a kind, or null. */
const struct statement *enclosing(const struct statement *statement, enum statement_kind kind);

/* The next token at the same depth of brackets. */
static inline const struct token *next_sibling(const struct token *token) {
    return (token->partner > token ? token->partner : token) + 1;
}

/* The first token of a span that is one of the `spellings` and in no inner bracket; or its end. */
const struct token *find_in(struct span span, const char *spellings);

/* Whether there is one. */
static inline bool has_outside_brackets(struct span span, const char *spellings) {
    return find_in(span, spellings) < span.end;
}

/* Whether it brings a name into a block, in a language that has block scope. */
bool is_declaration(const struct statement *statement, const struct language *language);

bool is_keyword(const struct token *token);

static inline bool is_name(const struct token *token) {
    return token->kind == WORD && !is_keyword(token);
}

static inline struct span just(const struct token *token) {
    return (struct span){token, token + 1};
}

/* Whether one of the `spellings` is in the span, at any depth. */
static inline bool mentions(struct span span, const char *spellings) {
    while (span.first < span.end && !is(span.first, spellings)) span.first++;
    return span.first < span.end;
}

/* Those before its body, if it has one. */
static inline struct span own_tokens(const struct statement *statement) {
    return (struct span){statement->whole.first,
                         statement->body ? statement->body : statement->whole.end};
}

static inline bool is_same_token(const struct token *a, const struct token *b) {
    return a->size == b->size && memcmp(a->text, b->text, (size_t)a->size) == 0;
}

/* At any depth; or else the end of the span. */
static inline const struct token *find_name_in(struct span span, const struct token *name) {
    while (span.first < span.end && !is_same_token(span.first, name)) span.first++;
    return span.first;
}

static inline bool mentions_name(struct span span, const struct token *name) {
    return find_name_in(span, name) < span.end;
}

static inline bool is_same_span(struct span a, struct span b) {
    if (a.end - a.first != b.end - b.first) return false;
    for (ptrdiff_t i = 0; i < a.end - a.first; i++)
        if (!is_same_token(a.first + i, b.first + i)) return false;
    return true;
}

#endif
