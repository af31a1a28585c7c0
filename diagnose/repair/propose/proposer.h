/* What the files of this folder share. changes.c takes three steps:
 *
 * 1. It takes notes on every token: see notes.h.
 * 2. It lets each kind of slip propose its changes: see the list below.
 * 3. It ranks them, and keeps the likeliest: see ranking.h.
 *
 * The user's code is read with syntax.h, scope.h, conditions.h and matching.h, and new code is
 * written with layout.h. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H
#define DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H

#include "diagnose/repair/change.h"
#include "diagnose/repair/repair.h"

/* How unlikely a kind of slip is. A change costs this plus its distance from the evidence. */
enum cost {
    NEARLY_CERTAIN = -3, /* which makes up for any distance */
    LIKELIEST = 0,
    VERY_LIKELY,
    LIKELY,
    POSSIBLE,
    UNLIKELY,
};

struct proposer {
    const struct outline *outline;
    const struct solution *solution;
    const struct traits *traits;
    const struct phrasing *phrasing;
    struct span file;              /* all its tokens */
    const struct statement *entry; /* its definition */
    const char *gap;               /* that the author puts around an operator: a space, or none */

    const struct evidence *evidence;
    unsigned symptoms; /* bits of enum symptom */

    struct token_notes *notes; /* by token */
    struct changes changes;    /* so far */
};

/* Starts a change. Give it its pieces before the next is started, since that moves the list. */
static inline struct change *propose(struct proposer *proposer, int cost, enum change_kind kind) {
    APPEND(proposer->changes.at, proposer->changes.count,
           ((struct change){.cost = cost, .kind = kind}));
    return &proposer->changes.at[proposer->changes.count - 1];
}

/* The kinds of slip. Each is in the file of its name. */
void propose_keys(struct proposer *proposer);
void propose_visits(struct proposer *proposer);
void propose_slips(struct proposer *proposer);
void propose_statements(struct proposer *proposer);
void propose_missing_cells(struct proposer *proposer);
void propose_missing_limits(struct proposer *proposer);
void propose_names(struct proposer *proposer);
void propose_like_places(struct proposer *proposer);

/* idioms.c: proposes a change for each match of each idiom in a list. */
void propose_idioms(struct proposer *proposer, const struct idiom *idioms, enum cost cost,
                    enum change_kind kind);
/* The same for well-known slips, each of which has a cost of its own. The list may be null. */
void propose_known_slips(struct proposer *proposer, const struct idiom *idioms);

/* visits.c: whether a test asks if a pose was visited, as "!seen[r][c]" does. */
bool is_visited_test(const struct proposer *proposer, const struct expression *test);
/* visits.c: rules out the changes that would leave such a test and its mark at odds. */
void keep_tests_with_marks(struct proposer *proposer);

/* names.c: whether one name could have been written for the other. */
bool are_alike(const struct proposer *proposer, const struct token *a, const struct token *b);

/* Stands for every token with that spelling. */
static inline const struct token *first_spelled_like(const struct proposer *proposer,
                                                     const struct token *token) {
    return proposer->outline->spelled_like[token - proposer->file.first];
}

/* The innermost statement that holds a token, or null. */
static inline const struct statement *home_of(const struct proposer *proposer,
                                              const struct token *token) {
    return statement_at(&proposer->outline->statements, token);
}

#endif
