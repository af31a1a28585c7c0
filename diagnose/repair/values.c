/* Constants, offsets, and things that have changed places. */
#include "diagnose/repair/changes.h"

#include <ctype.h>

/* Its value, or -1 if it is no plain whole number. */
static long value_of(const struct token *token) {
    char *end = NULL;
    long value = token->kind == NUMBER && token->size < 10 ? strtol(token->text, &end, 10) : -1;
    return end == token->text + token->size ? value : -1;
}

static bool is_offset(const struct token *number) {
    return number->kind == NUMBER && is(number - 1, "+ -") &&
           (is_name(number - 2) || is(number - 2, ") ]"));
}

static void set_number(struct splices *splices, const struct token *number, long value) {
    if (is_offset(number) && value == 0)
        splice(splices, number[-2].end, number->end, "%s", "");
    else
        splice(splices, number->start - (is(number - 1, "-") && value == 0), number->end, "%ld",
               value);
}

/* Sets each like number within a span, such as both in "c + 1 < n && grid[r][c + 1]". */
static void propose_throughout(struct proposer *p, const struct token *number, struct span span,
                               long value, enum slip slip, int cost) {
    struct splices *splices = propose(p, slip, cost, number);
    int context = is_offset(number) ? 2 : 0;
    for (const struct token *token = span.first; token < span.end; token++)
        if (is_same_span((struct span){token - context, token + 1},
                         (struct span){number - context, number + 1}))
            set_number(splices, token, value);
}

/* Whether it may be one side of a square table, and not the length of a queue. */
static bool may_be_side(const struct proposer *p, const struct token *number, long value) {
    if (is(number - 1, "[") && is(number + 1, "]"))
        return is(number - 2, "]") || (is(number + 2, "[") && !is(number + 3, "2 3 4 5 6"));
    return value < 200 && is(number - 1, "=") &&
           enclosing(statement_at(&p->statements, number), DEFINITION);
}

static void propose_sizes(struct proposer *p, const struct token *number, long value) {
    const struct span all = {p->solution->tokens.first, p->solution->tokens.end};
    const long larger[] = {value < 100 ? 101 : 2 * value + 2, value < 20000 ? 20005 : 4 * value,
                           1000};
    /* The variants of a batch share a stack frame, so one huge table would crash them all. */
    size_t count = is_in(p, "c cpp") && may_be_side(p, number, value) ? 1 : COUNT_OF(larger);
    for (size_t i = 0; i < count; i++) {
        if (larger[i] <= value) continue;
        set_number(propose(p, TOO_SMALL, FAIRLY_USUAL + 1, number), number, larger[i]);
        propose_throughout(p, number, all, larger[i], TOO_SMALL, FAIRLY_USUAL);
    }
    propose_throughout(p, number, all, value + 1, TOO_SMALL, FAIRLY_USUAL);
}

static void propose_for_number(struct proposer *p, const struct token *number) {
    const struct statement *statement = statement_at(&p->statements, number);
    long value = value_of(number);
    enum slip slip = is_offset(number) ? WRONG_OFFSET : WRONG_CONSTANT;
    if (value < 0 || !statement) return;
    if (value > 4) propose_sizes(p, number, value);
    for (long other = value - 1; other <= value + 1; other += 2) {
        if (other < 0 && is(number - 1, "+ -")) continue;
        /* A larger step often passes only by making up for one that is missing elsewhere. */
        bool is_in_table =
            is(number->within ? number->within : number, "{") && is(number - 1, "{ ,");
        bool is_odd_step = other > 1 && (is(number - 2, "]") || is_in_table);
        bool is_table_size = is(number - 1, "[") && is(number + 2, "=") && is(number + 3, "{");
        int cost = other < 0 || is_table_size ? UNUSUAL : is_odd_step ? FAIRLY_USUAL + 1 : USUAL;
        set_number(propose(p, slip, cost, number), number, other);
        if (slip != WRONG_OFFSET) continue;
        if (cost < FAIRLY_USUAL) cost = FAIRLY_USUAL;
        if (statement->header.first)
            propose_throughout(p, number, statement->header, other, slip, cost);
        if (statement->kind == SIMPLE || statement->whole.end[-1].line - number->line < 5)
            propose_throughout(p, number, statement->whole, other, slip, cost);
    }
    if (value == 2) set_number(propose(p, slip, UNUSUAL, number), number, 0);
    if (value == 0) set_number(propose(p, slip, RARE, number), number, 2);
}

