/* What is noted of each token before any change is proposed: whether it may change, how its name is
 * used, and how far it is from the evidence. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_NOTES_H
#define DIAGNOSE_REPAIR_PROPOSE_NOTES_H

#include "diagnose/repair/propose/proposer.h"

enum openness {
    BESIDE_THE_POINT, /* it has no part in the answer, like a print, and never changes */
    TYPE_OR_NAME,     /* the "int n" of "int n = 0", which only a few known slips change */
    OPEN,
};

/* How a name is used anywhere in the file, as bits. There are no types to ask. */
enum usage {
    AS_NUMBER = 1,    /* x + 1 */
    AS_PLACE = 2,     /* a row or a column: grid[x][c], or x < n */
    AS_FLAG = 4,      /* if (x), or x == 0 */
    AS_TABLE = 8,     /* x[r] */
    AS_ROWS = 16,     /* x[r][c] */
    AS_OWNER = 32,    /* x.size */
    AS_FUNCTION = 64, /* x(r, c) */
};

/* It is added to the cost of a change. */
enum distance {
    BLAMED,         /* a finding, a crash or a warning names its line */
    FEEDS_BLAMED,   /* it sets what such a line uses, or decides that it runs */
    NOTHING_BLAMED, /* the evidence names no line at all */
    ELSEWHERE_IN_FILE,
};

struct token_notes {
    enum openness openness;
    unsigned usage;
    enum distance distance;
};

static inline struct token_notes *notes_on(const struct proposer *proposer,
                                           const struct token *token) {
    return &proposer->notes[token - proposer->file.first];
}

/* ---- openness.c ---- */

void note_openness(const struct proposer *proposer);

static inline bool is_open(const struct proposer *proposer, const struct token *token) {
    return notes_on(proposer, token)->openness == OPEN;
}

static inline bool is_beside_the_point(const struct proposer *proposer, const struct token *token) {
    return notes_on(proposer, token)->openness == BESIDE_THE_POINT;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_OPEN_EXPRESSION(proposer, each) \
    FOR_EACH_EXPRESSION((proposer)->outline, each) if (is_open(proposer, each->mark))
/* NOLINTEND(bugprone-macro-parentheses) */

/* ---- usage.c ---- */

/* It needs the openness. */
void note_usage(const struct proposer *proposer);

/* Of its name, or 0. For "dist[r][c]" it is how the table's entries are used, and for "dist" alone
 * it is just AS_TABLE. */
unsigned usage_of(const struct proposer *proposer, const struct expression *value);

/* ---- distance.c ---- */

void note_distances(const struct proposer *proposer);

/* That of its nearest token. */
enum distance distance_of(const struct proposer *proposer, struct span span);

static inline bool is_blamed(const struct proposer *proposer, struct span span) {
    return distance_of(proposer, span) == BLAMED;
}

/* Whether the evidence points to it, to what it feeds, or nowhere. */
static inline bool is_suspect(const struct proposer *proposer, struct span span) {
    return distance_of(proposer, span) != ELSEWHERE_IN_FILE;
}

#endif
