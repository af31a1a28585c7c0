/* What the files of this folder share. */
#ifndef DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H
#define DIAGNOSE_REPAIR_PROPOSE_PROPOSER_H

#include "diagnose/repair/propose/changes.h"

/* A change costs its kind plus its distance from the evidence, and above MOST_RANK is not tried.
 * A deletion costs less than an ordinary edit to what it deletes. */
enum cost { FITS_SYMPTOM = -3, KNOWN_SLIP = 0, BOUND_BY_ONE = 1, DELETING = 2, USUAL = 3, LESS_USUAL = 4, RARE = 6 };
enum distance { BLAMED = 0, FEEDS_BLAMED = 1, NOTHING_BLAMED = 2, ELSEWHERE_IN_FILE = 3 };
enum { MOST_RANK = 15 };

/* How a name is used anywhere in the file, as bits. There are no types to ask. */
enum usage { AS_NUMBER = 1, AS_TEST = 2, AS_TABLE = 4, AS_ROWS = 8, AS_FUNCTION = 16, AS_OWNER = 32, AS_VISITED = 64, AS_FLAG = 128 };

struct token_notes {
    bool is_closed; /* to changes, as a type or a print is */
    enum distance distance;
    unsigned usage;
};

struct proposer {
    const struct outline *outline;
    const struct solution *solution;
    const struct phrasing *phrasing;
    const struct evidence *evidence;
    const struct statement *entry; /* its definition, or null */
    const char *gap;               /* that the author puts around an operator: a space, or none */
    struct token_notes *notes;
    struct changes changes;
};

/* Each is in the file of its name. */
void propose_idioms(struct proposer *p);
void propose_deletions(struct proposer *p);
void propose_values(struct proposer *p);
void propose_names(struct proposer *p);
void propose_tests(struct proposer *p);
void propose_moves(struct proposer *p);
void propose_additions(struct proposer *p);
void propose_visits(struct proposer *p); /* it also notes AS_VISITED */
void propose_keys(struct proposer *p);
void propose_like_places(struct proposer *p);

/* visits.c: prices out the edits that would leave a visited test and its mark at odds. */
void keep_tests_with_marks(struct proposer *p);

/* ---- changes.c ---- */

/* Starts a change, to be given its pieces before the next is started. */
struct change *propose(struct proposer *p, int cost, struct span context);
#define NO_CONTEXT ((struct span){0})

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
/* Whether the report names a wrong rule of this kind. */
bool has_found(const struct proposer *p, enum edit_kind kind);
enum distance distance_of(const struct proposer *p, struct span span);
/* Whether each variable of a span could be named at another place. */
bool is_known_at(const struct proposer *p, struct span span, const struct token *place);
/* Whether it is in a function, and in no block that has a value, as Rust's may. */
bool is_in_body(const struct proposer *p, const struct statement *statement);
/* Whether it is a value that is read, and not one that is set, declared or called. */
bool is_read(const struct proposer *p, const struct expression *value);
bool is_number(const struct proposer *p, const struct expression *value);
/* Whether it is a whole condition, or a part that "and", "or" or "not" takes. */
bool is_test(const struct proposer *p, const struct expression *value);

static inline struct token_notes *notes_on(const struct proposer *p, const struct token *token) {
    return &p->notes[token - p->solution->tokens.first];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_OPEN_EXPRESSION(p, each) \
    FOR_EACH_EXPRESSION((p)->outline, each) if (!notes_on(p, each->mark)->is_closed)
#define FOR_EACH_OPEN_STATEMENT(p, each) \
    FOR_EACH_STATEMENT((p)->outline, each) if (!notes_on(p, each->whole.end - 1)->is_closed)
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
    return is_name(token) && !is(token, "true false True False None null self this math Math Integer");
}

/* Whether it is a call that takes the least of its arguments. */
static inline bool is_least(const struct expression *call) {
    return call && call->kind == CALL && is(call->mark - 1, "min Min MIN minOf fmin");
}

#define JOINS "&& || and or"
#define ORDERINGS "< <= > >="
#define EQUALITIES "== != === !=="

/* ---- names.c ---- */

/* Whether one could be written for the other. */
bool are_alike(const struct proposer *p, const struct token *a, const struct token *b);

/* ---- lines.c: code as its author would lay it out ---- */

/* Adds a template of idiom.h, with `parts` for $0, $1 and so on. */
void add_phrase(struct text *text, const struct proposer *p, const char *phrase,
                const char *const parts[]);
/* Adds a span, with its later lines indented only as far as they are beyond its first. */
void add_spelling(struct text *text, const struct proposer *p, struct span span);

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
/* Puts a statement's own statements in its place, which may be in that of an "else". */
void unwrap(const struct proposer *p, struct change *change, const struct statement *statement);

#endif