static void propose_for_string(struct proposer *p, const struct token *string) {
    if (string->size == 3 && isdigit((unsigned char)string->text[1]))
        REPLACE(propose(p, WRONG_CONSTANT, USUAL, string), just(string), "%c", string->text[1]);
    FOR_EACH_OPEN_TOKEN(p, other) {
        if (other->kind == STRING && other->size < 16 && string->size < 16 &&
            !is_same_token(other, string))
            REPLACE(propose(p, WRONG_CONSTANT, USUAL, string), just(string), "%.*s",
                    WORD_OF(other));
    }
}

/* Whether an operand that ends here is a whole value that is read, as opposed to set or declared.
 */
static bool ends_plain_value(const struct proposer *p, const struct token *last) {
    if (!(is_name(last) || is(last, ") ]")) ||
        is(last, "true false True False self this None null"))
        return false;
    const struct token *first = start_of_operand(p, last);
    const struct statement *statement = statement_at(&p->statements, last);
    bool is_last = is(last + 1, "] , ) } ; < <= > >= == === != !== && || and or") ||
                   (statement && last + 1 == statement->whole.end);
    if (!statement || !is_last ||
        !is(first - 1, "[ ( { , = := < <= > >= == === != !== && || and or if elif return :") ||
        first->start == first[-1].start)
        return false;
    if (first == statement->whole.first ||
        (statement->kind == DEFINITION && statement->body && last < statement->body))
        return false;
    const struct token *equals = find_in(statement->whole, "= := in of");
    bool is_target = last < equals && equals < statement->whole.end &&
                     !(last->within && is_name(last->within - 1));
    bool is_test =
        is(last, ")") && is(last + 1, ") && || and or") && !is(first - 1, "< <= > >= == !=");
    return !is_test && (!is_target || statement->kind == CONDITIONAL);
}

static const struct token *end_of_operand(const struct proposer *p, const struct token *first) {
    return operand_starting_at(&p->expressions, is(first, "! not -") ? first + 1 : first).end;
}

/* The offset of an operand, from its sign on, such as "+ 1 - v" in "c + 1 - v". It may be empty. */
static struct span offset_after(const struct proposer *p, const struct token *last) {
    struct span offset = {last + 1, last + 1};
    while (is(offset.end, "+ -") && offset.end[1].kind)
        offset.end = end_of_operand(p, offset.end + 1);
    return offset;
}

/* Those that the same value has elsewhere in its loop, such as the "+ v" of "r + v". */
static void propose_borrowed_offsets(struct proposer *p, struct span value) {
    FOR_EACH_OPEN_TOKEN(p, last) {
        struct span offset = offset_after(p, last);
        if (offset.first == offset.end || (is_offset(last + 2) && offset.end == last + 3) ||
            !is_same_span(value, (struct span){start_of_operand(p, last), last + 1}))
            continue;
        const struct statement *there = statement_at(&p->statements, last),
                               *loop = enclosing(there, LOOP),
                               *scope = loop ? loop : enclosing(there, DEFINITION);
        if (scope && scope->whole.first < value.first && value.end < scope->whole.end)
            AFTER(propose(p, WRONG_OFFSET, FAIRLY_USUAL + 1, value.first), value.end - 1, "%s%.*s",
                  p->gap, SPELLING(offset));
    }
}

static void propose_offsets(struct proposer *p, const struct token *last) {
    const struct token *first = start_of_operand(p, last);
    propose_borrowed_offsets(p, (struct span){first, last + 1});
    bool is_index = is(first - 1, "[") && is(last + 1, "]");
    bool is_stored = is(first - 1, "=") || (first->within && is(first->within - 1, "min Min"));
    int cost = is_index || is(first - 1, "return < >=") ? USUAL + 1
               : is(last, "]") && is_stored             ? FAIRLY_USUAL
               : is_name(last)                          ? FAIRLY_USUAL + 1
                                                        : UNUSUAL;
    AFTER(propose(p, WRONG_OFFSET, cost, last), last, "%s+%s1", p->gap, p->gap);
    AFTER(propose(p, WRONG_OFFSET, cost + 1, last), last, "%s-%s1", p->gap, p->gap);
    AFTER(propose(p, WRONG_OFFSET, RARE + 1, last), last, "%s+%s2", p->gap, p->gap);
    /* An orientation that should have been turned. */
    if (last != first || is_index || !is(first - 1, ", [ =")) return;
    BEFORE(propose(p, WRONG_SENSE, RARE, first), first, is_in(p, "python") ? "not " : "!");
    BEFORE(propose(p, WRONG_SENSE, RARE - 1, first), first, "1%s-%s", p->gap, p->gap);
}

/* The last token of a value that is not part of its offset. */
static const struct token *before_offset(const struct proposer *p, struct span value) {
    const struct token *last = end_of_operand(p, value.first) - 1;
    if (offset_after(p, last).end == value.end) return last;
    return value.end - 1 - 2 * is_offset(value.end - 1);
}

