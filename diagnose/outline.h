/* What is known of a solution's code before it runs: its functions, its tests, and which names
 * stand for one container. All of it is a guess, which a run must bear out. */
#ifndef DIAGNOSE_OUTLINE_H
#define DIAGNOSE_OUTLINE_H

#include "diagnose/splice.h"

struct outline {
    const struct solution *solution;
    struct statements statements;
    struct expressions expressions;
    /* Each of these has a place for every token. The last two use only a spelling's first. */
    const struct token **spelled_like; /* the first token with its spelling */
    const struct token **alias;        /* a name for the same container, or null */
    unsigned char *advances;           /* as how_it_advances gives it */
};

struct outline outline_of(const struct solution *solution);
void release_outline(struct outline *outline);

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define FOR_EACH_EXPRESSION(outline, each)                          \
    for (const struct expression *each = (outline)->expressions.at; \
         each < (outline)->expressions.at + (outline)->expressions.count; each++)
#define FOR_EACH_STATEMENT(outline, each)                         \
    for (const struct statement *each = (outline)->statements.at; \
         each < (outline)->statements.at + (outline)->statements.count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* names.c: fills in the last three fields, for outline_of. */
void find_names(struct outline *outline);

/* One token for all the names that are assigned to, swapped with, or passed for each other. */
const struct token *container_of(const struct outline *outline, const struct token *name);

/* Where a name counts up or down, like the "tail" of q[tail++], as bits; or 0. */
enum { IN_LOOP_HEADER = 1, ELSEWHERE = 2 };
unsigned how_it_advances(const struct outline *outline, const struct token *name);
/* The name within such a subscript: also of (*tail)++ and q->tail % size. Null if it has none. */
const struct token *cursor_of(const struct expression *subscript);

enum { MOST_PARAMETERS = 12 };
struct parameters {
    struct span at[MOST_PARAMETERS]; /* a name, or a pattern that takes a value apart */
    size_t count;
};
struct parameters parameters_of(const struct outline *outline, const struct statement *definition);

/* The solution's own function that a call is to, or null. */
const struct statement *callee_of(const struct outline *outline, const struct expression *call);
/* The function whose own statement it is. Null within a nameless one. */
const struct statement *function_of(const struct statement *statement);
bool is_entry(const struct outline *outline, const struct statement *definition);

/* The statements of one block, without any "else": null where there is none. */
const struct statement *first_in(const struct outline *outline, const struct statement *parent);
const struct statement *last_in(const struct outline *outline, const struct statement *parent);
const struct statement *next_beside(const struct outline *outline,
                                    const struct statement *statement);

/* Whether it is an "if" that only leaves, with nothing that could be the answer. */
bool turns_away(const struct outline *outline, const struct statement *statement);

/* The nearest "if" whose condition must hold for the statement to run, or null. */
const struct statement *guard_of(const struct statement *statement);

/* Whether subscripts give the size of a new array, as in "int q[100]" or "new int[n]". */
bool gives_size(const struct outline *outline, const struct expression *index);

/* The part of a table that a name stands for, as after "cell = dp[i][j]" or "int &h = dp[i][j][0]";
 * or null. */
const struct expression *referent_of(const struct outline *outline, const struct expression *use);

static inline const struct statement *statement_of(const struct outline *outline,
                                                   const struct expression *expression) {
    return statement_at(&outline->statements, expression->mark);
}

static inline bool holds_token(struct span span, const struct token *token) {
    return span.first <= token && token < span.end;
}

/* The first byte of the line of `code` that holds a token. */
static inline const char *line_holding(const char *code, const struct token *token) {
    const char *line = code + token->start;
    while (line > code && line[-1] != '\n') line--;
    return line;
}

#endif
