#include "solution/expressions.h"

/* NOLINTBEGIN(misc-no-recursion): expressions nest, as deep as MOST_DEPTH */
enum { MOST_DEPTH = 200 };

/* From the loosest to the tightest. */
enum level {
    NO_OPERATOR,
    ASSIGNS,
    MAKES_TUPLE,
    CHOOSES,
    OR,
    AND,
    NOT,
    COMPARES_LOOSELY, /* where comparisons bind more loosely than bits, as in Python */
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALS,
    ORDERS,
    SHIFTS,
    ADDS,
    MULTIPLIES,
    PREFIX,
    RAISES
};

static const char *const OPERATORS[] = {
    [ASSIGNS] = "= := += -= *= /= //= %= **= &= |= ^= <<= >>= =>",
    [CHOOSES] = "?",
    [OR] = "|| or ??",
    [AND] = "&& and",
    [BIT_OR] = "|",
    [BIT_XOR] = "^",
    [BIT_AND] = "&",
    [EQUALS] = "== != === !== is",
    [ORDERS] = "< > <= >= in of instanceof",
    [SHIFTS] = "<< >>",
    [ADDS] = "+ -",
    [MULTIPLIES] = "* / // %",
    [RAISES] = "**",
};

static const char NOT_NAMES[] = "if elif else for while do switch case return yield throw lambda "
                                "in is and or not new";

struct parser {
    const struct traits *traits;
    struct expressions found;
    bool *starts_statement; /* by token; a block's brace counts */
    const struct token *at, *end;
    int depth;
};

/* A new expression, while its parts are added. */
struct builder {
    struct expression *first, *last;
};

static void add_part(struct builder *parts, struct expression *part) {
    if (!part) return;
    if (parts->last) parts->last->next = part;
    if (!parts->first) parts->first = part;
    parts->last = part;
}

/* It ends where the parser now is. */
static struct expression *finish(struct parser *p, enum expression_kind kind,
                                 const struct token *first, const struct token *mark,
                                 struct builder parts) {
    struct expression *made = &p->found.at[p->found.count++];
    *made = (struct expression){
        .kind = kind, .whole = {first, p->at}, .mark = mark, .first = parts.first};
    for (const struct expression *part = parts.first; part; part = part->next)
        p->found.at[part - p->found.at].parent = made;
    bool is_operand = kind <= MEMBER && !is(mark, ",");
    if (is_operand) p->found.by_last_token[p->at - 1 - p->found.first_token] = made;
    return made;
}

static bool may_go_on(const struct parser *p) {
    return p->at < p->end && !p->starts_statement[p->at - p->found.first_token];
}

static bool is_atom(const struct token *token) {
    return token->kind != SYMBOL && token->kind != NO_TOKEN && !is(token, NOT_NAMES);
}

static bool is_opener(const struct token *token) {
    return token->partner > token;
}

static enum level level_here(const struct parser *p) {
    const struct token *token = p->at;
    enum level level = RAISES;
    while (level > NO_OPERATOR && !is(token, OPERATORS[level])) level--;
    if (is(token, "not") && is(token + 1, "in")) level = ORDERS;
    bool compares = level == EQUALS || level == ORDERS;
    if (compares && p->traits->compares_loosely) return COMPARES_LOOSELY;
    if (!p->traits->has_bare_tuples) return level;
    bool is_in_block = !token->within || is_implied(token->within);
    if (is(token, ",") && is_in_block) return MAKES_TUPLE;
    return is(token, "if") ? CHOOSES : level;
}

/* Past the <int, 3> of array<int, 3>{...}, if that is what starts here. */
static const struct token *past_type_arguments(const struct token *first) {
    enum { MOST_TOKENS = 24 };
    int depth = 0;
    for (const struct token *token = first; token - first < MOST_TOKENS; token++) {
        if (is(token, "<")) depth++;
        if (is(token, "> >>")) depth -= token->size;
        if (depth <= 0) return token > first && is(token + 1, "( { ::") ? token + 1 : first;
        if (!is_atom(token) && !is(token, "< > >> , :: [ ] *")) break;
    }
    return first;
}

