#include "solution/statements.h"

/* NOLINTBEGIN(misc-no-recursion): statements nest, as deep as MOST_DEPTH */
enum { MOST_DEPTH = 60 };

struct parser {
    const struct language *language;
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

/* As opposed to the braces of a value. */
static bool opens_block(const struct parser *p, const struct token *brace) {
    if (!is(brace, "{") || !brace->partner) return false;
    if (p->language->traits->is_indented) return brace->start == brace->end;
    struct span inside = {brace + 1, brace->partner};
    bool is_empty_body = is(brace - 1, ")") && inside.first == inside.end;
    if (is(brace - 1, "else do try finally loop => ->") || is(brace - 2, "enum") || is_empty_body ||
        find_in(inside, ";") < inside.end)
        return true;
    if (is(brace - 1, "( [ { , = := : ? return") || is(inside.end - 1, ",")) return false;
    bool has_lines = inside.end->line > brace->line;
    if (p->language->traits->may_omit_semicolons) return has_lines || is(brace - 1, ")");
    return is(inside.end - 1, "}") && inside.end[-1].partner &&
           opens_block(p, inside.end[-1].partner);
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

static const struct token *parse_body(struct parser *p, struct span rest, struct statement *owner) {
    owner->body = rest.first;
    if (rest.first >= rest.end) return rest.end;
    return is(rest.first, "{") && rest.first->partner ? parse_block(p, rest.first, owner)
                                                      : parse(p, rest, owner);
}

/* Sets the header that follows a keyword, and returns where the body starts. */
static const struct token *parse_header(const struct parser *p, struct span rest,
                                        struct statement *statement) {
    const struct token *end = NULL;
    if (p->language->traits->is_indented) {
        end = find_in(rest, ":");
        statement->header = (struct span){rest.first, end};
        return end + 1;
    }
    if (!p->language->traits->has_bare_conditions && is(rest.first, "(") && rest.first->partner) {
        statement->header = (struct span){rest.first + 1, rest.first->partner};
        return rest.first->partner + 1;
    }
    end = p->language->traits->has_bare_conditions ? find_in(rest, "{") : rest.first;
    /* Past a value, such as Go's []pose{...}. */
    while (end->partner && end > rest.first && end < rest.end &&
           (is(end->partner + 1, "{") || (is(end - 2, "]") && is(end->partner + 1, ";"))))
        end = find_in((struct span){end->partner + 1, rest.end}, "{");
    statement->header = (struct span){rest.first, end};
    return end;
}

static const struct token *parse_control(struct parser *p, struct span rest,
                                         struct statement *statement) {
    const struct token *keyword = rest.first + (is(rest.first, "else") && is(rest.first + 1, "if"));
    bool is_bare = is(keyword, "else do loop") && !p->language->traits->is_indented;
    rest.first = keyword + 1;
    if (!is_bare) rest.first = parse_header(p, rest, statement);
    rest.first = parse_body(p, rest, statement);
    if (is(keyword, "do") && is(rest.first, "while")) {
        rest.first = parse_header(p, (struct span){rest.first + 1, rest.end}, statement);
        return rest.first + is(rest.first, ";");
    }
    bool has_branch =
        rest.first < rest.end && is(keyword, "if elif") && is(rest.first, "else elif");
    return has_branch ? parse(p, rest, statement) : rest.first;
}

/* Whether a statement ends between `token` and the one before, which has no semicolon. */
static bool ends_before(const struct parser *p, const struct token *token, bool after_block) {
    if (is(token, "; , . ?. ? : && || + - * = == { else catch finally"))
        return after_block && is(token, "{ else");
    bool is_complete = token[-1].kind != SYMBOL || is(token - 1, ") ] } ++ -- !");
    return after_block || (p->language->traits->may_omit_semicolons && is_complete &&
                           token->line > token[-1].line);
}

/* The word before the "=" or else the "(" of a function's header. */
static const struct token *name_of_function(struct span header) {
    if (is(header.first, "const let var val"))
        return header.first + 1 + is(header.first + 1, "mut");
    const struct token *mark = find_in(header, "= :=");
    if (mark == header.end) mark = find_in(header, "(");
    return mark < header.end && is_name(mark - 1) ? mark - 1 : NULL;
}

static const struct token *parse_other(struct parser *p, struct span rest,
                                       struct statement *statement) {
    const struct token *token = rest.first;
    bool is_directive = is(token, "#");
    while (token < rest.end) {
        parse_within(p, token, statement);
        bool is_last = is(token, ";"), is_block = opens_block(p, token);
        token = next_sibling(token);
        if (is_directive ? token->line > token[-1].line
                         : is_last || ends_before(p, token, is_block))
            break;
    }
    struct span header = {rest.first, statement->body ? statement->body : token};
    const struct token *arrow = find_in(header, "=> lambda");
    if (!statement->body && arrow == header.end) return token;
    bool is_scope =
        find_in(header, "class struct enum interface namespace impl record object mod") <
        find_in(header, "(");
    if (!is_scope) statement->name = name_of_function(header);
    bool is_value = find_in(header, "= :=") < header.end;
    bool is_own_body = !statement->body || statement->body->within == rest.first->within;
    statement->kind = is_scope                                       ? SCOPE
                      : statement->name && (is_own_body || is_value) ? DEFINITION
                      : is_own_body                                  ? OTHER_BLOCK
                                                                     : SIMPLE;
    return token;
}

/* Adds the statement that starts `rest`, and those within it. Returns its end. */
static const struct token *parse(struct parser *p, struct span rest,
                                 const struct statement *parent) {
    if (p->depth == MOST_DEPTH) return rest.end;
    const struct token *first = rest.first, *end = NULL;
    struct statement *statement = &p->statements.at[p->statements.count++];
    *statement = (struct statement){.parent = parent};
    bool is_label =
        is(first, "case") || (is(first, "default public private protected") && is(first + 1, ":"));
    p->depth++;
    if (is_label && !p->language->traits->is_indented) {
        statement->kind = LABEL;
        end = find_in(rest, ": ->") + 1;
    } else if (is(first, "if else elif for foreach while do switch") ||
               (is(first, "loop") && is(first + 1, "{"))) {
        statement->kind = is(first, "if")          ? CONDITIONAL
                          : is(first, "else elif") ? BRANCH
                          : is(first, "switch")    ? OTHER_BLOCK
                                                   : LOOP;
        end = parse_control(p, rest, statement);
    } else {
        end = parse_other(p, rest, statement);
    }
    p->depth--;
    statement->whole = (struct span){first, end < rest.end ? end : rest.end};
    return statement->whole.end;
}
/* NOLINTEND(misc-no-recursion) */

struct statements find_statements(const struct solution *solution) {
    struct span rest = {solution->tokens.first, solution->tokens.end};
    struct statement *statements = allocate((size_t)(rest.end - rest.first), sizeof *statements);
    struct parser parser = {solution->language, {statements, 0}, 0};
    while (rest.first < rest.end) rest.first = parse(&parser, rest, NULL);
    return (struct statements){statements, parser.statements.count};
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

bool is_declaration(const struct statement *statement, const struct language *language) {
    const struct token *first = statement->whole.first, *next = first + 1;
    if (language->traits->is_indented || statement->kind != SIMPLE) return false;
    bool names_tuple = is(first, "(") && is_name(next) && is_name(next + 1); /* (int r, int c) = */
    if (is(first, "const let var val fun static final struct auto int char short long bool") ||
        names_tuple || find_in(statement->whole, ":=") < statement->whole.end)
        return true;
    while (is(next, ":: .") && next[1].kind == WORD) next += 2;
    return is_name(first) &&
           (next->kind == WORD || is(next, "< * & &&") || (is(next, "[") && is(next + 1, "] ,")));
}
