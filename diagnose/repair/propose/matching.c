/* A pattern is a row of terms. Each takes as few tokens as will do, and takes more if the terms
 * after it then fail. */
#include "diagnose/repair/propose/matching.h"
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/syntax.h"

/* This bounds the work on a file that is one long list. What is in brackets counts as one. */
enum { LONGEST_PART = 40 };

/* Sizes that hold the largest maze: its side with a border, and its poses. */
enum { LEAST_SIDE = 10, AMPLE_SIDE = 102, AMPLE_COUNT = 20005 };

enum { LONGEST_SHORT_TEXT = 15, MOST_MODEST_DIGITS = 5 };

/* ---- What each wildcard fits ---- */

static bool is_empty(struct span span) {
    return span.first == span.end;
}

static bool fits_statement_start(const struct proposer *proposer, struct span span) {
    const struct statement *home = home_of(proposer, span.first);
    return is_empty(span) && home && span.first == home->whole.first;
}

/* A semicolon, or the place where one was left out. */
static bool fits_statement_end(const struct proposer *proposer, struct span span) {
    if (!is_empty(span)) return is(span.first, ";");
    const struct statement *home = home_of(proposer, span.first - 1);
    return home && span.first == home->whole.end;
}

static bool fits_last_statement(const struct proposer *proposer, struct span span) {
    if (!is_empty(span)) return false;
    const struct statement *last = last_in(proposer->outline, proposer->entry);
    return last && span.first == last->whole.first;
}

static bool fits_name_or_literal(const struct token *token) {
    return token->kind != SYMBOL && !is_keyword(token);
}

static bool is_number_between(const struct token *token, long least, long end) {
    if (token->kind != NUMBER) return false;
    long value = strtol(token->text, NULL, 10);
    return least <= value && value < end;
}

/* The "1000" of "queue[1000]". In "seen[105][105]" the numbers are sides, and large enough. */
static bool fits_count(const struct token *token) {
    bool is_side_of_table = is(token - 2, "]") || is(token + 2, "[");
    return is_number_between(token, AMPLE_SIDE, AMPLE_COUNT) && !is_side_of_table;
}

/* As 1000000 and 1e9 are. */
static bool is_huge_number(const struct token *token) {
    if (token->kind != NUMBER) return false;
    return token->size > MOST_MODEST_DIGITS || memchr(token->text, 'e', (size_t)token->size);
}

/* After "LIMIT = 1e9", the name fits and the number does not, so that new code uses the name. */
static bool is_infinity(const struct proposer *proposer, struct span span) {
    const struct token *last = last_of(span);
    if (last->kind == NUMBER) return is_huge_number(last) && !is(last - 1, "=");

    const struct token *declared = first_spelled_like(proposer, last);
    bool names_huge_number = is(declared + 1, "= :=") && is_huge_number(declared + 2);
    bool is_float_call = is(span.first, "float") && is(last, ")"); /* float("inf") */
    return names_huge_number || is_float_call ||
           is(last, "inf INF Inf Infinity INT_MAX MAX_VALUE MAX_SAFE_INTEGER MaxValue maxsize BIG");
}

/* The operand that is just these tokens; or null, as for a block or half of "grid[r][c]". */
static const struct expression *whole_operand_at(const struct proposer *proposer,
                                                 struct span span) {
    if (is_keyword(span.first) || is_subscripted(span) || is(last_of(span), "}")) return NULL;
    return operand_at(&proposer->outline->expressions, span);
}

/* ---- Terms ---- */

enum term_kind {
    SPELLINGS,    /* such as "if/while" */
    EARLIER_PART, /* such as "$1" */
    START_OF_REPLACED,
    END_OF_REPLACED,
    STATEMENT_START,
    STATEMENT_END,
    LAST_STATEMENT,
    NAME_OR_LITERAL,
    SHORT_TEXT,
    SMALL_SIDE,
    SMALL_COUNT,
    ANY_TOKENS,
    REST_OF_BLOCK,
    LIST_ITEM,
    JOINED_TEST,
    JOINED_LOOKUP,
    ANY_OPERAND,
    OBJECT_OPERAND,
    INT_VAR_OPERAND,
    PLACE_OPERAND,
    FLAG_OPERAND,
    TRUTH_OPERAND,
    LEAST_OPERAND,
    HUGE_OPERAND,
};

