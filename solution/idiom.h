/* What a repair must know of a language: how it spells a few things, and the slips that it is known
 * for. Each language has the latter in languages/NAME/idioms.h. */
#ifndef SOLUTION_IDIOM_H
#define SOLUTION_IDIOM_H

#include <stdbool.h>

/* Why a change helps. A rule has one only if that is true wherever the rule's change helps. */
enum reason {
    NO_REASON,
    ASSIGNS_IN_TEST,
    BY_IDENTITY,
    FALLS_THROUGH,
    GROWING_BOUND,
    KEYS_COLLIDE,
    LASTING_STATE,
    NOT_COPIED,
    OVERFLOW,
    PRECEDENCE,
    ROOM_TO_ADD,
    SHADOWED,
    SHARED_ROWS,
    SHORT_KEY,
    WRONG_END,
};

/* What the judge saw of the failure, as bits. */
enum symptom {
    KEEPS_STATE = 1,
    FAILS_ONLY_LARGE = 2,
    DOES_NOT_END = 4,
    CRASHES = 8,
    GOES_BACK = 16, /* up or left, and does nothing else wrong */
    MISPRICES = 32  /* a move */
};

/* A pattern is tokens with spaces between them, where a/b is either. ^ is the start of a statement,
 * LAST that of the entry's last, and ; the end of one, whether that is written or not. Only what
 * lies between |> and <| is replaced. These stand for more, and are then $1, $2 and so on, in the
 * pattern too:
 *
 *     ...       as few tokens as will do      **        the rest of a block, if any
 *     ITEM      the same, with no comma       TEST      a condition, or a part that a join takes
 *     #         a name or a literal           LOOKUP    a TEST with a call or a subscript
 *     @         an operand, as q.size() is    TEXT      a short string
 *     OBJECT    an operand used as no number  FLAG      one used as 0 or 1
 *     INT_VAR   one used as a number          TRUTH     one used as true or false
 *     PLACE     one used as a row or column   HUGE      an infinity
 *     LEAST     a function such as min
 *
 * SIDE and COUNT get no $. They are literals that may be too small for a maze's side or its poses.
 *
 * In new code, $0 is what is replaced, a tab is one level of indentation, and ~ is a space if the
 * author puts spaces around operators. $&, $|, $!, $T and $F are as in `struct phrasing`. */
struct idiom {
    const char *pattern;
    const char *result; /* null leaves the match as it is */
    enum reason reason;
    unsigned symptoms; /* if any, it is tried only where one of them was seen */

    /* Each of these may be null. The $ numbers of a second pattern go on counting. */
    const char *opening;       /* a new first statement for the match's function, or the entry */
    const char *use, *new_use; /* a second pattern, all of whose matches change too */
    const char *given;         /* a second pattern, each of whose matches makes one change */
    const char *unless;        /* a pattern that the file must not have */
};

struct phrasing {
    const char *both, *either, *negation, *truth, *falsehood;
    const char *before_condition, *after_condition; /* of an "if", whose statement is $0 */
    const char *adds_to_set;                        /* the method's name, or null */
    bool has_short_fields;         /* so that the "r" of { r, c: c + 1 } is a name and its value */
    const struct idiom *idioms[2]; /* lists that end with an empty entry, or null */
};

#define LOGIC_OF_C \
    .both = "&&", .either = "||", .negation = "!", .truth = "true", .falsehood = "false"

/* An answer that is infinite where there is no route. */
#define MINUS_ONE_BY_QUESTION_MARK \
    { "LAST return |> @ <| ;", "$1 >= $2 ? -1 : $1", .given = "HUGE" }

#endif
