/* Small changes that might mend a solution. Most are wrong, and some do not compile: only a run can
 * tell. Each has a cost, which is lower for a more ordinary slip, and they are tried in that order.
 */
#ifndef DIAGNOSE_REPAIR_CHANGES_H
#define DIAGNOSE_REPAIR_CHANGES_H

#include "diagnose/repair/slips.h"
#include "diagnose/splice.h"

enum cost { USUAL = 2, FAIRLY_USUAL = 4, UNUSUAL = 7, RARE = 10 };

struct change {
    enum slip slip;
    int cost, line;
    struct splices splices;
    size_t number; /* in the order of proposing, which settles ties */
};

struct changes {
    struct change *at;
    size_t count;
};

/* What other evidence points to. */
struct suspects {
    int lines[12];        /* 0 for none */
    bool is_visited_test; /* since it did not end */
};

/* The cheapest first, and no two alike. */
struct changes propose_changes(const struct solution *solution, const struct suspects *suspects);
void release_changes(struct changes *changes);

/* ---- For the files that propose them ---- */

struct proposer {
    const struct solution *solution;
    struct statements statements;
    struct expressions expressions;
    const struct statement *entry; /* its definition, or null */
    bool *is_open;                 /* for each token, whether it may be changed */
    const char *gap;               /* that the author puts around an operator: a space, or none */
    struct changes changes;
};

void propose_rewrites(struct proposer *p);   /* rewrites.c: a table of patterns */
void propose_values(struct proposer *p);     /* values.c: constants, offsets and their order */
void propose_names(struct proposer *p);      /* names.c */
void propose_conditions(struct proposer *p); /* conditions.c: tests dropped and added */
void propose_moves(struct proposer *p);      /* moves.c: statements moved and removed */
void propose_additions(struct proposer *p);  /* additions.c: statements that were missing */
void propose_keys(struct proposer *p);       /* keys.c: what a visited set holds */

static inline const struct token *start_of_operand(const struct proposer *p,
                                                   const struct token *last) {
    return operand_ending_at(&p->expressions, last).first;
}

/* Starts a change, and returns the splices to fill. They last until the next is started. */
struct splices *propose(struct proposer *p, enum slip slip, int cost, const struct token *where);

#define REPLACE(splices, span, ...) \
    splice(splices, (span).first->start, (span).end[-1].end, __VA_ARGS__)
#define BEFORE(splices, token, ...) splice(splices, (token)->start, (token)->start, __VA_ARGS__)
#define AFTER(splices, token, ...) splice(splices, (token)->end, (token)->end, __VA_ARGS__)

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared here */
#define FOR_EACH_OPEN_TOKEN(p, each)                                                 \
    for (const struct token *each = (p)->solution->tokens.first; each->kind; each++) \
        if (is_open(p, each))

#define FOR_EACH_OPEN_STATEMENT(p, each)                            \
    for (const struct statement *each = (p)->statements.at;         \
         each < (p)->statements.at + (p)->statements.count; each++) \
        if (is_open(p, each->whole.first))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool is_open(const struct proposer *p, const struct token *token) {
    return token->kind && p->is_open[token - p->solution->tokens.first];
}

/* Whether the solution's language has one of these ids. */
static inline bool is_in(const struct proposer *p, const char *ids) {
    return is_among(p->solution->language->id, strlen(p->solution->language->id), ids);
}

static inline struct span just(const struct token *token) {
    return (struct span){token, token + 1};
}

static inline bool is_same_span(struct span a, struct span b) {
    if (a.end - a.first != b.end - b.first) return false;
    while (a.first < a.end && is_same_token(a.first, b.first++)) a.first++;
    return a.first == a.end;
}

/* lines.c: whole lines, in the author's own indentation. */

/* What comes before the first token of a token's line. */
struct indent {
    int size;
    const char *text;
};
struct indent indent_of(const struct proposer *p, const struct token *token);
/* The author's indentation for one level. */
struct indent one_level(const struct proposer *p);
#define INDENT(indent) (indent).size, (indent).text

/* Puts code before or after a statement, as a statement beside it. It may have several lines. */
void insert_before(const struct proposer *p, struct splices *splices, const struct statement *next,
                   const char *code);
void insert_after(const struct proposer *p, struct splices *splices, const struct statement *last,
                  const char *code);
void remove_statement(const struct proposer *p, struct splices *splices,
                      const struct statement *statement);
void replace_statement(const struct proposer *p, struct splices *splices,
                       const struct statement *statement, const char *code);

/* Adds a statement's code, with its later lines indented only as far as they are beyond its first.
 */
void add_statement(struct text *code, const struct proposer *p, const struct statement *statement);

/* Adds "if CONDITION" and a statement under it, in the language's own form. */
void add_conditional(struct text *code, const struct proposer *p, const char *condition,
                     const char *then);

/* The statements of one block: null where there is none. */
const struct statement *first_in(const struct proposer *p, const struct statement *parent);
const struct statement *last_in(const struct proposer *p, const struct statement *parent);
const struct statement *next_beside(const struct proposer *p, const struct statement *statement);

/* The ";" that the author ends statements with, or "". */
const char *terminator(const struct proposer *p);

#endif
