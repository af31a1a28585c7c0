/* Statements that were missing. */
#include "diagnose/repair/changes.h"

#ifdef __GNUC__
__attribute__((format(printf, 6, 7)))
#endif
static void
propose_beside(struct proposer *p, enum slip slip, int cost, const struct statement *beside,
               bool goes_before, const char *format, ...) {
    if (!beside) return;
    struct text code = {0};
    va_list values;
    va_start(values, format);
    add_formatted(&code, format, values);
    va_end(values);
    const struct token *where = goes_before ? beside->whole.first : beside->whole.end - 1;
    if (!strchr(":}", code.data[code.size - 1]) && code.data[0] != '@' && !begins(code.data, "if "))
        add_text(&code, "%s", terminator(p));
    (goes_before ? insert_before : insert_after)(p, propose(p, slip, cost, where), beside,
                                                 code.data);
    release_text(&code);
}

static struct span without_ending(const struct statement *statement) {
    return (struct span){statement->whole.first,
                         statement->whole.end - is(statement->whole.end - 1, ";")};
}

/* ---- The result ---- */

/* What the author uses for "no way", if it starts at this token; or else an empty span. */
static struct span infinity_at(const struct proposer *p, const struct token *token) {
    if (is(token, "float") && token[2].kind == STRING) return (struct span){token, token + 4};
    bool is_huge =
        token->kind == NUMBER && (token->size > 3 || memchr(token->text, 'e', (size_t)token->size));
    if (is_huge || is(token, "inf INF Inf Infinity INFINITY INT_MAX MAX_VALUE MAX_SAFE_INTEGER "
                             "MaxInt MaxInt32 MaxValue maxsize MAX BIG"))
        return (struct span){start_of_operand(p, token), token + 1 + 2 * is(token + 1, "/ **")};
    return (struct span){token, token};
}

static void propose_minus_one(struct proposer *p, const struct statement *statement,
                              struct span value, const char *test, struct span limit) {
    struct text condition = {0};
    add_text(&condition, "%.*s %s", SPELLING(value), test);
    if (limit.first) add_text(&condition, " %.*s", SPELLING(limit));
    struct splices *splices = propose(p, NO_MINUS_ONE, USUAL + 1, value.first);
    if (p->solution->language->has_bare_conditions || is_in(p, "kotlin")) {
        struct text code = {0};
        add_conditional(&code, p, condition.data, is_in(p, "rust") ? "return -1;" : "return -1");
        insert_before(p, splices, statement, code.data);
        release_text(&code);
    } else {
        BEFORE(splices, value.first,
               is_in(p, "python") ? "-1 if %s else " : "%s ? -1 : ", condition.data);
    }
    release_text(&condition);
}

static void propose_for_result(struct proposer *p) {
    const struct statement *last = last_in(p, p->entry);
    if (!last) return;
    struct span value = without_ending(last);
    if (!is(value.first, "return") && !is_in(p, "rust")) {
        propose_beside(p, NO_MINUS_ONE, USUAL, last, false, "return -1");
        if (last->kind == SIMPLE)
            BEFORE(propose(p, MISSING_STATEMENT, USUAL, value.first), value.first, "return ");
        return;
    }
    value.first += is(value.first, "return");
    if (value.first >= value.end) return;
    if (value.end == value.first + 2 && is(value.first, "-") && is(value.first + 1, "1")) return;
    REPLACE(propose(p, NO_MINUS_ONE, USUAL - 1, value.first), value, "-1");
    propose_minus_one(p, last, value, is_in(p, "javascript typescript") ? "=== 0" : "== 0",
                      (struct span){0});
    if (is_in(p, "python")) propose_minus_one(p, last, value, "is None", (struct span){0});
    if (is_in(p, "javascript typescript"))
        propose_minus_one(p, last, value, "=== undefined", (struct span){0});
    FOR_EACH_OPEN_TOKEN(p, token) {
        struct span limit = infinity_at(p, token);
        if (is(token, "0x3f"))
            propose_minus_one(p, last, value, ">= 0x3f3f3f3f", (struct span){0});
        else if (limit.first < limit.end)
            propose_minus_one(p, last, value, ">=", limit);
    }
}

