/* Finds the patterns of solution/idiom.h, and makes their changes. */
#include "diagnose/repair/propose/proposer.h"

/* The last two bound the work on a file that is one long list. */
enum { MOST_PARTS = 10, LONGEST_PART = 40, MOST_FOR_AN_IDIOM = 200 };
#define OPERANDS "@ OBJECT NUMBER PLACE FLAG TRUTH LEAST HUGE"
#define LONG_ITEMS "... ** ITEM TEST LOOKUP " OPERANDS

struct pattern_match {
    const struct token *first;
    struct span parts[MOST_PARTS]; /* the first is what is replaced */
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

static bool is_huge_number(const struct token *token) {
    return token->kind == NUMBER &&
           (token->size > 5 || memchr(token->text, 'e', (size_t)token->size));
}

/* By its name, where it has one. */
static bool is_huge(const struct proposer *p, struct span span) {
    const struct token *last = span.end - 1;
    const struct token *declared = p->outline->spelled_like[last - p->solution->tokens.first];
    if (last->kind == NUMBER) return is_huge_number(last) && !is(last - 1, "=");
    if (is(declared + 1, "= :=") && is_huge_number(declared + 2)) return true;
    return (is(span.first, "float") && is(last, ")")) ||
           is(last, "inf INF Inf Infinity INT_MAX MAX_VALUE MAX_SAFE_INTEGER MaxValue maxsize BIG");
}

static bool fits_operand(const struct proposer *p, const char *item, struct span span) {
    const struct expression *operand = operand_at(&p->outline->expressions, span);
    if (!operand || is_keyword(span.first) || is(span.end, "[") || is(span.end - 1, "}"))
        return false;
    unsigned usage = usage_of(p, operand);
    if (begins(item, "OBJECT"))
        return name_of(operand) && !(usage & AS_NUMBER) && is_variable(name_of(operand));
    if (begins(item, "NUMBER")) return usage & AS_NUMBER;
    if (begins(item, "PLACE")) return usage & AS_PLACE;
    if (begins(item, "FLAG")) return usage & AS_NUMBER && usage & AS_FLAG;
    if (begins(item, "TRUTH")) return usage == AS_FLAG;
    if (begins(item, "LEAST")) return is(span.end - 1, "min Min MIN minOf fmin");
    return !begins(item, "HUGE") || is_huge(p, span);
}

static bool fits_token(const struct token *token, const char *item, size_t size) {
    long value = token->kind == NUMBER ? strtol(token->text, NULL, 10) : 0;
    bool is_in_square = is(token - 2, "]") || is(token + 2, "[");
    if (is_among(item, size, "#")) return token->kind != SYMBOL && !is_keyword(token);
    if (is_among(item, size, "TEXT")) return token->kind == STRING && token->size < 16;
    if (is_among(item, size, "SIDE")) return value >= 10 && value < 102;
    if (is_among(item, size, "COUNT")) return value >= 102 && value < 20005 && !is_in_square;
    return is_one_of(token, item, size);
}

/* Whether an item of a pattern can stand for just these tokens. */
static bool fits(const struct proposer *p, const struct pattern_match *match, const char *item,
                 size_t size, struct span span) {
    bool is_empty = span.first == span.end;
    if (is_among(item, size, "**")) return is(span.end, "}");
    if (is_among(item, size, "LAST")) {
        const struct statement *last = last_in(p->outline, p->entry);
        return is_empty && last && span.first == last->whole.first;
    }
    if (is_empty && is_among(item, size, "^ ;")) {
        const struct statement *home =
            statement_at(&p->outline->statements, *item == '^' ? span.first : span.first - 1);
        return home && span.first == (*item == '^' ? home->whole.first : home->whole.end);
    }
    if (is_empty || is_among(item, size, "^")) return false;
    if (is_among(item, size, "...")) return true;
    if (is_among(item, size, "ITEM")) return find_in(span, ": ?") == span.end;
    if (is_among(item, size, "TEST")) return is_test_at(p, span);
    if (is_among(item, size, "LOOKUP")) return is_test_at(p, span) && mentions(span, "[ ( && and");
    if (is_among(item, size, OPERANDS)) return fits_operand(p, item, span);
    if (*item == '$') return is_same_span(span, match->parts[item[1] - '0']);
    return span.end == span.first + 1 && fits_token(span.first, item, size);
}

/* `has_end` is whether the end of what is replaced has been passed. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the pattern is long */
static bool match_from(const struct proposer *p, struct pattern_match *match,
                       const struct token *first, const char *pattern, bool has_end) {
    size_t size = strcspn(pattern, " "), index = match->count;
    const char *rest = pattern + size + strspn(pattern + size, " ");
    if (!has_end) match->parts[0].end = first;
    if (size == 0) return true;
    if (is_among(pattern, size, "<|")) return match_from(p, match, first, rest, true);
    if (is_among(pattern, size, "|>")) {
        match->parts[0].first = first;
        return match_from(p, match, first, rest, false);
    }
    bool is_long = is_among(pattern, size, LONG_ITEMS) || *pattern == '$';
    bool is_rest = is_among(pattern, size, "**");
    const char *stops = is_rest                          ? ") ] }"
                        : is_among(pattern, size, "...") ? ") ] } ;"
                                                         : ") ] } ; ,";
    bool is_kept = is_among(pattern, size, LONG_ITEMS " # TEXT");
    const struct token *end = first;
    for (int length = 0; length <= (is_long ? LONGEST_PART : 1) || is_rest; length++) {
        bool cuts_operand = is_among(pattern, size, OPERANDS) && !*rest && is(end, "( .");
        if (!cuts_operand && fits(p, match, pattern, size, (struct span){first, end})) {
            if (is_kept) match->parts[index] = (struct span){first, end};
            match->count = is_kept ? index + 1 : index;
            if (match_from(p, match, end, rest, has_end)) return true;
        }
        if (!end->kind || (is_long && is(end, stops))) break;
        end = is_long ? next_sibling(end) : end + 1;
    }
    return false;
}

/* Finds the first match that starts after the last one did. Earlier parts are as in `known`. */
static bool find_next(const struct proposer *p, struct pattern_match *match, const char *pattern,
                      const struct pattern_match *known) {
    const struct token *first = match->first ? match->first + 1 : p->solution->tokens.first;
    for (; first->kind; first++) {
        *match = *known;
        match->first = match->parts[0].first = first;
        if (match_from(p, match, first, pattern, false)) return true;
    }
    return false;
}

static void rewrite(const struct proposer *p, struct change *change,
                    const struct pattern_match *match, const char *phrase) {
    struct span old = match->parts[0];
    struct text code = phrase_of(p, phrase, match->parts);
    bool is_ending_unwritten = !is(old.end - 1, "; {") || old.end[-1].start == old.end[-1].end;
    if (code.size && code.data[code.size - 1] == ';' && is_ending_unwritten)
        code.data[--code.size] = '\0';
    if (code.size)
        replace_lines(p, change, old, code.data);
    else if (is(old.first, "&& || and or + - , .") && !is(old.first - 1, "( ["))
        add_piece(change, old, old.first[-1].end, old.end[-1].end, "%s", "");
    else
        add_piece(change, old, old.first->start, old.end->start, "%s", "");
    release_text(&code);
}

static void add_opening(const struct proposer *p, struct change *change, const struct idiom *idiom,
                        const struct pattern_match *match) {
    const struct statement *home = statement_at(&p->outline->statements, match->first);
    const struct statement *function = enclosing(home, DEFINITION);
    /* Only what is outside the functions' bodies lasts from one call to the next. */
    if (idiom->reason == LASTING_STATE ? function && function != home : !function) return;
    bool is_for_entry = idiom->reason == LASTING_STATE && !idiom->result;
    const struct statement *first =
        first_in(p->outline, is_for_entry || !function ? p->entry : function);
    if (first && first->whole.first->kind == STRING) first = next_beside(p->outline, first);
    struct text code = phrase_of(p, idiom->opening, match->parts);
    if (first) insert_statement(p, change, ABOVE, first, code.data);
    release_text(&code);
}

static void apply(const struct proposer *p, struct change *change, const struct idiom *idiom,
                  const struct pattern_match *match) {
    change->reason = idiom->reason;
    if (idiom->opening) add_opening(p, change, idiom, match);
    if (idiom->opening && change->piece_count == 0) return;
    if (idiom->result) rewrite(p, change, match, idiom->result);
    for (struct pattern_match use = {0}; idiom->use && find_next(p, &use, idiom->use, match);)
        rewrite(p, change, &use, idiom->new_use);
    if (idiom->use || idiom->given || idiom->reason == NOT_COPIED) return;
    change->rule = idiom;
    change->context = match->parts[0];
    if (match->count > 1 && match->parts[1].first < change->context.first)
        change->context.first = match->parts[1].first;
}

/* A slip that has a reason or a symptom can be in a type. */
static bool may_change(const struct proposer *p, const struct idiom *idiom,
                       const struct token *token) {
    bool may_be_type =
        idiom->reason || idiom->symptoms & (FAILS_ONLY_LARGE | CRASHES | DOES_NOT_END);
    return notes_on(p, token)->openness >=
           (may_be_type && idiom->reason != PRECEDENCE ? TYPE_OR_NAME : OPEN);
}

static void propose_idiom(struct proposer *p, const struct idiom *idiom, int cost,
                          enum change_kind kind) {
    const struct pattern_match nothing = {.count = 1};
    if (idiom->symptoms && !(idiom->symptoms & p->symptoms)) return;
    if (idiom->unless && find_next(p, &(struct pattern_match){0}, idiom->unless, &nothing)) return;
    size_t most = p->changes.count + MOST_FOR_AN_IDIOM;
    for (struct pattern_match match = {0};
         p->changes.count < most && find_next(p, &match, idiom->pattern, &nothing);) {
        struct span old = match.parts[0];
        if (!may_change(p, idiom, old.first) ||
            (!idiom->reason && !may_change(p, idiom, match.first)))
            continue;
        if (!idiom->given) apply(p, propose(p, cost, kind), idiom, &match);
        for (struct pattern_match given = {0};
             idiom->given && find_next(p, &given, idiom->given, &match);) {
            struct span source = given.parts[0];
            given.parts[0] = old;
            if (notes_on(p, source.first)->openness != BESIDE_THE_POINT &&
                is_known_at(p, source, old.first))
                apply(p, propose(p, cost, kind), idiom, &given);
        }
    }
}

void propose_idioms(struct proposer *p, const struct idiom *idioms, enum cost cost,
                    enum change_kind kind) {
    for (const struct idiom *each = idioms; each && each->pattern; each++) {
        bool is_pointed_to = each->symptoms && (each->reason || each->symptoms == FAILS_ONLY_LARGE);
        int own = cost != KNOWN_SLIP ? cost
                  : is_pointed_to    ? FITS_SYMPTOM
                  : each->reason     ? KNOWN_SLIP
                                     : BOUND_BY_ONE;
        propose_idiom(p, each, own, kind);
    }
}
