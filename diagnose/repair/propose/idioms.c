/* The slips that a pattern can say. solution/idiom.h explains the patterns. */
#include "diagnose/repair/propose/proposer.h"

/* Those of any language that has the syntax. */
static const struct idiom COMMON_IDIOMS[] = {
    {"= 0 ; # < ... . size ( ) ; ... )", "=~$2.size(); $1~>~0; $1--)", GROWING_BOUND},
    {"= 0 ; # < ... . length/size/Count ; ... )", "=~$2.$3; $1~>~0; $1--)", GROWING_BOUND},
    {", # ++", ", $1~+~1"},
    {": # ++", ": $1~+~1"},
    {", ++ #", ", $1~+~1"},
    {"[ ++ # ]", "[$1++]"},
    {"[ # ++ ]", "[++$1]"},
    {"^ if/for/while ( ... ) ;", "$1 ($2)"},
    {"# * $1", "2~*~$0", .symptoms = CRASHES},
    {0},
};

enum { MOST_PARTS = 10 };

struct pattern_match {
    struct span parts[MOST_PARTS]; /* the first is the whole */
    size_t count;
};

static bool is_one_of(const struct token *token, const char *item, size_t size) {
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = size == 1 ? 1 : strcspn(item + at, "/ ");
        if ((size_t)token->size == length && memcmp(token->text, item + at, length) == 0)
            return true;
    }
    return false;
}