/* An infinity that has been added to is no longer equal to itself, and the largest int overflows.
 */
static void propose_smaller_infinity(struct proposer *p) {
    struct splices *splices = NULL;
    FOR_EACH_OPEN_TOKEN(p, token) {
        struct span limit = infinity_at(p, token);
        if (limit.first == limit.end) continue;
        if (!splices) splices = propose(p, OVERFLOW, USUAL + 1, token);
        if (is(token, "INT_MAX MAX_VALUE MaxInt MaxInt32 MaxValue") ||
            (is(token, "MAX") && is(token - 1, "::")))
            AFTER(splices, token, "%s/%s2", p->gap, p->gap);
        if (is(limit.first - 1, "== !="))
            REPLACE(splices, just(limit.first - 1), is(limit.first - 1, "==") ? ">=" : "<");
    }
}

/* ---- State that outlives the call ---- */

static void propose_reset(struct proposer *p, const struct statement *declaration) {
    const struct statement *start = first_in(p, p->entry);
    if (start && start->whole.first->kind == STRING)
        start = next_beside(p, start); /* past a docstring */
    if (declaration->parent == p->entry) start = next_beside(p, declaration);
    struct span whole = without_ending(declaration);
    const struct token *equals = find_in(whole, "="),
                       *name = find_in((struct span){whole.first, equals}, ":");
    while (is(name - 1, "]") && name[-1].partner) name = name[-1].partner;
    if (--name < whole.first || !is_name(name) || !start) return;
    bool is_python = is_in(p, "python");
    const char *owner = is_python && declaration->parent ? "self." : "";
    size_t first = p->changes.count;
    if (is(name + 1, "[") && is_in(p, "c cpp")) {
        propose_beside(p, LASTING_STATE, USUAL, start, true, "memset(%.*s, 0, sizeof %.*s)",
                       WORD_OF(name), WORD_OF(name));
    } else {
        propose_beside(p, LASTING_STATE, USUAL, start, true, "%s%.*s.%s()", owner, WORD_OF(name),
                       is_in(p, "csharp") ? "Clear" : "clear");
        if (is_in(p, "cpp"))
            propose_beside(p, LASTING_STATE, USUAL, start, true, "%.*s = {}", WORD_OF(name));
        if (is_in(p, "javascript typescript"))
            propose_beside(p, LASTING_STATE, USUAL, start, true, "%.*s.length = 0", WORD_OF(name));
        if (equals + 1 < whole.end)
            propose_beside(p, LASTING_STATE, USUAL - 1, start, true, "%s%.*s = %.*s", owner,
                           WORD_OF(name), SPELLING(((struct span){equals + 1, whole.end})));
        else
            propose_beside(p, LASTING_STATE, USUAL, start, true, "%.*s = 0", WORD_OF(name));
    }
    for (; first < p->changes.count; first++) p->changes.at[first].line = name->line;
}

/* ---- Python's own ---- */

