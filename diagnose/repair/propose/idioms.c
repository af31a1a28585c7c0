/* Turns each match of an idiom into a change. solution/idiom.h explains the idioms. */
#include "diagnose/repair/propose/layout.h"
#include "diagnose/repair/propose/matching.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/scope.h"
#include "diagnose/repair/propose/syntax.h"

/* This bounds the work on a file that is one long list. */
enum { MOST_FOR_AN_IDIOM = 200 };

/* ---- Making one change ---- */

/* As the "&& b" of "a && b" does, and the "+ 1" of "r + 1"; but not the "- 1" of "f(-1)". */
static bool continues_expression(struct span span) {
    return is(span.first, JOINS " + - , .") && !is(span.first - 1, "( [");
}

/* With the blanks on one side, so that no double space is left. */
static void remove_tokens(struct change *change, struct span old) {
    if (continues_expression(old))
        remove_bytes(change, old, old.first[-1].end, end_byte(old));
    else
        remove_bytes(change, old, start_byte(old), old.end->start);
}

/* New code keeps its last semicolon only if the old code ended with a written ";" or "{". */
static void drop_unwanted_semicolon(struct text *code, struct span old) {
    bool is_wanted = is(last_of(old), "; {") && !is_implied(last_of(old));
    if (is_wanted || code->size == 0 || code->data[code->size - 1] != ';') return;
    code->size--;
    code->data[code->size] = '\0';
}

static void rewrite(const struct proposer *proposer, struct change *change,
                    const struct pattern_match *match, const char *phrase) {
    struct span old = match->parts[0];
    SCOPED struct text code = phrase_of(proposer, phrase, match->parts);
    drop_unwanted_semicolon(&code, old);
    if (code.size > 0)
        replace_lines(proposer, change, old, code.data);
    else
        remove_tokens(change, old);
}

/* The function that gets the idiom's new first statement. Null if the match calls for none. */
static const struct statement *function_to_open(const struct proposer *proposer,
                                                const struct idiom *idiom,
                                                const struct pattern_match *match) {
    const struct statement *home = home_of(proposer, match->first);
    const struct statement *function = enclosing(home, DEFINITION);
    if (idiom->reason != LASTING_STATE) return function;

    /* What is in a function's body does not last from one call to the next. */
    if (function && function != home) return NULL;
    /* A parameter's default, as in "def search(seen=set())", is made anew by its own function. */
    bool rewrites_header = function && idiom->result;
    return rewrites_header ? function : proposer->entry;
}

/* The statement above which the opening goes, or null. */
static const struct statement *place_for_opening(const struct proposer *proposer,
                                                 const struct idiom *idiom,
                                                 const struct pattern_match *match) {
    const struct statement *function = function_to_open(proposer, idiom, match);
    if (!function) return NULL;
    const struct statement *first = first_in(proposer->outline, function);
    bool is_docstring = first && first->whole.first->kind == STRING;
    return is_docstring ? next_beside(proposer->outline, first) : first;
}

/* What is replaced, and all from $1 to that. Like places are alike in these tokens. */
static struct span context_of(const struct pattern_match *match) {
    struct span context = match->parts[0];
    if (match->count > 1 && match->parts[1].first < context.first)
        context.first = match->parts[1].first;
    return context;
}

static void apply(const struct proposer *proposer, struct change *change, const struct idiom *idiom,
                  const struct pattern_match *match) {
    change->reason = idiom->reason;
    if (idiom->opening) {
        const struct statement *first = place_for_opening(proposer, idiom, match);
        if (!first) return; /* a change with no pieces is dropped */
        SCOPED struct text opening = phrase_of(proposer, idiom->opening, match->parts);
        insert_statement(proposer, change, ABOVE, first, opening.data);
    }
    if (idiom->result) rewrite(proposer, change, match, idiom->result);
    if (idiom->use) {
        struct pattern_match use = {0};
        while (next_match(proposer, idiom->use, match, &use))
            rewrite(proposer, change, &use, idiom->new_use);
    }

    bool has_like_places = !idiom->use && !idiom->given && idiom->reason != NOT_COPIED;
    if (has_like_places) {
        change->rule = (struct rule){.kind = APPLIES_IDIOM, .idiom = idiom};
        change->context = context_of(match);
    }
}

