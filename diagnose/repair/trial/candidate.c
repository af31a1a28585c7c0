#include "diagnose/repair/trial/candidate.h"

enum { LONGEST_SHORT_VALUE = 3 }; /* in tokens, as "n - 1" has */

/* ---- Making it ---- */

/* The file still has the parts that were trimmed from the solution's code. */
static void trim_alike(struct solution *candidate, const struct solution *solution,
                       const struct splices *splices) {
    SCOPED struct text code = {0};
    add_spliced(&code, solution->code, 0, (int)strlen(solution->code), splices);
    struct solution whole = *candidate;
    *candidate = with_less_code(&whole, code.data);
    release_solution(&whole);
}

/* The candidate must be released in any case. */
static enum find_result find_candidate(struct solution *candidate, const struct solution *solution,
                                       const struct change *change) {
    SCOPED struct text file = {0};
    SCOPED struct text why = {0};
    struct splices splices = splices_of(change);
    add_spliced_file(&file, solution, &splices);
    *candidate = (struct solution){.path = solution->path};
    enum find_result result = find_solution(candidate, file.data, "", solution->language, &why);
    if (result == FOUND && solution->is_trimmed) trim_alike(candidate, solution, &splices);
    release_splices(&splices);
    return result;
}

struct solution candidate_with(const struct solution *solution, const struct change *change) {
    struct solution candidate;
    find_candidate(&candidate, solution, change);
    return candidate;
}

/* ---- Whether it says a thing twice ---- */

/* As in "n * n", "dist[i][i]", "(0, 0)" and "(n - 1, n - 1)"; but not in "min(a, a)". */
static bool may_well_repeat(const struct expression *part) {
    const struct expression *parent = part->parent;
    if (part->kind == OPAQUE || parent->kind == OPAQUE) return true;
    if (parent->kind == INDEX || is(parent->mark, "* + += <<")) return true;

    bool is_operand =
        parent->kind == BINARY || parent->kind == ASSIGNMENT || parent->kind == CHOICE;
    bool is_named_argument =
        parent->kind == CALL && name_of(part) && !is(part->mark, "true false True False");
    return !is_operand && !is_named_argument && length_of(part->whole) <= LONGEST_SHORT_VALUE;
}

/* Among the parts of `whole` that come before it. */
static bool has_twin_in(const struct expression *whole, const struct expression *part) {
    for (const struct expression *each = whole->first; each && each != part; each = each->next)
        if (is_same_span(each->whole, part->whole)) return true;
    return false;
}

static bool is_repeat(const struct expression *part) {
    const struct expression *parent = part->parent;
    if (!parent || may_well_repeat(part)) return false;
    if (has_twin_in(parent, part)) return true;
    /* The earlier tests of "a && b && a" are within its first part. */
    for (const struct expression *inner = parent->first; inner; inner = inner->first) {
        bool is_same_chain = inner->kind == BINARY && is_same_token(inner->mark, parent->mark);
        if (!is_same_chain) break;
        if (has_twin_in(inner, part)) return true;
    }
    return false;
}

static int count_repeats(const struct outline *outline) {
    int count = 0;
    FOR_EACH_EXPRESSION(outline, each) {
        if (is_repeat(each)) count++;
    }
    return count;
}

static bool has_more_repeats(const struct solution *candidate, const struct outline *old) {
    struct outline changed = outline_of(candidate);
    bool has_more = count_repeats(&changed) > count_repeats(old);
    release_outline(&changed);
    return has_more;
}

bool makes_sense(const struct outline *outline, const struct change *change) {
    struct solution candidate;
    enum find_result result = find_candidate(&candidate, outline->solution, change);
    bool is_sensible = result == FOUND && !has_more_repeats(&candidate, outline);
    release_solution(&candidate);
    return is_sensible;
}