static void propose_for_def(struct proposer *p, const struct statement *def) {
    const struct statement *start = first_in(p, def);
    if (!start || !is(def->name + 1, "(") || !def->name[1].partner) return;
    for (const struct token *token = def->name + 2; token < def->name[1].partner; token++) {
        const struct token *end = find_in((struct span){token, def->name[1].partner}, ",");
        if (!is(token, "=") || !is(end - 1, ") ] }")) continue;
        struct span value = {token + 1, end};
        struct text code = {0};
        add_text(&code, "if %.*s is None:\n%.*s%.*s = %.*s", WORD_OF(token - 1),
                 INDENT(one_level(p)), WORD_OF(token - 1), SPELLING(value));
        struct splices *splices = propose(p, LASTING_STATE, USUAL, token);
        REPLACE(splices, value, "None");
        insert_before(p, splices, start, code.data);
        release_text(&code);
    }
    if (def == p->entry) return;
    propose_beside(p, NO_MEMO, FAIRLY_USUAL, def, true, "@cache");
    propose_beside(p, LASTING_STATE, UNUSUAL, first_in(p, p->entry), true, "%s%.*s.cache_clear()",
                   def->parent ? "self." : "", WORD_OF(def->name));
    for (const struct token *token = def->body;
         token < def->whole.end && enclosing(def->parent, DEFINITION); token++)
        if (is_name(token) && is(token - 1, "; { } :") && is(token + 1, "= +="))
            propose_beside(p, WRONG_IDIOM, FAIRLY_USUAL, start, true, "nonlocal %.*s",
                           WORD_OF(token));
}

/* ---- C's and C++'s own ---- */

/* A macro's parameter that is not in brackets mixes with the operators around it. */
static void propose_bracketed_parameters(struct proposer *p, const struct statement *macro) {
    const struct token *open = macro->whole.first + 3;
    if (!is(open, "(") || !open->partner || open[-1].end < open->start) return;
    struct splices *splices = propose(p, PRECEDENCE, 1, open);
    for (const struct token *use = open->partner; use < macro->whole.end; use++)
        for (const struct token *name = open; name < open->partner; name++)
            if (is_name(name) && is_same_token(name, use) &&
                !(is(use - 1, "( [ ,") && is(use + 1, ") ] ,")))
                surround(splices, just(use), "(", ")");
}

/* A table that is passed by value forgets all that the call writes in it. */
static void propose_references(struct proposer *p, const struct statement *definition) {
    for (const struct token *token = definition->name; token < definition->body; token++)
        if (is_name(token) && is(token - 1, "> >>") && is(token + 1, ", )"))
            AFTER(propose(p, COPIED, 1, token), token - 1, "&");
}

/* ---- The search ---- */

/* The mark that goes with a test such as "x not in seen", "!seen.has(x)" or "!seen[r][c]". */
static void add_mark(struct text *mark, const struct proposer *p, struct span condition) {
    for (const struct token *token = condition.first; token < condition.end; token++) {
        struct span operand = {start_of_operand(p, token), token + 1};
        bool is_queried =
            is(token, "has contains count find Contains") && is(token + 1, "(") && token[1].partner;
        if (!is(token, "in") && !is_queried &&
            !(is(token, "]") && !is(token + 1, "[") && operand.end - operand.first > 3))
            continue;
        release_text(mark); /* the last in the condition counts */
        if (is(token, "in")) {
            struct span key = {start_of_operand(p, token - 1 - is(token - 1, "not")),
                               token - is(token - 1, "not")};
            struct span set = {token + 1,
                               find_in((struct span){token + 1, condition.end}, "and or")};
            if (set.first < set.end) add_text(mark, "%.*s.add(%.*s)", SPELLING(set), SPELLING(key));
        } else if (is_queried) {
            struct span key = {token + 1, token[1].partner + 1};
            operand.end = token;
            if (operand.first < operand.end)
                add_text(mark, "%.*s%s%.*s", SPELLING(operand),
                         is_in(p, "cpp rust") ? "insert"
                         : is_in(p, "csharp") ? "Add"
                                              : "add",
                         SPELLING(key));
            token = key.end - 1;
        } else {
            add_text(mark, "%.*s = %s", SPELLING(operand), is_in(p, "python") ? "True" : "true");
        }
    }
}

static void propose_mark(struct proposer *p, const struct statement *conditional) {
    const struct statement *then = first_in(p, conditional);
    struct text mark = {0};
    add_mark(&mark, p, conditional->header);
    bool turns_away = then && is(then->whole.first, "continue return");
    if (mark.size)
        propose_beside(p, MISSING_MARK, USUAL + 1, turns_away ? conditional : then, !turns_away,
                       "%s", mark.data);
    release_text(&mark);
}