/* ---- Finding where an idiom applies ---- */

/* A slip can be in a type, as in "char steps", or in a size, as in "int queue[100]". */
static bool may_change_types(const struct idiom *idiom) {
    if (idiom->reason == PRECEDENCE) return false;
    return idiom->reason != NO_REASON ||
           (idiom->symptoms & (FAILS_ONLY_LARGE | CRASHES | DOES_NOT_END));
}

static bool may_change(const struct proposer *proposer, const struct idiom *idiom,
                       const struct token *token) {
    return may_change_types(idiom) ? !is_beside_the_point(proposer, token)
                                   : is_open(proposer, token);
}

/* With no reason, the whole match must start where a change may, and not only what is replaced. */
static bool may_apply_at(const struct proposer *proposer, const struct idiom *idiom,
                         const struct pattern_match *match) {
    if (!may_change(proposer, idiom, match->parts[0].first)) return false;
    return idiom->reason != NO_REASON || may_change(proposer, idiom, match->first);
}

static bool suits_solution(const struct proposer *proposer, const struct idiom *idiom) {
    if (idiom->symptoms && !(idiom->symptoms & proposer->symptoms)) return false;
    struct pattern_match forbidden = {0};
    return !idiom->unless || !next_match(proposer, idiom->unless, NULL, &forbidden);
}

/* One change for each thing that the second pattern finds, such as each infinity in the file. */
static void propose_with_each_given(struct proposer *proposer, const struct idiom *idiom,
                                    const struct pattern_match *match, enum cost cost,
                                    enum change_kind kind) {
    struct span old = match->parts[0];
    struct pattern_match given = {0};
    while (next_match(proposer, idiom->given, match, &given)) {
        struct span source = given.parts[0];
        if (is_beside_the_point(proposer, source.first) ||
            !is_known_at(proposer, source, old.first))
            continue;
        given.parts[0] = old;
        apply(proposer, propose(proposer, cost, kind), idiom, &given);
    }
}

static void propose_idiom(struct proposer *proposer, const struct idiom *idiom, enum cost cost,
                          enum change_kind kind) {
    if (!suits_solution(proposer, idiom)) return;
    size_t most = proposer->changes.count + MOST_FOR_AN_IDIOM;
    struct pattern_match match = {0};
    while (proposer->changes.count < most && next_match(proposer, idiom->pattern, NULL, &match)) {
        if (!may_apply_at(proposer, idiom, &match)) continue;
        if (idiom->given)
            propose_with_each_given(proposer, idiom, &match, cost, kind);
        else
            apply(proposer, propose(proposer, cost, kind), idiom, &match);
    }
}

void propose_idioms(struct proposer *proposer, const struct idiom *idioms, enum cost cost,
                    enum change_kind kind) {
    for (const struct idiom *each = idioms; each->pattern; each++)
        propose_idiom(proposer, each, cost, kind);
}

/* It is likelier if it has a reason, and likeliest if the judge saw just what it would cause. */
static enum cost cost_of_known_slip(const struct idiom *idiom) {
    bool has_reason = idiom->reason != NO_REASON;
    if (idiom->symptoms == FAILS_ONLY_LARGE || (idiom->symptoms && has_reason))
        return NEARLY_CERTAIN;
    return has_reason ? LIKELIEST : VERY_LIKELY;
}

void propose_known_slips(struct proposer *proposer, const struct idiom *idioms) {
    if (!idioms) return;
    for (const struct idiom *each = idioms; each->pattern; each++)
        propose_idiom(proposer, each, cost_of_known_slip(each), EDIT);
}
