/* Operators, constants and offsets; and parts that have changed places, or group wrongly. */
#include "diagnose/repair/propose/proposer.h"

/* ---- One token for another ---- */

static const struct swap {
    const char *old, *new;
    enum cost cost;
} SWAPS[] = {
    {"<", "<=", BOUND_BY_ONE},  {"<=", "<", BOUND_BY_ONE},  {">", ">=", BOUND_BY_ONE},
    {">=", ">", BOUND_BY_ONE},  {"<", ">", LESS_USUAL},     {">", "<", LESS_USUAL},
    {"==", "!=", USUAL},        {"!=", "==", USUAL},        {"===", "!==", USUAL},
    {"!==", "===", USUAL},      {"&&", "||", USUAL},        {"||", "&&", USUAL},
    {"and", "or", USUAL},       {"or", "and", USUAL},       {"+", "-", LESS_USUAL},
    {"-", "+", LESS_USUAL},          {"& ^", "|", LESS_USUAL},   {"|", "&", LESS_USUAL},
    {"|", "^", LESS_USUAL},     {"&", "&&", LESS_USUAL},    {"%", "/", LESS_USUAL},
    {"/ //", "%", LESS_USUAL},  {"<<", ">>", LESS_USUAL},   {">>", "<<", LESS_USUAL},
    {"+= |=", "=", LESS_USUAL}, {"&= ^=", "|=", USUAL},     {"true", "false", USUAL},
    {"false", "true", USUAL},   {"True", "False", USUAL},   {"False", "True", USUAL},
    {"max", "min", USUAL},      {"Max", "Min", USUAL},      {"min", "max", LESS_USUAL},
    {"any", "all", USUAL},      {"all", "any", USUAL},      {"some", "every", USUAL},
    {"every", "some", USUAL},   {"break", "continue", USUAL}, {"continue", "break", LESS_USUAL},
};

static void propose_swaps(struct proposer *p, const struct expression *each) {
    const struct token *token = each->kind == MEMBER ? each->mark + 1 : each->mark;
    const struct statement *home = statement_of(p->outline, each);
    if (each->kind == UNARY) return;
    for (const struct swap *swap = SWAPS; swap < SWAPS + COUNT_OF(SWAPS); swap++) {
        if (!is(token, swap->old)) continue;
        if (is(token, "break") && !enclosing(home, LOOP)) continue;
        /* All the joins of a condition are like places. */
        struct span context = is(token, JOINS) ? just(token) : each->whole;
        if (is(token, EQUALITIES) && right_of(each->first->next, "+ -")) continue;
        /* With no upper bound beside it, "i >= 0" is only a test that always holds. */
        bool is_idle = is(token, ">") && is(token + 1, "0") && home && home->kind != LOOP && !mentions(own_tokens(home), "< <=");
        REPLACE(propose(p, is_idle ? RARE : (int)swap->cost, context), just(token), "%s", swap->new);
    }
}

static void propose_for_equals(struct proposer *p, const struct expression *each) {
    const struct statement *home = statement_of(p->outline, each);
    struct span mark = just(each->mark);
    bool is_assignment = each->kind == ASSIGNMENT && is(each->mark, "=");
    if (!home || (!is_assignment && !right_of(each, "== ==="))) return;
    bool is_tested = (is(each->whole.first - 1, "return") && is(each->mark + 1, "0 1")) ||
                     (holds_token(home->header, each->mark) && !is(home->whole.first, "for") && !mentions(home->header, "let ;"));
    if (is_assignment && is_tested) {
        struct change *change = propose(p, KNOWN_SLIP, mark);
        change->reason = ASSIGNS_IN_TEST;
        REPLACE(change, mark, "==");
    } else if (is_assignment && each->first->kind == INDEX && mentions(each->whole, "<< bit")) {
        REPLACE(propose(p, USUAL, mark), mark, "|=");
    } else if (!is_assignment && each->whole.first == home->whole.first) {
        REPLACE(propose(p, KNOWN_SLIP, mark), mark, "=");
    } else if (is_assignment && is(each->mark + 1, "+ 1") && each->first->kind == ATOM &&
               each->whole.first == home->whole.first) {
        REPLACE(propose(p, LESS_USUAL, mark), mark, "+=");
    }
}

static void propose_opposite(struct proposer *p, const struct expression *each) {
    const struct token *mark = each->mark;
    if (each->kind == UNARY && is(mark, "! not") && each->first && mark == each->whole.first)
        add_piece(propose(p, USUAL, each->whole), each->whole, mark->start, mark[1].start, "%s", "");
    if (right_of(each, "not"))
        add_piece(propose(p, USUAL, each->whole), each->whole, mark->start, mark[1].start, "%s", "");
    if (!is_test(p, each) || is(each->whole.first - 1, "! not")) return;
    if (right_of(each, "in")) BEFORE(propose(p, USUAL, each->whole), just(mark), "not ");
    if (each->kind <= MEMBER)
        BEFORE(propose(p, USUAL, each->whole), each->whole, "%s", p->phrasing->negation);
}

