/* One small change to a solution, which may be made in several like places. */
#ifndef DIAGNOSE_REPAIR_CHANGE_H
#define DIAGNOSE_REPAIR_CHANGE_H

#include "diagnose/outline.h"

struct piece {
    struct span place; /* the tokens that it replaces, or stands beside */
    struct splice splice;
    bool is_new_statement; /* on lines of its own, and declaring nothing */
};

/* The more direct come first, but for a deletion. An agreement is an edit that makes a visited test
 * and its mark agree. */
enum change_kind { EDIT, AGREEMENT, ADDITION, MOVE, DELETION };

struct change {
    int cost;    /* lower for a likelier slip, and nearer to the evidence */
    int novelty; /* from 0 to 3: how unlike the rest of the file it is */
    bool is_at_blamed_line;
    enum reason reason;
    enum change_kind kind;
    struct piece *pieces;
    size_t piece_count;
    /* Like places are those where one rule fits like tokens. With no rule, there are none. */
    const void *rule;
    struct span context;

    enum { UNTRIED, FAILED, PASSED_SCREEN } state;
    long work; /* the fuel that it burnt on the screen */
};

struct changes {
    struct change *at;
    size_t count;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_CHANGE(changes, each)                                                        \
    for (struct change *each = (changes)->at; each < END_OF((changes)->at, (changes)->count); \
         each++)
#define FOR_EACH_PIECE(change, each)                  \
    for (const struct piece *each = (change)->pieces; \
         each < END_OF((change)->pieces, (change)->piece_count); each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Changes are tried and chosen in this order. A real fix mostly repeats something in the file. */
static inline int rank_of(const struct change *change) {
    return 2 * change->cost + change->novelty;
}

static inline void splice_piece(struct splices *splices, const struct piece *piece) {
    splice(splices, piece->splice.start, piece->splice.end, "%s", piece->splice.text);
}

#endif
