/* A statement that is missing. */
#include "diagnose/repair/propose/proposer.h"

/* Takes over the text. */
static struct change *propose_statement(struct proposer *p, enum cost cost, enum side side,
                                        const struct statement *beside, struct text code) {
    struct change *change = propose(p, cost, NO_CONTEXT);
    if (beside && code.size) insert_statement(p, change, side, beside, code.data);
    release_text(&code);
    return change;
}

static struct text text_of(const char *code) {
    struct text text = {0};
    add_text(&text, "%s", code);
    return text;
}

/* ---- The answer for no route ---- */

static bool is_infinity(const struct expression *value) {
    const struct token *name = name_of(value), *mark = value->mark;
    if (value->kind == CALL) return is(mark - 1, "float") && mark[1].kind == STRING;
    if (value->kind == ATOM && mark->kind == NUMBER) return mark->size > 4 || memchr(mark->text, 'e', (size_t)mark->size);
    return name && is(name, "inf INF Inf Infinity INFINITY INT_MAX MAX_VALUE MAX_SAFE_INTEGER MaxInt MaxInt32 MaxValue maxsize MAX BIG");
}

static void propose_minus_one_if(struct proposer *p, const struct statement *last, const struct expression *value, const char *comparison, const struct expression *other) {
    struct text test = {0}, code = {0};
    add_text(&test, "%.*s %s", SPELLING(value->whole), comparison);
    if (other) add_text(&test, " %.*s", SPELLING(other->whole));
    add_phrase(&code, p, p->phrasing->conditional, (const char *[]){"", test.data, "return -1"});
    propose_statement(p, other && other->mark->kind == NUMBER ? LESS_USUAL : USUAL, ABOVE, last, code);
    release_text(&test);
}

static void propose_for_result(struct proposer *p, const struct statement *last) {
    const struct expression *value = NULL;
    const struct token *first = last->whole.first + (is(last->whole.first, "return") ? 1 : 0);
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (each->whole.first == first && last->kind == SIMPLE) value = each;
    }
    if (last->kind == LOOP) propose_statement(p, USUAL, BELOW, last, text_of("return -1"));
    if (!value || is(value->mark, "-")) return;
    REPLACE(propose(p, USUAL, NO_CONTEXT), value->whole, "-1");
    if (value->kind > MEMBER || value->mark->kind == NUMBER) return;
    propose_minus_one_if(p, last, value, "== 0", NULL);
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (is_infinity(each) && is_known_at(p, each->whole, last->whole.first))
            propose_minus_one_if(p, last, value, ">=", each);
    }
}

/* An infinity that has been added to is no longer equal to itself. */
static void propose_at_least(struct proposer *p, const struct expression *each) {
    const struct expression *limit = right_of(each, EQUALITIES);
    if (limit && is_infinity(limit))
        REPLACE(propose(p, USUAL, each->whole), just(each->mark), each->mark->text[0] == '=' ? ">=" : "<");
}

/* ---- The search ---- */

/* The answer is a variable that never changes. */
static void propose_count(struct proposer *p, const struct expression *count) {
    bool is_answer = count->kind == ATOM && is_name(count->mark) && is(count->mark - 1, "return");
    if (!is_answer || !is_number(p, count) || how_it_advances(p->outline, count->mark)) return;
    FOR_EACH_OPEN_STATEMENT(p, loop) {
        if (loop->kind != LOOP || !holds_token(loop->whole, count->mark) || !is_known_at(p, count->whole, loop->whole.first)) continue;
        struct text code = {0};
        add_text(&code, "%.*s += 1", SPELLING(count->whole));
        propose_statement(p, USUAL, BELOW, last_in(p->outline, loop), code);
    }
}

/* A move that was left out is often the twin of another, with the other orientation. */
static void propose_twins(struct proposer *p, const struct expression *flag) {
    static const char *const twins[][2] = {{"0", "1"}, {"true", "false"}, {"True", "False"},
        {"'H'", "'V'"}, {"'h'", "'v'"}, {"\"H\"", "\"V\""}, {"\"h\"", "\"v\""}};
    const struct statement *model = statement_of(p->outline, flag);
    if (!model || model->kind != SIMPLE || !is(flag->mark - 1, ", :") || !model->parent || !model->parent->header.first) return;
    const struct token *open = find_in(model->whole, "(");
    for (size_t i = 0; i < 2 * COUNT_OF(twins) && open < flag->mark; i++) {
        if (!is(flag->mark, twins[i / 2][i % 2])) continue;
        struct span callee = {model->whole.first, open + 1};
        FOR_EACH_OPEN_STATEMENT(p, place) {
            struct span start = {place->whole.first, place->whole.first + (callee.end - callee.first)};
            if (place->parent == model->parent || start.end > place->whole.end || !is_same_span(start, callee) || !is_known_at(p, model->whole, place->whole.first)) continue;
            struct text code = {0};
            add_text(&code, "%.*s%s%.*s", flag->mark->start - callee.first->start, callee.first->text, twins[i / 2][1 - i % 2],
                     model->whole.end[-1].end - flag->mark->end, flag->mark->text + flag->mark->size);
            propose_statement(p, LESS_USUAL, ABOVE, place, code)->kind = ADDITION;
        }
    }
}

void propose_additions(struct proposer *p) {
    const struct statement *last = p->entry ? last_in(p->outline, p->entry) : NULL;
    if (last) propose_for_result(p, last);
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        propose_at_least(p, each);
        propose_count(p, each);
        if (each->kind == ATOM) propose_twins(p, each);
    }
    FOR_EACH_OPEN_STATEMENT(p, each) {
        const struct statement *next = next_beside(p->outline, each);
        if (next && next->kind == LABEL && each->kind != LABEL && enclosing(each->parent, DEFINITION) && !is(each->whole.first, "break return continue") && !is(next->whole.end - 1, "->"))
            propose_statement(p, KNOWN_SLIP, BELOW, each, text_of("break"))->reason = FALLS_THROUGH;
    }
}
