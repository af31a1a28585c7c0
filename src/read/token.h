/* Text as tokens, and what the tokens so far say about a maze that might come next. */
#ifndef SMZ_TOKEN_H
#define SMZ_TOKEN_H

#include "read/stream.h"

enum token_kind {
    /* These end a list. */
    TOKEN_NEWLINE,
    TOKEN_END,
    TOKEN_COMMENT, /* only its opening mark */
    TOKEN_COMMENT_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    /* These lie within one. */
    TOKEN_CELL,
    TOKEN_NUMBER, /* any other */
    TOKEN_WORD,
    TOKEN_COMMA, /* or a semicolon */
    TOKEN_KEY,   /* ':' or '=' */
    TOKEN_QUOTE,
    TOKEN_ELLIPSIS,
    TOKEN_SYMBOL
};

struct token {
    enum token_kind kind;
    int c;            /* its first character, or CHAR_LETTER for a word that ends outside ASCII */
    bool is_glued;    /* to the token before */
    bool has_letters; /* two or more, if it is a word: one could be a slip of the hand */
    struct spot spot;
};

struct comment_style {
    const char *open, *close; /* the second is null for one that ends with its line */
};

struct scanner {
    struct token token, before;
    const struct comment_style *style;  /* of the last TOKEN_COMMENT */
    const struct comment_style *margin; /* of the line comment that the text lies in, or null */
    uint64_t hidden_line; /* of a comment within the maze that holds only a row, or 0 */
    bool has_prompts;     /* whether Python's >>> has been seen */
};

/* Steps over the next token, and over spaces, backslash escapes and HTML before it. */
const struct token *smz_next_token(struct stream *stream, struct scanner *scanner);

/* The same within a maze, where line endings, margins and comments mean nothing. `unproven_from` is
 * the opening bracket while the text may yet be prose, and null once it is a maze. While it is set,
 * a long comment that may hold another maze is returned as a TOKEN_COMMENT. */
const struct token *smz_next_inner_token(struct stream *stream, struct scanner *scanner,
                                         const struct spot *unproven_from);

/* At a 0 or 1, steps over it and any tail such as ".000e+00". Returns whether the tail is sound. */
bool smz_step_over_digit(struct stream *stream);

/* Whether the token just read is a word with this part in it, in either case. */
bool smz_word_has(const struct stream *stream, const struct token *word, const char *part);

/* The same for the whole word. */
bool smz_word_is(const struct stream *stream, const struct token *word, const char *whole);

/* Whether the last two tokens are arithmetic, as in "* 3", and not Markdown's stars. */
bool smz_is_operation(const struct stream *stream, const struct scanner *scanner);

/* Where something stands: first on its line or in its list, after a name such as "grid =", or
 * else within code or a sentence. */
enum place { PLACE_ALONE, PLACE_NAMED, PLACE_IN_TEXT };

struct context {
    enum place place;
    bool says_input, is_labelled; /* by "Input", and then by its colon */
    bool goes_on;                 /* on the next line, as after "dirs =" */
    bool awaits_maze;             /* as after "grid =" */
    bool is_nested;               /* within a bracket */
    bool has_words;               /* once the input has shown itself to be an article or code */
    bool is_article, has_strings; /* once a maze has had a label; and strings for rows */
};

/* guess/context.c. Whether the token just read, on a line with brackets, shows words. */
bool smz_shows_words(struct stream *stream, const struct scanner *scanner);
/* Takes account of the token just read. */
void smz_follow_context(struct context *context, struct stream *stream,
                        const struct scanner *scanner);

static inline void context_after_maze(struct context *context) {
    *context = (struct context){.is_article = context->is_article || context->is_labelled,
                                .has_words = context->has_words,
                                .has_strings = context->has_strings};
}

#endif
