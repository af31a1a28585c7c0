/* The expressions among a solution's tokens, by the precedence of their operators. There are no
 * types, so "Node *p" is a product. What has no structure that this knows is an opaque span, within
 * which the parts that do are still found. */
#ifndef SOLUTION_EXPRESSIONS_H
#define SOLUTION_EXPRESSIONS_H

#include "solution/statements.h"

enum expression_kind {
    ATOM,   /* a name or a literal */
    LIST,   /* in any brackets, so also (a + b) and a block; or Python's bare a, b */
    CALL,   /* the function and then its arguments, which may be in braces */
    INDEX,  /* the container and then its subscripts */
    MEMBER, /* its one part is the object, and the member's name follows its mark */
    UNARY,  /* with the mark before or after; a cast is one too */
    BINARY,
    ASSIGNMENT, /* also += and its like */
    CHOICE,     /* a ? b : c, or b if a else c */
    OPAQUE
};

struct expression {
    enum expression_kind kind;
    struct span whole;
    const struct token *mark; /* its operator or opening bracket; or the atom itself */
    const struct expression *parent;
    const struct expression *first, *next; /* its first part, and its parent's next one */
};

/* Each comes after its parts. */
struct expressions {
    struct expression *at;
    size_t count;
    const struct token *first_token;
    const struct expression **by_last_token;
};

struct expressions find_expressions(const struct solution *solution,
                                    const struct statements *statements);
void release_expressions(struct expressions *expressions);

/* The operand that ends at a token, such as this.grid[r].size() for its last bracket; or else the
 * token alone. */
struct span operand_ending_at(const struct expressions *expressions, const struct token *last);
/* The operand that is just these tokens, or null. */
const struct expression *operand_at(const struct expressions *expressions, struct span span);

/* What a subscripted value is called: the "rows" of this.rows[r][c]. Null if it has no name. */
const struct token *name_of(const struct expression *expression);

/* Whether it is what an assignment sets, or one of several that it does. */
bool is_assigned(const struct expression *expression);

static inline size_t part_count(const struct expression *expression) {
    size_t count = 0;
    for (const struct expression *part = expression->first; part; part = part->next) count++;
    return count;
}

#endif
