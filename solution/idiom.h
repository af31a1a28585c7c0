/* What a repair must know of a language: how it spells a few things, and the slips that it is known
 * for. Each language has the latter in languages/NAME/idioms.h. */
#ifndef SOLUTION_IDIOM_H
#define SOLUTION_IDIOM_H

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
    SHADOWED,
    SHARED_ROWS,
    WRONG_END,
};

/* What the judge saw of the failure, as bits. */
enum symptom { KEEPS_STATE = 1, FAILS_ONLY_LARGE = 2, DOES_NOT_END = 4, CRASHES = 8 };

/* A pattern is tokens with spaces between them. These stand for more:
 *
 *     #      a name or a literal               a/b   either token
 *     @      an operand, such as q.size()      ...   as few tokens as will do, within a statement
 *     **     the rest of a block, if any       $1    what the first of those above matched
 *     %      an operand that is no number
 *     ^      the start of a statement          ;     its end, whether that is written or not
 *
 * In new code, $0 is the whole match, a tab is one level of indentation, and ~ is a space if the
 * author puts spaces around operators. */
struct idiom {
    const char *pattern;
    const char *result; /* in place of the match; null leaves it */
    enum reason reason;
    unsigned symptoms; /* if any, it is tried only where one of them was seen */
    /* If any, a new first statement for the function that has the match, or else for the entry. */
    const char *opening;
    /* If any, a second pattern, all of whose matches change too. Its $ numbers go on counting. */
    const char *use, *new_use;
    const char *unless; /* if any, a pattern that the file must not have */
};

struct phrasing {
    const char *both, *either, *negation, *truth, *falsehood;
    const char *conditional;       /* as new code, from a condition and a statement */
    const char *adds_to_set;       /* the method's name, or null */
    bool has_short_fields; /* so that the "r" of { r, c: c + 1 } is a name and its value */
    const struct idiom *idioms[2]; /* lists that end with an empty entry, or null */
};

#define LOGIC_OF_C \
    .both = "&&", .either = "||", .negation = "!", .truth = "true", .falsehood = "false"

#endif