/* A call, such as the one that queues a move. */
static bool is_like(const struct statement *a, const struct statement *b) {
    struct span x = without_ending(a), y = without_ending(b);
    if (a->kind != SIMPLE || b->kind != SIMPLE || !is(x.end - 1, ")") || !is(y.end - 1, ")") ||
        !x.end[-1].partner || !y.end[-1].partner)
        return false;
    return find_in(x, "= := return") == x.end && x.end[-1].partner > x.first &&
           is_same_span((struct span){x.first, x.end[-1].partner},
                        (struct span){y.first, y.end[-1].partner});
}

/* A move that was left out is often the twin of another, with the other orientation. */
static void propose_twins(struct proposer *p, const struct statement *call) {
    static const char *const others[][2] = {
        {"0", "1"},     {"true", "false"},  {"True", "False"}, {"'H'", "'V'"},
        {"'h'", "'v'"}, {"\"H\"", "\"V\""}, {"\"h\"", "\"v\""}};
    struct span whole = without_ending(call);
    for (const struct token *token = whole.first; token < whole.end; token++) {
        for (size_t i = 0; i < 2 * COUNT_OF(others) && is(token - 1, ","); i++) {
            if (!is(token, others[i / 2][i % 2])) continue;
            FOR_EACH_OPEN_STATEMENT(p, place) {
                if (is_like(call, place) && !next_beside(p, place))
                    propose_beside(p, MISSING_STATEMENT, UNUSUAL, place, true, "%.*s%s%.*s",
                                   token->start - whole.first->start, whole.first->text,
                                   others[i / 2][!(i % 2)], whole.end[-1].end - token->end,
                                   token->text + token->size);
            }
        }
    }
}

static void propose_for_statement(struct proposer *p, const struct statement *each) {
    const struct statement *next = next_beside(p, each);
    const struct token *first = each->whole.first, *peek = find_in(each->whole, "front top");
    bool is_outside =
        !each->parent || each->parent->kind == SCOPE || each->parent->kind == OTHER_BLOCK;
    if (each->kind == SIMPLE &&
        (is(first, "static") || (is_outside && !enclosing(each, DEFINITION))))
        propose_reset(p, each);
    if (each->kind == DEFINITION && each->body && is_in(p, "python")) propose_for_def(p, each);
    if (each->kind == DEFINITION && each->body && is_in(p, "cpp")) propose_references(p, each);
    if (is(first + 1, "define")) propose_bracketed_parameters(p, each);
    if (each->kind == CONDITIONAL || each->kind == BRANCH) propose_mark(p, each);
    if (is_like(each, each)) propose_twins(p, each);
    if (next && next->kind == LABEL && each->kind != LABEL && enclosing(each, DEFINITION))
        propose_beside(p, FALLS_THROUGH, USUAL - 1, each, false, "break");
    if (each->kind == SIMPLE && peek < each->whole.end && is(peek - 1, "."))
        propose_beside(p, MISSING_STATEMENT, FAIRLY_USUAL, each, false, "%.*s.pop()",
                       WORD_OF(peek - 2));
    if (each->kind == SIMPLE && is(first + 1, "=") && is_name(first + 2) &&
        without_ending(each).end == first + 3)
        propose_beside(p, MISSING_STATEMENT, UNUSUAL, each, false,
                       is_in(p, "cpp")    ? "%.*s.clear()"
                       : is_in(p, "java") ? "%.*s = new ArrayList<>()"
                                          : "%.*s = []",
                       WORD_OF(first + 2));
}

void propose_additions(struct proposer *p) {
    if (!p->entry) return;
    propose_for_result(p);
    propose_smaller_infinity(p);
    FOR_EACH_OPEN_STATEMENT(p, each) propose_for_statement(p, each);
}