/* Whether an item of a pattern can stand for just these tokens. */
static bool fits(const struct proposer *p, const struct pattern_match *match, const char *item, size_t size,
                 struct span span) {
    const struct token *first = span.first;
    const struct statements *statements = &p->outline->statements;
    ptrdiff_t count = span.end - first;
    if (is_among(item, size, "**")) return is(span.end, "}");
    if (count == 0 && is_among(item, size, "^")) {
        const struct statement *starting = statement_at(statements, first);
        return starting && starting->whole.first == first;
    }
    if (count == 0 && is_among(item, size, ";")) {
        const struct statement *ending = statement_at(statements, first - 1);
        return ending && ending->whole.end == first;
    }
    if (count == 0 || is_among(item, size, "^")) return false;
    if (is_among(item, size, "...")) return find_in(span, ";") == span.end;
    if (is_among(item, size, "#")) return count == 1 && first->kind != SYMBOL && !is_keyword(first);
    if (is_among(item, size, "%") && (span.end[-1].kind == NUMBER || is(first, "{ [ null") || notes_on(p, span.end - 1)->usage & AS_NUMBER))
        return false;
    if (is_among(item, size, "@ %")) {
        bool is_operand = operand_ending_at(&p->outline->expressions, span.end - 1).first == first;
        return is_operand && (count > 1 || (first->kind != SYMBOL && !is_keyword(first)));
    }
    if (*item == '$') return is_same_span(span, match->parts[item[1] - '0']);
    return count == 1 && is_one_of(first, item, size);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the pattern is long */
static bool match_from(const struct proposer *p, struct pattern_match *match, const struct token *first,
                       const char *pattern) {
    size_t size = strcspn(pattern, " "), index = match->count;
    const char *rest = pattern + size + strspn(pattern + size, " ");
    match->parts[0].end = first;
    if (size == 0) return true;
    bool is_long = is_among(pattern, size, "@ % ... **");
    bool is_kept = is_long || *pattern == '#' || (size > 1 && memchr(pattern, '/', size));
    for (const struct token *end = first;; end = is_long ? next_sibling(end) : end + 1) {
        bool cuts_operand = strchr("@%", *pattern) && !*rest && is(end, "( [ .");
        if (!cuts_operand && fits(p, match, pattern, size, (struct span){first, end})) {
            match->parts[index] = (struct span){first, end};
            match->count = is_kept ? index + 1 : index;
            if (match_from(p, match, end, rest)) return true;
        }
        if (!end->kind || (is_long ? is(end, ") ] }") : end > first)) return false;
    }
}

/* Looks from the end of the last match on. `known` of its parts are kept. */
static bool find_next(const struct proposer *p, struct pattern_match *match, const char *pattern,
                      size_t known) {
    for (const struct token *first = match->parts[0].end; first->kind; first++) {
        match->parts[0].first = first;
        match->count = known;
        if (match_from(p, match, first, pattern)) return true;
    }
    return false;
}

static void add_result(struct text *code, const struct proposer *p, const struct pattern_match *match,
                       const char *phrase) {
    struct text texts[MOST_PARTS] = {{0}};
    const char *parts[MOST_PARTS] = {0};
    for (size_t i = 0; i < match->count; i++) {
        add_spelling(&texts[i], p, match->parts[i]);
        parts[i] = string_of(&texts[i]);
    }
    add_phrase(code, p, phrase, parts);
    for (size_t i = 0; i < match->count; i++) release_text(&texts[i]);
}

static void rewrite(const struct proposer *p, struct change *change, const struct pattern_match *match,
                    const char *phrase) {
    struct text code = {0};
    const struct token *last = match->parts[0].end - 1;
    add_result(&code, p, match, phrase);
    bool is_ending_unwritten = !is(last, "; {") || last->start == last->end;
    if (is_ending_unwritten && code.data[code.size - 1] == ';') code.data[--code.size] = '\0';
    replace_lines(p, change, match->parts[0], code.data);
    release_text(&code);
}

static void apply(const struct proposer *p, struct change *change, const struct idiom *idiom,
                  struct pattern_match match) {
    const struct statement *home = statement_at(&p->outline->statements, match.parts[0].first);
    if (!home || notes_on(p, home->whole.end - 1)->is_closed) return;
    change->reason = idiom->reason;
    if (idiom->opening) {
        const struct statement *function = enclosing(home, DEFINITION);
        /* Only what is outside the functions' bodies lasts from one call to the next. */
        if (idiom->reason == LASTING_STATE && function && function != home) return;
        if (idiom->reason == LASTING_STATE && !idiom->result) function = NULL;
        if (!function && idiom->reason != LASTING_STATE) return;
        const struct statement *first = first_in(p->outline, function ? function : p->entry);
        if (first && first->whole.first->kind == STRING) first = next_beside(p->outline, first);
        if (!first) return;
        struct text code = {0};
        add_result(&code, p, &match, idiom->opening);
        insert_statement(p, change, ABOVE, first, code.data);
        release_text(&code);
    }
    if (idiom->result) rewrite(p, change, &match, idiom->result);
    size_t known = match.count;
    match.parts[0].end = p->solution->tokens.first;
    while (idiom->use && find_next(p, &match, idiom->use, known))
        rewrite(p, change, &match, idiom->new_use);
}

static void propose_idiom(struct proposer *p, const struct idiom *idiom) {
    unsigned symptoms = p->evidence->symptoms;
    if (idiom->symptoms && !(idiom->symptoms & symptoms)) return;
    int cost = !idiom->reason ? KNOWN_SLIP + 1 : idiom->symptoms ? FITS_SYMPTOM : KNOWN_SLIP;
    const struct pattern_match start = {.parts[0].end = p->solution->tokens.first};
    struct pattern_match other = start;
    if (idiom->unless && find_next(p, &other, idiom->unless, 1)) return;
    for (struct pattern_match match = start; find_next(p, &match, idiom->pattern, 1);) {
        apply(p, propose(p, cost, NO_CONTEXT), idiom, match);
        match.parts[0].end = match.parts[0].first + 1; /* another may lie within it */
    }
    if (idiom->reason == NOT_COPIED) return; /* it fits too much to be one slip */
    struct change *everywhere = propose(p, cost + 1, NO_CONTEXT);
    for (struct pattern_match match = start; !idiom->use && find_next(p, &match, idiom->pattern, 1);)
        apply(p, everywhere, idiom, match);
}

void propose_idioms(struct proposer *p) {
    const struct idiom *const lists[] = {p->phrasing->idioms[0], p->phrasing->idioms[1],
                                         COMMON_IDIOMS};
    for (size_t i = 0; i < COUNT_OF(lists) && p->entry; i++)
        for (const struct idiom *idiom = lists[i]; idiom && idiom->pattern; idiom++)
            propose_idiom(p, idiom);
}