/* The most that a term can take. */
enum extent { ONE_TOKEN, ONE_OPERAND, UP_TO_COMMA, UP_TO_SEMICOLON, UP_TO_BRACKET };

struct term {
    const char *text; /* which ends at a space, or with the pattern */
    enum term_kind kind;
    enum extent extent;
    bool is_part; /* what it takes is the next of $1, $2 and so on */
};

static const struct term WILDCARDS[] = {
    {.text = "|>", .kind = START_OF_REPLACED},
    {.text = "<|", .kind = END_OF_REPLACED},
    {.text = "^", .kind = STATEMENT_START},
    {.text = ";", .kind = STATEMENT_END},
    {.text = "LAST", .kind = LAST_STATEMENT},
    {.text = "SIDE", .kind = SMALL_SIDE},
    {.text = "COUNT", .kind = SMALL_COUNT},
    {.text = "#", .kind = NAME_OR_LITERAL, .is_part = true},
    {.text = "TEXT", .kind = SHORT_TEXT, .is_part = true},
    {.text = "...", .kind = ANY_TOKENS, .extent = UP_TO_SEMICOLON, .is_part = true},
    {.text = "**", .kind = REST_OF_BLOCK, .extent = UP_TO_BRACKET, .is_part = true},
    {.text = "ITEM", .kind = LIST_ITEM, .extent = UP_TO_COMMA, .is_part = true},
    {.text = "TEST", .kind = JOINED_TEST, .extent = UP_TO_COMMA, .is_part = true},
    {.text = "LOOKUP", .kind = JOINED_LOOKUP, .extent = UP_TO_COMMA, .is_part = true},
    {.text = "@", .kind = ANY_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "OBJECT", .kind = OBJECT_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "INT_VAR", .kind = INT_VAR_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "PLACE", .kind = PLACE_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "FLAG", .kind = FLAG_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "TRUTH", .kind = TRUTH_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "LEAST", .kind = LEAST_OPERAND, .extent = ONE_OPERAND, .is_part = true},
    {.text = "HUGE", .kind = HUGE_OPERAND, .extent = ONE_OPERAND, .is_part = true},
};

static struct term first_term(const char *pattern) {
    size_t size = strcspn(pattern, " ");
    for (size_t i = 0; i < COUNT_OF(WILDCARDS); i++)
        if (is_among(pattern, size, WILDCARDS[i].text)) return WILDCARDS[i];
    if (*pattern == '$')
        return (struct term){.text = pattern, .kind = EARLIER_PART, .extent = UP_TO_COMMA};
    return (struct term){.text = pattern, .kind = SPELLINGS, .extent = ONE_TOKEN};
}

static const char *past_first_term(const char *pattern) {
    const char *end = pattern + strcspn(pattern, " ");
    return end + strspn(end, " ");
}

/* Slashes part the spellings, but a slash alone is a division. */
static bool is_spelled_as(const struct token *token, const char *spellings) {
    const char *end = spellings + strcspn(spellings, " ");
    if (is_among(spellings, (size_t)(end - spellings), "/")) return is(token, "/");
    for (const char *at = spellings; at < end; at += strcspn(at, "/ ") + 1) {
        size_t size = strcspn(at, "/ ");
        if ((size_t)token->size == size && memcmp(token->text, at, size) == 0) return true;
    }
    return false;
}

static bool fits_operand(const struct proposer *proposer, enum term_kind kind, struct span span) {
    const struct expression *operand = whole_operand_at(proposer, span);
    if (!operand) return false;
    const struct token *name = name_of(operand);
    unsigned usage = usage_of(proposer, operand);
    switch (kind) {
    case OBJECT_OPERAND: return name && is_variable(name) && !(usage & AS_NUMBER);
    case INT_VAR_OPERAND: return usage & AS_NUMBER;
    case PLACE_OPERAND: return usage & AS_PLACE;
    case FLAG_OPERAND: return (usage & AS_NUMBER) && (usage & AS_FLAG);
    case TRUTH_OPERAND: return usage == AS_FLAG;
    case LEAST_OPERAND: return is(last_of(span), "min Min MIN minOf fmin");
    case HUGE_OPERAND: return is_infinity(proposer, span);
    default: return true;
    }
}