static struct expression *parse(struct parser *p, enum level loosest);
static struct expression *parse_item(struct parser *p);

static void parse_items(struct parser *p, struct builder *parts) {
    while (p->at < p->end) {
        if (is(p->at, ", ;"))
            p->at++;
        else
            add_part(parts, parse_item(p));
    }
}

static void parse_brackets(struct parser *p, struct builder *parts) {
    const struct token *outer_end = p->end;
    p->end = p->at->partner;
    p->at++;
    if (p->depth < MOST_DEPTH) parse_items(p, parts);
    p->at = p->end + 1;
    p->end = outer_end;
}

/* As in i++, or TypeScript's queue.pop()!. */
static bool is_postfix(const struct token *mark) {
    return is(mark, "++ --") || (is(mark, "!") && is(mark + 1, "; . , ) ["));
}

static struct expression *parse_suffixes(struct parser *p, struct expression *operand) {
    while (may_go_on(p)) {
        const struct token *mark = p->at;
        struct builder parts = {operand, operand};
        enum expression_kind kind = UNARY;
        if (is_opener(mark)) {
            kind = is(mark, "[") ? INDEX : CALL;
            parse_brackets(p, &parts);
        } else if (is(mark, ". -> :: ?.") && mark[1].kind == WORD) {
            kind = MEMBER;
            p->at = past_type_arguments(mark + 2);
        } else if (is_postfix(mark)) {
            p->at++;
        } else {
            break;
        }
        operand = finish(p, kind, operand->whole.first, mark, parts);
    }
    return operand;
}

static struct expression *parse_operand(struct parser *p) {
    const struct token *first = p->at;
    struct builder parts = {0};
    if (is(first, "- + ! ~ * & ++ -- ... not new")) {
        p->at++;
        if (may_go_on(p)) add_part(&parts, parse(p, is(first, "not") ? NOT : PREFIX));
        return finish(p, UNARY, first, first, parts);
    }
    if (is_atom(first)) {
        p->at = past_type_arguments(first + 1);
        return parse_suffixes(p, finish(p, ATOM, first, first, parts));
    }
    if (!is_opener(first)) return NULL;
    parse_brackets(p, &parts);
    struct expression *list = finish(p, LIST, first, first, parts);
    bool is_cast = is(first, "(") && may_go_on(p) && is_atom(p->at) && !is(p->at, "of as");
    if (!is_cast) return parse_suffixes(p, list);
    parts = (struct builder){list, list};
    add_part(&parts, parse(p, PREFIX));
    return finish(p, UNARY, first, first, parts);
}

/* Each of these starts just after the operator, and adds what follows it. */

static void parse_rest_of_tuple(struct parser *p, struct builder *parts) {
    add_part(parts, parse(p, CHOOSES));
    while (may_go_on(p) && is(p->at, ",")) {
        p->at++;
        if (may_go_on(p)) add_part(parts, parse(p, CHOOSES));
    }
}

static void parse_rest_of_choice(struct parser *p, struct builder *parts) {
    add_part(parts, parse(p, CHOOSES));
    if (!may_go_on(p) || !is(p->at, ": else")) return;
    p->at++;
    if (may_go_on(p)) add_part(parts, parse(p, CHOOSES));
}

static enum expression_kind parse_operation(struct parser *p, enum level level,
                                            struct builder *parts) {
    if (!may_go_on(p)) return level == MAKES_TUPLE ? LIST : BINARY;
    bool is_arrow = is(p->at - 1, "=>");
    switch (level) {
    case ASSIGNS:
        if (!is(p->at, ", ;")) add_part(parts, parse_item(p));
        return is_arrow ? BINARY : ASSIGNMENT;
    case MAKES_TUPLE: parse_rest_of_tuple(p, parts); return LIST;
    case CHOOSES: parse_rest_of_choice(p, parts); return CHOICE;
    case RAISES: add_part(parts, parse(p, RAISES)); return BINARY; /* it groups from the right */
    default: add_part(parts, parse(p, level + 1)); return BINARY;
    }
}

