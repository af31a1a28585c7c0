/* Text that may hold mazes, in brackets or as plain rows:
 *
 *     prose   = { token | literal }                            prose.c
 *     literal = OPEN item { [COMMA] item } [COMMA] CLOSE       literal.c
 *     item    = { token } list { token }
 *     list    = OPEN CELL { [COMMA] CELL } [COMMA] CLOSE       list.c
 *             | QUOTE row QUOTE
 *
 *     block   = [ size ] row [ table rule ] { { blank } row }  plain.c
 *     row     = cell { gap cell }                              line.c
 *
 * A literal is tried at each opening bracket. If it is no maze, the text is rewound and the search
 * goes on inside it. A block is tried at each line outside a literal. What is left over is an
 * error, unless it lies among words. */
#ifndef SMZ_GRAMMAR_H
#define SMZ_GRAMMAR_H

#include "read/guess/rules.h"

enum { MAX_DEPTH = 256 };

/* A bracket that is open in prose. */
struct pair {
    struct spot spot;
    int closer;
    enum place place, place_before; /* of what is in it; and of the bracket itself */
    bool is_json, has_words, holds_maze;
    bool has_data; /* digits, cells or brackets */
    enum call call;
};

struct prose {
    struct pair *pairs;
    size_t depth, comment_depth; /* of pairs: in all, and outside the present line comment */
    struct changes changes;
    bool has_operand, follows_maze;
    int last_mark; /* the first character of the last token that was no line ending */
    struct surroundings surroundings;
};

struct plain {
    struct line line;
    bool is_held;                  /* whether the line ended a maze, and is still to be taken */
    struct line above;             /* the last line that was not blank */
    size_t alike;                  /* lines like rows, of one width, that end with it */
    bool has_blank, may_be_answer; /* since the last row; and of `above`, if it is a number */
    struct block block, last;      /* being read, if it has rows; and the maze before */
};

/* Each reads to the end of a maze or of the input, or else to where the other takes over: the
 * first to a new line, when it sets *at_line, and the second to a line of prose. */
bool smz_read_prose(struct input *input, struct prose *prose, bool *at_line);
bool smz_read_plain(struct input *input, struct plain *plain);

/* These go on from the opening token. What is no maze, or no row in quotes, is left unread if it
 * is short enough to go back over. `unproven_from` is as for smz_next_inner_token. */
bool smz_read_literal(struct input *input, struct surroundings surroundings);
void smz_read_list(struct input *input, struct list *list, const struct spot *unproven_from);
bool smz_is_quoted_row(struct input *input, struct list *list, bool must_be_row);

/* Reads up to the character `end` or the end of the line, or else stops where it is prose. */
bool smz_read_line(struct input *input, struct line *line, int end);

static inline bool fail_never_closed(struct input *input, struct spot opener) {
    return smz_fail(input, SNAKEMAZE_BAD_INPUT, stream_spot(&input->stream), CUT_OFF,
                    (unsigned long long)opener.line, (unsigned long long)opener.column);
}

#endif