static void propose_exchange(struct proposer *p, struct span a, struct span b) {
    if (a.first >= a.end || b.first >= b.end || b.end - a.first > 24 || is_same_span(a, b)) return;
    struct splices *splices = propose(p, EXCHANGED, FAIRLY_USUAL, a.first);
    REPLACE(splices, a, "%.*s", SPELLING(b));
    REPLACE(splices, b, "%.*s", SPELLING(a));
    /* Or just their offsets, as in (r + 1, c) for (r, c + 1). */
    const struct token *ends[] = {a.end - 1, b.end - 1},
                       *bases[] = {before_offset(p, a), before_offset(p, b)};
    if (bases[0] == ends[0] && bases[1] == ends[1]) return;
    splices = propose(p, WRONG_OFFSET, FAIRLY_USUAL, a.first);
    for (size_t i = 0; i < 2; i++) {
        const struct token *own = bases[i], *other = bases[!i];
        splice(splices, own->end, ends[i]->end, "%.*s", ends[!i]->end - other->end,
               other->text + other->size);
    }
}

/* The items on either side of a comma or a colon. */
static void propose_around(struct proposer *p, const struct token *mark) {
    const struct statement *statement = statement_at(&p->statements, mark);
    if (!statement || (statement->kind == DEFINITION && mark < statement->body)) return;
    struct span list = statement->whole;
    if (mark->within >= list.first && mark->within->partner)
        list = (struct span){mark->within + 1, mark->within->partner};
    const char *marks = ", ; = := ? : in of for return const let var";
    struct span a = {list.first, find_in(list, marks)};
    while (a.end < mark)
        a = (struct span){a.end + 1, find_in((struct span){a.end + 1, list.end}, marks)};
    bool parts_declarations = is(a.first - 1, "=") && is(mark + 2, "=");
    if (a.end != mark || parts_declarations || (is(mark, ":") && !is(a.first - 1, "?"))) return;
    propose_exchange(p, a,
                     (struct span){mark + 1, find_in((struct span){mark + 1, list.end}, marks)});
}

/* Brackets around an operator and its two operands. */
static void propose_grouping(struct proposer *p, const struct token *mark) {
    const struct token *first = start_of_operand(p, mark - 1), *end = end_of_operand(p, mark + 1);
    const char *tighter = is(mark, "+ -") ? "* / // % !" : "+ - * == != === !== < > <= >= ! &";
    if (end[-1].kind && (is(first - 1, tighter) || is(end, tighter)))
        surround(propose(p, PRECEDENCE, is(mark, "+ -") ? UNUSUAL : USUAL - 1, mark),
                 (struct span){first, end}, "(", ")");
}

/* As in "k + flat ? 1 : 2". */
static void propose_grouped_choice(struct proposer *p, const struct token *mark) {
    const struct statement *statement = statement_at(&p->statements, mark);
    if (!statement) return;
    const struct token *end = mark->within > statement->whole.first && mark->within->partner
                                  ? mark->within->partner
                                  : statement->whole.end;
    end = find_in((struct span){mark, end}, ", ;");
    const struct token *first = start_of_operand(p, mark - 1);
    if (is(first - 1, "== != === !==")) first = start_of_operand(p, first - 2);
    if (is(first - 1, "+ - && ||"))
        surround(propose(p, PRECEDENCE, USUAL, mark), (struct span){first, end}, "(", ")");
}

void propose_values(struct proposer *p) {
    FOR_EACH_OPEN_TOKEN(p, token) {
        if (token->kind == NUMBER) propose_for_number(p, token);
        if (token->kind == STRING) propose_for_string(p, token);
        if (ends_plain_value(p, token)) propose_offsets(p, token);
        if (is(token, ", :")) propose_around(p, token);
        if (is(token, "]") && is(token + 1, "[") && token->partner && token[1].partner)
            propose_exchange(p, (struct span){token->partner + 1, token},
                             (struct span){token + 2, token[1].partner});
        if (is(token, "-") && is_name(token + 1) && is(token + 2, "[ ."))
            propose_exchange(p, just(start_of_operand(p, token - 1)), just(token + 1));
        if (is(token, "+ - & | ^ << >>") && (token[-1].kind != SYMBOL || is(token - 1, ") ]")))
            propose_grouping(p, token);
        if (is(token, "?")) propose_grouped_choice(p, token);
        if (is(token, "*") && is_name(token - 1) &&
            is_same_token(token - 1, token + 1)) /* room for n * n poses */
            BEFORE(propose(p, TOO_SMALL, FAIRLY_USUAL, token), start_of_operand(p, token - 1),
                   "2%s*%s", p->gap, p->gap);
    }
}
