#include "diagnose/repair/propose/syntax.h"

/* The "a" of "!a", but not of TypeScript's "a!". */
static bool is_negated(const struct expression *value) {
    const struct expression *parent = value->parent;
    return parent && is(parent->mark, NEGATIONS) && parent->mark < value->mark;
}

/* All that an "if" or a "while" asks. */
static bool is_whole_condition(const struct outline *outline, const struct expression *value) {
    const struct statement *home = statement_of(outline, value);
    if (!home || is(home->whole.first, "for foreach switch")) return false;
    return is_same_place(home->header, value->whole);
}

bool is_test(const struct outline *outline, const struct expression *value) {
    if (is_operation(value->parent, JOINS) || is_negated(value)) return true;
    /* The "a" of "a ? b : c", or of "b if a else c". */
    if (value->parent && value->parent->kind == CHOICE) return is(value->whole.end, "? else");
    return is_whole_condition(outline, value);
}

bool is_joined_test(const struct outline *outline, struct span span) {
    if (!is(span.first - 1, JOINS) && !is(span.end, JOINS)) return false;
    FOR_EACH_EXPRESSION(outline, each) {
        if (is_same_place(each->whole, span)) return is_test(outline, each);
    }
    return false;
}
