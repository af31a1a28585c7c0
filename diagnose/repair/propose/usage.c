/* Guesses what each name stands for, from all the ways in which the file uses it. */
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/syntax.h"

/* The "b" for the "a" of "a == b", and the "a" for the "b". */
static const struct expression *other_operand(const struct expression *value) {
    return value->next ? value->next : value->parent->first;
}

/* As in "v == 0", "v ^ 1" and "1 - v". */
static bool is_zero_or_one(const struct expression *value) {
    const struct expression *parent = value->parent;
    const struct expression *other = other_operand(value);
    bool is_subtracted = is(parent->mark, "-") && other == parent->first;
    return is(other->mark, "0 1") && (is_subtracted || is(parent->mark, "^ " EQUALITIES));
}

/* As in "grid[r + 1][c]", "r < n" and "if (free(r + 1, c))". A count of moves is in none such. */
static bool is_row_or_column(const struct proposer *proposer, const struct expression *value) {
    const struct expression *parent = value->parent;
    bool has_offset = is_operation(parent, "+ -") && value == parent->first;
    const struct expression *user = has_offset && parent->parent ? parent->parent : parent;

    bool is_one_of_two_subscripts =
        user->kind == INDEX && (user->first->kind == INDEX || is_subscripted(user->whole));
    bool compares_counts = is_operation(user, ORDERINGS) && mentions(user->whole, "[ get inf INF");
    bool is_bounded = is_operation(user, ORDERINGS) && !compares_counts;
    bool is_asked_about = user->kind == CALL && has_offset && is_test(proposer->outline, user);
    return is_one_of_two_subscripts || is_bounded || is_asked_about;
}

/* As in "x + y", "x++", "x < y", "x = 3" and "x == y + 1". */
static bool is_number(const struct expression *value) {
    const struct token *mark = value->parent->mark;
    if (!is(mark, "= := " EQUALITIES)) return is(mark, "+ - ++ -- += " ORDERINGS);
    const struct expression *other = other_operand(value);
    return other->mark->kind == NUMBER || is_operation(other, "+ -");
}

/* What this one use shows. */
static unsigned usage_at(const struct proposer *proposer, const struct expression *value) {
    if (is_test(proposer->outline, value)) return AS_FLAG;
    const struct expression *parent = value->parent;
    if (!parent || parent->kind == OPAQUE || !is_open(proposer, parent->mark)) return 0;

    bool is_first = value == parent->first;
    if (is_first && parent->kind == INDEX) return value->kind == INDEX ? AS_ROWS : AS_TABLE;
    if (is_first && parent->kind == CALL) return AS_FUNCTION;
    if (parent->kind == MEMBER) return AS_OWNER;
    if (is_zero_or_one(value)) return AS_NUMBER | AS_FLAG;
    if (is_row_or_column(proposer, value)) return AS_NUMBER | AS_PLACE;
    return is_number(value) ? AS_NUMBER : 0;
}

/* Gathers the uses of a name at its first token, and then copies them to the others. */
void note_usage(const struct proposer *proposer) {
    FOR_EACH_OPEN_EXPRESSION(proposer, each) {
        const struct token *name = name_of(each);
        if (name)
            notes_on(proposer, first_spelled_like(proposer, name))->usage |=
                usage_at(proposer, each);
    }
    FOR_EACH_TOKEN(proposer->file, token) {
        notes_on(proposer, token)->usage =
            notes_on(proposer, first_spelled_like(proposer, token))->usage;
    }
}

unsigned usage_of(const struct proposer *proposer, const struct expression *value) {
    const struct token *name = name_of(value);
    if (!name) return 0;
    unsigned usage = notes_on(proposer, name)->usage;
    if (value->kind == INDEX) return usage & (AS_NUMBER | AS_PLACE | AS_FLAG);
    return usage & AS_TABLE ? AS_TABLE : usage;
}