/* ---- Numbers ---- */

/* Its value, or -1 if it is no plain whole number. */
static long value_of(const struct token *token) {
    char *end = NULL;
    long value = token->kind == NUMBER && token->size < 10 ? strtol(token->text, &end, 10) : -1;
    return end == token->text + token->size ? value : -1;
}

/* Whether it is a side of "<" or its like, or the number in such a side. */
static bool is_bound(const struct expression *value) {
    if (right_of(value->parent, "+ -")) value = value->parent;
    return right_of(value->parent, ORDERINGS);
}

/* Whether a sum says where something is, as opposed to what a move costs. */
static bool is_place(const struct proposer *p, const struct expression *sum) {
    FOR_EACH_OPEN_EXPRESSION(p, use) {
        if (right_of(use->parent, "+ -") || !is_same_span(base_of(use)->whole, base_of(sum)->whole)) continue;
        const struct expression *parent = use->parent;
        if (parent && parent->kind == INDEX && use != parent->first) return true;
        const struct token *function = parent && parent->kind == CALL && use != parent->first ? name_of(parent->first) : NULL;
        if (function && notes_on(p, function)->usage & AS_TEST) return true;
        if (!right_of(parent, EQUALITIES " " ORDERINGS)) continue;
        const struct expression *other = use->next ? use->next : parent->first;
        if (!mentions(other->whole, "[ get") && !is_same_span(other->whole, sum->whole) && other->mark->kind != NUMBER && !mentions(other->whole, "inf INF Infinity")) return true;
    }
    return false;
}

static bool has_bare_two(const struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (is(each->mark, "2") && is(each->mark - 1, "( { , == ===") && is(each->mark + 1, ", ) } : && and")) return true;
    }
    return false;
}

static void propose_size(struct proposer *p, const struct expression *number, long value) {
    enum { ROOMY_SIDE = 102, ROOMY_COUNT = 20005 };
    bool is_side = is(number->mark - 2, "]") || is(number->mark + 2, "[");
    if (!(p->evidence->symptoms & FAILS_ONLY_LARGE) || (value >= ROOMY_SIDE && is_side)) return;
    long larger = value < ROOMY_SIDE ? ROOMY_SIDE : value < ROOMY_COUNT ? ROOMY_COUNT : 2 * value;
    REPLACE(propose(p, p->evidence->symptoms & CRASHES ? FITS_SYMPTOM + 1 : DELETING, number->whole), number->whole, "%ld", value < 10 ? value + 1 : larger);
}

static void propose_for_number(struct proposer *p, const struct expression *number) {
    const struct expression *parent = number->parent;
    long value = value_of(number->mark);
    bool is_offset = right_of(parent, "+ -") == number;
    bool is_negative = parent && parent->kind == UNARY && is(parent->mark, "-");
    struct span context = is_offset || is_negative ? parent->whole : number->whole;
    enum cost cost = is_bound(number) ? BOUND_BY_ONE : USUAL;
    if (value < 0) return;
    if (value > 4) propose_size(p, number, value);
    bool is_size = parent && parent->kind == INDEX && gives_size(p->outline, parent);
    bool is_in_type = is(number->mark + 1, "]") && (is(number->mark - 1, ";") || is(number->mark + 2, "int bool") || is(number->mark + 5, "int bool"));
    if (is_size || is_in_type) return;
    if (is_negative) {
        for (int other = value == 1 ? 0 : -1; other <= 1; other++) REPLACE(propose(p, USUAL, context), context, "%d", other);
        return;
    }
    if (is_offset && value == 1)
        add_piece(propose(p, cost, context), number->whole, number->mark[-2].end, number->mark->end, "%s", "");
    else if (value > 0 || !is(number->mark - 1, "["))
        REPLACE(propose(p, value ? (int)cost : LESS_USUAL, context), number->whole, "%ld", value - 1);
    /* A dearer move passes only by paying for another that is free. */
    bool is_cost = value > 0 && right_of(parent, "+") && !(is_offset && is_place(p, parent));
    /* A third orientation passes by getting round a visited test. */
    bool is_flag = value == 1 && is(number->mark - 1, "( , = [") && !has_bare_two(p);
    if (!is_cost && !is_flag) REPLACE(propose(p, cost, context), number->whole, "%ld", value + 1);
    if (value == 4) REPLACE(propose(p, USUAL, context), number->whole, "2"); /* of directions */
    if (value == 2 && !is_offset) REPLACE(propose(p, LESS_USUAL + 1, context), number->whole, "0");
}

