/* One small change to a solution. It has several pieces if it moves a statement, or is made in
 * several like places. */
#ifndef DIAGNOSE_REPAIR_CHANGE_H
#define DIAGNOSE_REPAIR_CHANGE_H

#include "diagnose/repair/spans.h"

struct piece {
    struct span place; /* the tokens that it replaces, or stands beside */
    struct splice splice;
    bool is_new_statement; /* on lines of its own, and declaring nothing */
};

enum change_kind {
    EDIT,
    AGREEMENT, /* an edit that makes a visited test and its mark agree */
    ADDITION,
    MOVE,
    DELETION,
};

enum change_state { UNTRIED, FAILED, PASSED_SCREEN };

/* What proposed a change. With NO_RULE, it is never joined with others. */
struct rule {
    enum { NO_RULE, APPLIES_IDIOM, REPLACES_NAME, DELETES_STATEMENT, ADDS_TEST_OF_CELL } kind;
    const struct idiom *idiom;    /* for APPLIES_IDIOM */
    const struct token *new_name; /* for REPLACES_NAME */
};

struct change {
    enum change_kind kind;
    enum reason reason;
    struct piece *pieces;
    size_t piece_count;

    int cost;    /* lower for a likelier slip, and nearer to the evidence */
    int novelty; /* from 0 to 3: how unlike the rest of the file it is */
    bool is_at_blamed_line;

    /* Like places are those where one rule fits like tokens: see like_places.c. */
    struct rule rule;
    struct span context; /* those tokens */

    enum change_state state;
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

/* Each of these adds one piece to a change. */
__attribute__((format(printf, 3, 4))) void replace_span(struct change *change, struct span old,
                                                        const char *format, ...);
__attribute__((format(printf, 3, 4))) void insert_before(struct change *change, struct span place,
                                                         const char *format, ...);
__attribute__((format(printf, 3, 4))) void insert_after(struct change *change, struct span place,
                                                        const char *format, ...);

/* These too, for bytes other than just those of the place. */
__attribute__((format(printf, 5, 6))) void add_piece(struct change *change, struct span place,
                                                     int start, int end, const char *format, ...);
void remove_bytes(struct change *change, struct span place, int start, int end);

/* To be released. */
struct splices splices_of(const struct change *change);

void release_changes(struct changes *changes);

/* Changes are tried and chosen in this order. A real fix mostly repeats something in the file. */
static inline int rank_of(const struct change *change) {
    return 2 * change->cost + change->novelty;
}

/* A well-known slip on a blamed line, or one that would cause just what the judge saw. */
static inline bool is_prime_suspect(const struct change *change) {
    return change->cost == 0;
}

static inline struct piece *last_piece(const struct change *change) {
    return &change->pieces[change->piece_count - 1];
}

static inline void splice_piece(struct splices *splices, const struct piece *piece) {
    splice(splices, piece->splice.start, piece->splice.end, "%s", piece->splice.text);
}

#endif