/* Whether a term can stand for just these tokens. */
static bool fits(const struct proposer *proposer, const struct pattern_match *match,
                 struct term term, struct span span) {
    /* Only these can stand for no tokens at all. */
    if (term.kind == START_OF_REPLACED || term.kind == END_OF_REPLACED) return is_empty(span);
    if (term.kind == STATEMENT_START) return fits_statement_start(proposer, span);
    if (term.kind == STATEMENT_END) return fits_statement_end(proposer, span);
    if (term.kind == LAST_STATEMENT) return fits_last_statement(proposer, span);
    if (term.kind == REST_OF_BLOCK) return is(span.end, "}");
    if (is_empty(span)) return false;

    const struct token *token = span.first;
    switch (term.kind) {
    case SPELLINGS: return is_spelled_as(token, term.text);
    case NAME_OR_LITERAL: return fits_name_or_literal(token);
    case SHORT_TEXT: return token->kind == STRING && token->size <= LONGEST_SHORT_TEXT;
    case SMALL_SIDE: return is_number_between(token, LEAST_SIDE, AMPLE_SIDE);
    case SMALL_COUNT: return fits_count(token);
    case EARLIER_PART: {
        struct span part = match->parts[term.text[1] - '0'];
        return part.first && is_same_span(span, part);
    }
    case ANY_TOKENS: return true;
    case LIST_ITEM: return !has_outside_brackets(span, ": ?");
    case JOINED_TEST: return is_joined_test(proposer->outline, span);
    case JOINED_LOOKUP:
        return is_joined_test(proposer->outline, span) && mentions(span, "[ ( && and");
    default: return fits_operand(proposer, term.kind, span);
    }
}

/* Where a term ends if it takes one step more, after `steps` that led to `end`; or null. */
static const struct token *longer_end(enum extent extent, const struct token *end, int steps) {
    if (end->kind == NO_TOKEN) return NULL;
    if (extent == ONE_TOKEN) return steps == 0 ? end + 1 : NULL;
    if (is(end, ") ] }")) return NULL;
    if (extent == UP_TO_BRACKET) return next_sibling(end);
    if (is(end, ";") || steps == LONGEST_PART) return NULL;
    if (is(end, ",") && extent != UP_TO_SEMICOLON) return NULL;
    return next_sibling(end);
}

/* ---- Patterns ---- */

/* Whether the pattern matches from a token on. Each try has its own copy of the match `so_far`, so
 * one that fails leaves nothing to undo. One that succeeds sets `found`. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the pattern is long */
static bool match_from(const struct proposer *proposer, const char *pattern,
                       const struct token *first, struct pattern_match so_far,
                       struct pattern_match *found) {
    if (!*pattern) {
        if (!so_far.parts[0].end) so_far.parts[0].end = first; /* there was no "<|" */
        *found = so_far;
        return true;
    }
    struct term term = first_term(pattern);
    const char *rest = past_first_term(pattern);
    if (term.kind == START_OF_REPLACED) so_far.parts[0].first = first;
    if (term.kind == END_OF_REPLACED) so_far.parts[0].end = first;

    struct span span = {first, first};
    for (int steps = 0; span.end; steps++) {
        /* With no term after it, an operand would stop at the "q" of "q.size()". */
        bool cuts_operand = term.extent == ONE_OPERAND && !*rest && is(span.end, "( .");
        if (!cuts_operand && fits(proposer, &so_far, term, span)) {
            struct pattern_match longer = so_far;
            if (term.is_part) longer.parts[longer.count++] = span;
            if (match_from(proposer, rest, span.end, longer, found)) return true;
        }
        span.end = longer_end(term.extent, span.end, steps);
    }
    return false;
}

bool next_match(const struct proposer *proposer, const char *pattern,
                const struct pattern_match *earlier, struct pattern_match *match) {
    struct pattern_match start = earlier ? *earlier : (struct pattern_match){.count = 1};
    struct span rest = {match->first ? match->first + 1 : proposer->file.first, proposer->file.end};
    FOR_EACH_TOKEN(rest, first) {
        start.first = first;
        start.parts[0] = (struct span){.first = first};
        if (match_from(proposer, pattern, first, start, match)) return true;
    }
    return false;
}
