/* Code as tokens, in any of the languages. It knows comments, strings, brackets and indentation,
 * and leaves all meaning to its caller. Any text has tokens, even text that would not compile.
 *
 * Indented code gets the tokens that braces would give it, so that callers need know only one
 * shape: "if a:\n  b\n" is  if a : { b ; }  and the last three marks take up no bytes. */
#ifndef SOLUTION_TOKENS_H
#define SOLUTION_TOKENS_H

#include "base/text.h"
#include "solution/traits.h"

/* Stands for each byte of the user's file that is not code. It is never part of UTF-8. */
#define DROPPED '\xFF'

enum token_kind { NO_TOKEN, WORD, NUMBER, STRING, SYMBOL };

struct token {
    enum token_kind kind;
    const char *text;
    int size;
    int start, end, line;        /* in the user's own file; bytes from 0, and lines from 1 */
    const struct token *partner; /* of a bracket, or null */
    const struct token *within;  /* the nearest opening bracket around it, or null */
};

/* There are this many of NO_TOKEN at each end, so a caller may look a little way past it. */
enum { TOKEN_MARGIN = 8 };

/* Deeper ones have no partner, which bounds the work of any caller that goes into them. */
enum { DEEPEST_BRACKET = 256 };

struct tokens {
    const struct token *first, *end;
};

/* The tokens point into `code`. Indented code has # for comments, and other code has C's. */
struct tokens read_tokens(const char *code, const struct traits *traits);
void release_tokens(struct tokens *tokens);

/* From 0. What is DROPPED takes up no room. */
int column_at(const char *code, int offset);

/* Whether it is one of the `spellings`, which have spaces between them. */
static inline bool is(const struct token *token, const char *spellings) {
    return is_among(token->text, (size_t)token->size, spellings);
}

/* The next token if this is one of the `spellings`, and otherwise this one. */
static inline const struct token *skip_optional(const struct token *token, const char *spellings) {
    return is(token, spellings) ? token + 1 : token;
}

/* Whether it is a mark that indented code implies, and does not spell. */
static inline bool is_implied(const struct token *token) {
    return token->start == token->end;
}

#endif
