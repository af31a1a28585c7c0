/* What the files of this folder share. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H
#define DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H

#include "diagnose/repair/propose/changes.h"

/* A change costs its kind plus its distance from the evidence. */
enum cost { FITS_SYMPTOM = -3, KNOWN_SLIP = 0, BOUND_BY_ONE, DELETING, USUAL, LESS_USUAL };
enum distance { BLAMED, FEEDS_BLAMED, NOTHING_BLAMED, ELSEWHERE_IN_FILE };
enum { MOST_RANK = 15, MOST_CHANGES = 900 }; /* that are tried */

/* How a name is used anywhere in the file, as bits. There are no types to ask. */
enum usage {
    AS_NUMBER = 1,
    AS_PLACE = 2,
    AS_FLAG = 4,
    AS_TABLE = 8,
    AS_ROWS = 16,
    AS_OWNER = 32,
    AS_FUNCTION = 64
};

struct token_notes {
    enum { BESIDE_THE_POINT, TYPE_OR_NAME, OPEN } openness; /* the second is of a declaration */
    enum distance distance;
    unsigned usage;
};

struct proposer {
    const struct outline *outline;
    const struct solution *solution;
    const struct phrasing *phrasing;
    const struct evidence *evidence;
    unsigned symptoms;
    const struct statement *entry; /* its definition */
    const char *gap;               /* that the author puts around an operator: a space, or none */
    struct token_notes *notes;
    struct changes changes;
};

/* Each is in the file of its name. */
void propose_slips(struct proposer *p);
void propose_names(struct proposer *p);
void propose_tests(struct proposer *p);
void propose_statements(struct proposer *p);
void propose_keys(struct proposer *p);
void propose_visits(struct proposer *p);
void propose_like_places(struct proposer *p);

/* patterns.c */
void propose_idioms(struct proposer *p, const struct idiom *idioms, enum cost cost,
                    enum change_kind kind);
/* visits.c: prices out the changes that would leave a visited test and its mark at odds. */
void keep_tests_with_marks(struct proposer *p);
bool is_visited_test(const struct proposer *p, const struct expression *test);
/* names.c: whether one could be written for the other. */
bool are_alike(const struct proposer *p, const struct token *a, const struct token *b);

/* ---- changes.c ---- */

/* Starts a change, to be given its pieces before the next is started. */
struct change *propose(struct proposer *p, int cost, enum change_kind kind);

#ifdef __GNUC__
__attribute__((format(printf, 5, 6)))
#endif
void add_piece(struct change *change, struct span place, int start, int end, const char *format, ...);

#define REPLACE(change, span, ...) \
    add_piece(change, span, (span).first->start, (span).end[-1].end, __VA_ARGS__)
#define BEFORE(change, span, ...) \
    add_piece(change, span, (span).first->start, (span).first->start, __VA_ARGS__)
#define AFTER(change, span, ...) \
    add_piece(change, span, (span).end[-1].end, (span).end[-1].end, __VA_ARGS__)

/* ---- survey.c ---- */

void survey(struct proposer *p);
enum distance distance_of(const struct proposer *p, struct span span);
/* Of its name, or 0. For a table that is that of its entries, and only if it has subscripts. */
unsigned usage_of(const struct proposer *p, const struct expression *value);
/* Whether a variable, or each one of a span, could be named at another place. */
bool is_name_known_at(const struct proposer *p, const struct token *name,
                      const struct token *place);
bool is_known_at(const struct proposer *p, struct span span, const struct token *place);
/* Whether it is a whole condition, or a part that "and", "or" or "not" takes. */
bool is_test(const struct proposer *p, const struct expression *value);
bool is_test_at(const struct proposer *p, struct span span);

static inline struct token_notes *notes_on(const struct proposer *p, const struct token *token) {
    return &p->notes[token - p->solution->tokens.first];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_OPEN_EXPRESSION(p, each) \
    FOR_EACH_EXPRESSION((p)->outline, each) if (notes_on(p, each->mark)->openness == OPEN)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The part after a binary operator, or null if it is no such operation. */
static inline const struct expression *right_of(const struct expression *operation,
                                                const char *operators) {
    bool is_such = operation && operation->kind == BINARY && is(operation->mark, operators);
    return is_such ? operation->first->next : NULL;
}

/* The "r" of "r + 1 - v". */
static inline const struct expression *base_of(const struct expression *value) {
    while (right_of(value, "+ -")) value = value->first;
    return value;
}

static inline bool is_variable(const struct token *token) {
    return is_name(token) && !is(token, "true false True False None null self this math Math "
                                        "Integer int long char bool boolean auto");
}

#define JOINS "&& || and or"
#define ORDERINGS "< <= > >="
#define EQUALITIES "== != === !=="

/* ---- lines.c: code as its author would lay it out ---- */

/* New code as idiom.h describes it, with `parts` for $0, $1 and so on. To be released. */
struct text phrase_of(const struct proposer *p, const char *phrase, const struct span parts[]);

/* The code may have several lines. A new statement gets the author's semicolon. */
enum side { ABOVE, BELOW };
void insert_statement(const struct proposer *p, struct change *change, enum side side,
                      const struct statement *beside, const char *code);
void replace_lines(const struct proposer *p, struct change *change, struct span old,
                   const char *code);
void remove_statement(const struct proposer *p, struct change *change,
                      const struct statement *statement);
/* With its comments. */
void move_statement(const struct proposer *p, struct change *change, const struct statement *moved,
                    enum side side, const struct statement *beside);

#endif
