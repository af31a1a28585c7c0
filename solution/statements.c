#include "solution/statements.h"

/* NOLINTBEGIN(misc-no-recursion): statements nest, as deep as MOST_DEPTH */
enum { MOST_DEPTH = 60 };

struct parser {
    const struct traits *traits;
    struct statements statements; /* with room for one at each token */
    int depth;
};

bool is_keyword(const struct token *token) {
    return is(token, "if elif else for foreach while do loop switch case default match when break "
                     "continue return yield throw raise try catch except finally in of not and or "
                     "is new def fn fun func function lambda class struct let const var val mut "
                     "range pass nonlocal global import public private static final typeof");
}

const struct token *find_in(struct span span, const char *spellings) {
    const struct token *token = span.first;
    while (token < span.end && !is(token, spellings)) token = next_sibling(token);
    return token < span.end ? token : span.end;
}

/* As opposed to the braces of a value, such as {1, 2}. */
static bool opens_block(const struct parser *p, const struct token *brace) {
    if (!is(brace, "{") || !brace->partner) return false;
    if (p->traits->is_indented) return is_implied(brace);
    struct span inside = {brace + 1, brace->partner};
    const struct token *before = brace - 1;
    const struct token *last = inside.end - 1;

    bool follows_header = is(before, "else do try finally loop => ->") || is(brace - 2, "enum");
    bool is_empty_body = is(before, ")") && inside.first == inside.end;
    if (follows_header || is_empty_body || has_outside_brackets(inside, ";")) return true;
    bool stands_for_value = is(before, "( [ { , = := : ? return") || is(last, ",");
    if (stands_for_value) return false;
    if (p->traits->may_omit_semicolons) return inside.end->line > brace->line || is(before, ")");
    /* With no semicolon of its own, a block holds only other blocks. */
    return is(last, "}") && last->partner && opens_block(p, last->partner);
}

static const struct token *parse(struct parser *p, struct span rest,
                                 const struct statement *parent);

static const struct token *parse_block(struct parser *p, const struct token *brace,
                                       const struct statement *parent) {
    for (struct span rest = {brace + 1, brace->partner}; rest.first < rest.end;)
        rest.first = parse(p, rest, parent);
    return brace->partner + 1;
}

/* Finds the blocks within a token, such as those of lambdas among a call's arguments. */
static void parse_within(struct parser *p, const struct token *token, struct statement *statement) {
    for (const struct token *end = next_sibling(token); token < end; token++) {
        if (!opens_block(p, token)) continue;
        if (!statement->body) statement->body = token;
        token = parse_block(p, token, statement) - 1;
    }
}

static const struct token *parse_body(struct parser *p, struct span rest,
                                      struct statement *statement) {
    statement->body = rest.first;
    if (rest.first >= rest.end) return rest.end;
    if (is(rest.first, "{") && rest.first->partner) return parse_block(p, rest.first, statement);
    return parse(p, rest, statement);
}

/* Whether a brace in a header with no parentheses is a value's, as in Go's range []pose{...} {. */
static bool opens_value_in_header(const struct token *brace) {
    if (!brace->partner) return false;
    const struct token *after = brace->partner + 1;
    return is(after, "{") || (is(brace - 2, "]") && is(after, ";"));
}

static const struct token *end_of_bare_header(struct span rest) {
    const struct token *brace = find_in(rest, "{");
    while (brace > rest.first && brace < rest.end && opens_value_in_header(brace))
        brace = find_in((struct span){brace->partner + 1, rest.end}, "{");
    return brace;
}

/* Sets the header that follows a keyword, and returns where the body starts. */
static const struct token *parse_header(const struct parser *p, struct span rest,
                                        struct statement *statement) {
    const struct token *first = rest.first;
    if (p->traits->is_indented) {
        statement->header = (struct span){first, find_in(rest, ":")};
        return statement->header.end + 1;
    }
    if (p->traits->has_bare_conditions) {
        statement->header = (struct span){first, end_of_bare_header(rest)};
        return statement->header.end;
    }
    if (is(first, "(") && first->partner) {
        statement->header = (struct span){first + 1, first->partner};
        return first->partner + 1;
    }
    statement->header = (struct span){first, first};
    return first;
}

static bool starts_control(const struct parser *p, const struct token *first) {
    if (p->traits->is_indented)
        return is(first, "if elif else for while"); /* "do" is a name there */
    return is(first, "if else elif for foreach while do switch") ||
           (is(first, "loop") && is(first + 1, "{"));
}

static enum statement_kind kind_of_control(const struct token *first) {
    if (is(first, "if")) return CONDITIONAL;
    if (is(first, "else elif")) return BRANCH;
    return is(first, "switch") ? OTHER_BLOCK : LOOP;
}

static const struct token *parse_control(struct parser *p, struct span rest,
                                         struct statement *statement) {
    statement->kind = kind_of_control(rest.first);
    bool is_else_if = is(rest.first, "else") && is(rest.first + 1, "if");
    const struct token *keyword = is_else_if ? rest.first + 1 : rest.first;
    bool has_header = p->traits->is_indented || !is(keyword, "else do loop");
    rest.first = keyword + 1;
    if (has_header) rest.first = parse_header(p, rest, statement);
    rest.first = parse_body(p, rest, statement);
    if (is(keyword, "do") && is(rest.first, "while")) {
        rest.first++;
        return skip_optional(parse_header(p, rest, statement), ";");
    }
    bool has_branch =
        rest.first < rest.end && is(keyword, "if elif") && is(rest.first, "else elif");
    return has_branch ? parse(p, rest, statement) : rest.first;
}