static void propose_for_string(struct proposer *p, const struct expression *string) {
    enum { LONGEST = 16 };
    const struct token *token = string->mark;
    if (token->size == 3 && strchr("01", token->text[1]))
        REPLACE(propose(p, USUAL, string->whole), string->whole, "%c", token->text[1]);
    FOR_EACH_OPEN_EXPRESSION(p, other) {
        bool is_word = other->kind == ATOM && other->mark->kind == STRING && other->mark->size < LONGEST;
        if (is_word && token->size < LONGEST && !is_same_token(other->mark, token))
            REPLACE(propose(p, USUAL, string->whole), string->whole, "%.*s", SPELLING(other->whole));
    }
}

/* ---- Offsets ---- */

static void propose_offsets(struct proposer *p, const struct expression *value) {
    const struct expression *parent = value->parent;
    bool is_in_sum = right_of(parent, "+ - * / // %");
    if (is_in_sum || is_test(p, value) || !is_read(p, value) || value->mark->kind == NUMBER) return;
    
    bool is_answer = is(value->whole.first - 1, "return") && enclosing(statement_of(p->outline, value), DEFINITION) == p->entry;
    if (!is_least(value) && !is_least(parent) && !is_answer && !is_number(p, value) && !is_bound(value)) return;
    if (value->kind == LIST) return;
    bool may_be_cost = has_found(p, WRONG_COST) && !is_answer && !is_place(p, value);
    enum cost cost = is_bound(value) || may_be_cost ? USUAL : LESS_USUAL;
    if (value->kind <= MEMBER || right_of(value, "*")) {
        AFTER(propose(p, cost, value->whole), value->whole, "%s+%s1", p->gap, p->gap);
        AFTER(propose(p, cost, value->whole), value->whole, "%s-%s1", p->gap, p->gap);
    }
    /* The offsets that it has elsewhere, such as the "+ v" of "r + v". */
    FOR_EACH_OPEN_EXPRESSION(p, other) {
        if (!right_of(other, "+ -") || right_of(other->parent, "+ -")) continue;
        if (other->first == base_of(other) && is(other->whole.end - 1, "1")) continue;
        if (is_same_span(base_of(other)->whole, base_of(value)->whole) && !is_same_span(other->whole, value->whole) &&
            is_known_at(p, other->whole, value->whole.first))
            REPLACE(propose(p, value == base_of(value) ? LESS_USUAL : RARE, value->whole), value->whole, "%.*s", SPELLING(other->whole));
    }
}

/* The goal's other coordinate is much like this one, as in (0, n - 2). */
static void propose_far_corner(struct proposer *p, const struct expression *known) {
    const struct statement *home = statement_of(p->outline, known);
    if (!right_of(known, "-") || !is(known->mark + 1, "1 2") || !home) return;
    FOR_EACH_OPEN_EXPRESSION(p, other) {
        if (!is(other->mark, "0") || other->kind != ATOM || statement_of(p->outline, other) != home) continue;
        for (int back = 1; back <= 2; back++)
            REPLACE(propose(p, RARE, NO_CONTEXT), other->whole, "%.*s%s-%s%d", SPELLING(known->first->whole), p->gap, p->gap, back);
    }
}

/* An orientation or a flag that is passed on, and should be turned or set. */
static void propose_flags(struct proposer *p, const struct expression *flag) {
    const struct token *name = name_of(flag);
    if (!name || flag->kind == INDEX || !is(flag->whole.first - 1, ", : [") || !is_read(p, flag)) return;
    if (is_number(p, flag) && notes_on(p, name)->usage & AS_FLAG) {
        BEFORE(propose(p, LESS_USUAL, flag->whole), flag->whole, "1%s-%s", p->gap, p->gap);
        for (int value = 0; value <= 1; value++)
            REPLACE(propose(p, LESS_USUAL, flag->whole), flag->whole, "%d", value);
    } else if ((notes_on(p, name)->usage | AS_FLAG) == (AS_TEST | AS_FLAG)) {
        REPLACE(propose(p, LESS_USUAL, flag->whole), flag->whole, "%s", p->phrasing->falsehood);
        REPLACE(propose(p, LESS_USUAL, flag->whole), flag->whole, "%s", p->phrasing->truth);
        BEFORE(propose(p, LESS_USUAL, flag->whole), flag->whole, "%s", p->phrasing->negation);
    }
}

/* ---- Order and grouping ---- */