/* With no operator that is looser than `loosest`. Null if none starts here. */
static struct expression *parse(struct parser *p, enum level loosest) {
    if (p->depth >= MOST_DEPTH) return NULL;
    p->depth++;
    struct expression *left = parse_operand(p);
    while (left && may_go_on(p) && level_here(p) >= loosest) {
        enum level level = level_here(p);
        const struct token *mark = p->at++;
        if (is(mark, "not is")) p->at = skip_optional(p->at, "in not"); /* "not in", "is not" */
        struct builder parts = {left, left};
        enum expression_kind kind = parse_operation(p, level, &parts);
        left = finish(p, kind, left->whole.first, mark, parts);
    }
    p->depth--;
    return left;
}

/* All that stands before the next comma or statement. */
static struct expression *parse_item(struct parser *p) {
    const struct token *first = p->at;
    struct builder parts = {0};
    do {
        struct expression *part = parse(p, ASSIGNS);
        if (!part) p->at = next_sibling(p->at);
        add_part(&parts, part);
    } while (may_go_on(p) && !is(p->at, ", ;"));
    bool is_all_one_part =
        parts.first && parts.first->whole.first == first && parts.first->whole.end == p->at;
    return is_all_one_part ? parts.first : finish(p, OPAQUE, first, first, parts);
}
/* NOLINTEND(misc-no-recursion) */

struct expressions find_expressions(const struct solution *solution,
                                    const struct statements *statements) {
    const struct token *first = solution->tokens.first;
    size_t count = (size_t)(solution->tokens.end - first) + TOKEN_MARGIN;
    struct parser p = {.traits = solution->language->traits,
                       /* A token is the mark of two at most, and starts one opaque span. */
                       .found = {.at = allocate(3 * count, sizeof(struct expression)),
                                 .first_token = first,
                                 .by_last_token = allocate(count, sizeof(struct expression *))},
                       .starts_statement = allocate(count, sizeof(bool)),
                       .at = first,
                       .end = solution->tokens.end};
    for (size_t i = 0; i < statements->count; i++) {
        const struct statement *statement = &statements->at[i];
        p.starts_statement[statement->whole.first - first] = true;
        if (statement->body && statement->kind != SIMPLE)
            p.starts_statement[statement->body - first] = true;
    }
    parse_items(&p, &(struct builder){0});
    free(p.starts_statement);
    return p.found;
}

void release_expressions(struct expressions *expressions) {
    free(expressions->at);
    free((void *)expressions->by_last_token);
    *expressions = (struct expressions){0};
}

static const struct expression *ending_at(const struct expressions *expressions,
                                          const struct token *last) {
    return last->kind ? expressions->by_last_token[last - expressions->first_token] : NULL;
}

const struct expression *operand_at(const struct expressions *expressions, struct span span) {
    const struct expression *operand = ending_at(expressions, span.end - 1);
    return operand && operand->whole.first == span.first ? operand : NULL;
}

struct span operand_ending_at(const struct expressions *expressions, const struct token *last) {
    const struct expression *operand = ending_at(expressions, last);
    return operand ? operand->whole : (struct span){last, last + 1};
}

const struct token *name_of(const struct expression *expression) {
    while (expression && expression->kind == INDEX) expression = expression->first;
    if (!expression || (expression->kind != ATOM && expression->kind != MEMBER)) return NULL;
    const struct token *name = expression->kind == ATOM ? expression->mark : expression->mark + 1;
    return name->kind == WORD ? name : NULL;
}

bool is_assigned(const struct expression *expression) {
    const struct expression *parent = expression->parent;
    if (parent && parent->kind == LIST && is(parent->mark, ",")) {
        expression = parent;
        parent = parent->parent;
    }
    return parent && parent->kind == ASSIGNMENT && parent->first == expression;
}