/* Whether a statement ends between `token` and the one before, which is no semicolon. */
static bool ends_before(const struct parser *p, const struct token *token, bool after_block) {
    if (is(token, "{ else")) return after_block;
    if (is(token, "; , . ?. ? : && || + - * = == catch finally")) return false;
    if (after_block) return true;
    const struct token *last = token - 1;
    bool is_complete = last->kind != SYMBOL || is(last, ") ] } ++ -- !");
    return p->traits->may_omit_semicolons && is_complete && token->line > last->line;
}

/* Goes to the end of a statement that no keyword starts, and parses the blocks within it. */
static const struct token *parse_to_end(struct parser *p, struct span rest,
                                        struct statement *statement) {
    bool is_directive = is(rest.first, "#");
    const struct token *token = rest.first;
    bool has_ended = false;
    while (token < rest.end && !has_ended) {
        parse_within(p, token, statement);
        const struct token *next = next_sibling(token);
        if (is_directive)
            has_ended = next->line > next[-1].line;
        else
            has_ended = is(token, ";") || ends_before(p, next, opens_block(p, token));
        token = next;
    }
    return token;
}

/* The word before the "=" or else the "(" of a function's header. */
static const struct token *name_of_function(struct span header) {
    if (is(header.first, "const let var val")) return skip_optional(header.first + 1, "mut");
    const struct token *mark = find_in(header, "= :=");
    if (mark == header.end) mark = find_in(header, "(");
    return mark < header.end && is_name(mark - 1) ? mark - 1 : NULL;
}

/* For a statement with a block or a lambda in it. `header` is what comes before any block. */
static void classify_compound(struct statement *statement, struct span header) {
    const char *scope_words = "class struct enum interface namespace impl record object mod";
    if (find_in(header, scope_words) < find_in(header, "(")) {
        statement->kind = SCOPE;
        return;
    }
    statement->name = name_of_function(header);
    /* In "run(() => { ... })" the block is an argument's. */
    bool is_own_body = !statement->body || statement->body->within == header.first->within;
    if (statement->name && (is_own_body || has_outside_brackets(header, "= :=")))
        statement->kind = DEFINITION;
    else if (is_own_body)
        statement->kind = OTHER_BLOCK;
}

static const struct token *parse_other(struct parser *p, struct span rest,
                                       struct statement *statement) {
    const struct token *end = parse_to_end(p, rest, statement);
    struct span header = {rest.first, statement->body ? statement->body : end};
    if (statement->body || has_outside_brackets(header, "=> lambda"))
        classify_compound(statement, header);
    return end;
}

static bool starts_label(const struct parser *p, const struct token *first) {
    if (p->traits->is_indented) return false;
    return is(first, "case") ||
           (is(first, "default public private protected") && is(first + 1, ":"));
}

/* Adds the statement that starts `rest`, and those within it. Returns its end. */
static const struct token *parse(struct parser *p, struct span rest,
                                 const struct statement *parent) {
    if (p->depth == MOST_DEPTH) return rest.end;
    struct statement *statement = &p->statements.at[p->statements.count++];
    *statement = (struct statement){.kind = SIMPLE, .parent = parent};
    const struct token *end = NULL;
    p->depth++;
    if (starts_label(p, rest.first)) {
        statement->kind = LABEL;
        end = find_in(rest, ": ->") + 1;
    } else if (starts_control(p, rest.first)) {
        end = parse_control(p, rest, statement);
    } else {
        end = parse_other(p, rest, statement);
    }
    p->depth--;
    statement->whole = (struct span){rest.first, end < rest.end ? end : rest.end};
    return statement->whole.end;
}
/* NOLINTEND(misc-no-recursion) */

struct statements find_statements(const struct solution *solution) {
    struct span rest = {solution->tokens.first, solution->tokens.end};
    struct statement *statements = allocate((size_t)(rest.end - rest.first), sizeof *statements);
    struct parser parser = {.traits = solution->language->traits, .statements = {.at = statements}};
    while (rest.first < rest.end) rest.first = parse(&parser, rest, NULL);
    return (struct statements){.at = statements, .count = parser.statements.count};
}

const struct statement *statement_at(const struct statements *statements,
                                     const struct token *token) {
    /* It is the last to start by that token, or one around that. */
    size_t low = 0, high = statements->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (statements->at[middle].whole.first <= token)
            low = middle + 1;
        else
            high = middle;
    }
    const struct statement *statement = low > 0 ? &statements->at[low - 1] : NULL;
    while (statement && token >= statement->whole.end) statement = statement->parent;
    return statement;
}

const struct statement *enclosing(const struct statement *statement, enum statement_kind kind) {
    while (statement && statement->kind != kind) statement = statement->parent;
    return statement;
}

/* As in "Node node", "std::queue<Node> q", "Node *p" or "Node[] nodes". */
static bool starts_with_type(const struct token *first) {
    const struct token *next = first + 1;
    while (is(next, ":: .") && next[1].kind == WORD) next += 2;
    bool is_array = is(next, "[") && is(next + 1, "] ,");
    return is_name(first) && (next->kind == WORD || is(next, "< * & &&") || is_array);
}

bool is_declaration(const struct statement *statement, const struct language *language) {
    if (language->traits->has_function_scope || statement->kind != SIMPLE) return false;
    const struct token *first = statement->whole.first;
    bool has_keyword =
        is(first, "const let var val fun static final struct auto int char short long bool");
    bool names_tuple =
        is(first, "(") && is_name(first + 1) && is_name(first + 2); /* (int r, int c) */
    return has_keyword || names_tuple || has_outside_brackets(statement->whole, ":=") ||
           starts_with_type(first);
}