static void propose_exchange(struct proposer *p, const struct expression *a,
                             const struct expression *b, enum cost cost) {
    bool has_offset = base_of(a) != a || base_of(b) != b;
    if (is_same_span(a->whole, b->whole) || (a->whole.end[-1].kind == NUMBER && base_of(a) == a) != (b->whole.end[-1].kind == NUMBER && base_of(b) == b)) return;
    struct change *change = propose(p, (int)cost + (has_offset ? 1 : 0), NO_CONTEXT);
    REPLACE(change, a->whole, "%.*s", SPELLING(b->whole));
    REPLACE(change, b->whole, "%.*s", SPELLING(a->whole));
    /* Or just their offsets, as in (r + 1, c) for (r, c + 1). */
    const struct expression *parts[] = {a, b};
    if (!has_offset) return;
    change = propose(p, cost, NO_CONTEXT);
    for (size_t i = 0; i < 2; i++) {
        int start = base_of(parts[1 - i])->whole.end[-1].end;
        AFTER(change, base_of(parts[i])->whole, "%.*s", parts[1 - i]->whole.end[-1].end - start, p->solution->code + start);
        change->pieces[i].splice.end = parts[i]->whole.end[-1].end;
    }
}

static void propose_exchanges(struct proposer *p, const struct expression *each) {
    const struct expression *first = each->first, *second = first ? first->next : NULL;
    if (!second) return;
    if (each->kind == INDEX && first->kind == INDEX && first->first->next && !gives_size(p->outline, each))
        propose_exchange(p, first->first->next, second, USUAL);
    if (each->kind == CHOICE && second->next)
        propose_exchange(p, is(each->mark, "?") ? second : first, second->next, USUAL);
    if (right_of(each, "-") && !mentions(each->whole, "->") && first->kind == second->kind && second->mark->kind != NUMBER)
        propose_exchange(p, first, second, LESS_USUAL);
    /* A bound must come before the cell that it guards. */
    if (right_of(each, JOINS) && p->evidence->symptoms & CRASHES && right_of(second, ORDERINGS))
        propose_exchange(p, first, second, BOUND_BY_ONE);
    if (is_least(each)) return;
    for (const struct expression *item = first; item->next; item = item->next) {
        bool is_pair = is(item->whole.end, ",") && item->kind != OPAQUE && item->next->kind != OPAQUE && item->kind != ASSIGNMENT && item->next->kind != ASSIGNMENT;
        if (is_pair && is_number(p, item) == is_number(p, item->next) && (is_number(p, item) || item->kind == item->next->kind) && !(each->kind == CALL && is(each->mark - 1, "append")) && (is_read(p, item->next) || is_assigned(item) || is(each->whole.end, "= in of")))
            propose_exchange(p, item, item->next, LESS_USUAL);
    }
}

static void propose_brackets(struct proposer *p, const struct token *first, const struct token *end,
                             enum cost cost) {
    struct span span = {first, end};
    struct change *change = propose(p, cost, span);
    change->reason = PRECEDENCE;
    BEFORE(change, span, "(");
    AFTER(change, span, ")");
}

/* Makes an operator bind before its neighbour. */
static void propose_grouping(struct proposer *p, const struct expression *each) {
    const struct expression *left = each->first, *right = left ? left->next : NULL;
    const char *tighter = is(each->mark, "+ -")           ? "* / // %"
                          : is(each->mark, "|| or")       ? "&& and"
                          : is(each->mark, "& | ^ << >>") ? "+ - * & " EQUALITIES " " ORDERINGS
                          : is(each->mark, "? if")        ? "+ - && ||"
                          : is(each->mark, "?\?")         ? "+ " EQUALITIES " " ORDERINGS
                                                          : NULL;
    enum cost cost = is(each->mark, "+ -") ? LESS_USUAL : KNOWN_SLIP;
    if (!right || (each->kind != BINARY && each->kind != CHOICE)) return;
    if (right_of(left, tighter))
        propose_brackets(p, right_of(left, tighter)->whole.first, each->whole.end, cost);
    if (each->kind == BINARY && right_of(right, tighter))
        propose_brackets(p, each->whole.first, right->first->whole.end, cost);
    if (right_of(each, "& |") && is(left->mark, "!") && left->first)
        propose_brackets(p, left->first->whole.first, each->whole.end, cost);
}

void propose_values(struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == OPAQUE) continue;
        propose_swaps(p, each);
        propose_for_equals(p, each);
        propose_opposite(p, each);
        propose_grouping(p, each);
    }
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->kind == OPAQUE) continue;
        if (each->kind == ATOM && each->mark->kind == NUMBER) propose_for_number(p, each);
        if (each->kind == ATOM && each->mark->kind == STRING) propose_for_string(p, each);
        propose_offsets(p, each);
        propose_exchanges(p, each);
        propose_far_corner(p, each);
        propose_flags(p, each);
    }
}
