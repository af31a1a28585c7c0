/* Which tokens may change. A change to a print cannot help, and one to a type or to a declared name
 * would mostly waste a build. */
#include "diagnose/repair/propose/notes.h"
#include "diagnose/repair/propose/syntax.h"

static void close_span(const struct proposer *proposer, struct span span) {
    FOR_EACH_TOKEN(span, token) {
        if (is_open(proposer, token)) notes_on(proposer, token)->openness = TYPE_OR_NAME;
    }
}

/* ---- Statements that have no part in the answer ---- */

static bool has_no_part_in_answer(const struct statement *statement) {
    const struct token *first = statement->whole.first;
    bool prints = is(first, "print printf cout cerr console System Console println fmt");
    bool imports = is(first, "import from using use package") ||
                   (is_directive(statement) && !is(first + 1, "define"));
    bool defines_type = is(first, "type interface") && first[1].kind == WORD;
    bool is_authors_test = is(first, "assert") || is(first + 1, "__name__") ||
                           (statement->name && is(statement->name, "main Main"));
    return prints || imports || defines_type || is_authors_test;
}

static void set_aside(const struct proposer *proposer, struct span span) {
    FOR_EACH_TOKEN(span, token) notes_on(proposer, token)->openness = BESIDE_THE_POINT;
}

/* ---- The names that a statement brings in ---- */

/* As in "for (int i = 0; ...)", "for r, c in cells" and Rust's "while let Some(a) = ...". */
static bool binds_in_header(const struct statement *statement) {
    return is(statement->whole.first, "for foreach") || mentions(statement->header, "let");
}

/* The "100" of "#define N 100", or the "r" after the brackets of "#define AT(r, c) r * n + c". */
static const struct token *macro_body_of(const struct token *hash) {
    const struct token *name = hash + 2;
    const struct token *next = name + 1;
    bool has_parameters = is(next, "(") && name->end == next->start;
    return has_parameters ? next_sibling(next) : next;
}

/* Closes all that stands before the first value: the "int n" of "int n = 0", the "r, c" of
 * "r, c = pose", and a loop's variables. The "n" of a plain "n = 0" stays open. */
static void close_targets(const struct proposer *proposer, const struct statement *statement,
                          struct span own) {
    bool is_header = binds_in_header(statement);
    bool is_macro = is(own.first, "#");
    const struct token *end = find_in(own, is_header ? "in of : := = ;" : "= :=");
    if (is_macro) end = macro_body_of(own.first);
    if (end >= own.end) return;

    bool unpacks = find_in(own, ",") < end;
    if (is_header || is_macro || unpacks || is_declaration(statement, proposer->solution->language))
        close_span(proposer, (struct span){own.first, end});
}

/* Closes all but the values of "int a = 0, b[4], c(n)", which are the "0" and the "(n)". */
static void close_declarators(const struct proposer *proposer, struct span own) {
    bool is_in_value = false;
    for (const struct token *token = own.first; token < own.end; token = next_sibling(token)) {
        if (is(token, "= :=")) is_in_value = true;
        if (is(token, ",")) is_in_value = false;
        if (!is_in_value && !is(token, "( { ;"))
            close_span(proposer, (struct span){token, next_sibling(token)});
    }
}

static void close_declared(const struct proposer *proposer, const struct statement *statement) {
    struct span own = binds_in_header(statement) ? statement->header : own_tokens(statement);
    if (statement->kind == DEFINITION && statement->body)
        close_span(proposer, own);
    else
        close_targets(proposer, statement, own);
    if (is_declaration(statement, proposer->solution->language)) close_declarators(proposer, own);
}

/* ---- Types and parameters within an expression ---- */

/* The "[&]", "[=]" or "[]" of a lambda in C++. */
static bool ends_captures(const struct token *token) {
    return is(token, "]") && is(token - 1, "& = [");
}

/* Of a function with no name: "(r, c) =>", "(r, c): boolean =>", "func(r int)" or "[&](int r)". */
static bool opens_parameters(const struct token *token) {
    if (!is(token, "(")) return false;
    const struct token *after = next_sibling(token);
    bool has_arrow = is(after, "=> ->");
    bool has_type_and_arrow = is(after + 2, "=>");
    return has_arrow || has_type_and_arrow || is(token - 1, "func function") ||
           ends_captures(token - 1);
}

/* The first bar of Rust's "let free = |r, c| ...". */
static bool opens_closure(const struct token *token) {
    return is(token, "|") && is(token - 1, "= ( , move");
}

/* The bracket of Go's "map[pose]int" or "[3]int". */
static bool opens_container_type(const struct token *token) {
    return is(token, "[") && (is(token - 1, "map") || is(next_sibling(token), "int bool"));
}

/* The bracket of "function<bool(int)>" may, but not the "&&" of "a < b && c > d". */
static bool may_be_in_type(const struct token *token) {
    return token->kind != SYMBOL || is(token, "< > >> , :: [ ] * ? .") ||
           is(token - 1, "int void bool <");
}

/* Past the "<int, 3>" of "array<int, 3>". Null if no such arguments start at the token. */
static const struct token *end_of_type_arguments(const struct proposer *proposer,
                                                 const struct token *first) {
    if (!is(first, "<") || proposer->traits->lacks_angle_brackets) return NULL;
    int depth = 0;
    for (const struct token *token = first; token < proposer->file.end && may_be_in_type(token);
         token++) {
        if (is(token, "<")) depth++;
        if (is(token, "> >>")) depth -= token->size;
        if (depth <= 0) return token + 1;
    }
    return NULL;
}

/* The "r" or the first "c" of JavaScript's "{ r, c: c + 1 }". */
static bool is_field_name(const struct proposer *proposer, const struct token *token) {
    bool is_in_braces = token->within && is(token->within, "{");
    return proposer->phrasing->has_short_fields && is_in_braces && is(token - 1, "{ ,") &&
           is(token + 1, ", : }");
}

/* The "2" of Rust's "[false; 2]". */
static bool is_array_length(const struct token *token) {
    return is(token - 1, ";") && is(token + 1, "]");
}

/* Of the type or the parameters that start at a token. It is that token itself if none do. */
static const struct token *end_of_type(const struct proposer *proposer, const struct token *first) {
    if (opens_parameters(first) || opens_container_type(first)) return next_sibling(first);
    if (opens_closure(first)) return find_in((struct span){first + 1, proposer->file.end}, "|");
    const struct token *end = end_of_type_arguments(proposer, first);
    if (end) return end;
    return is_field_name(proposer, first) || is_array_length(first) ? first + 1 : first;
}

void note_openness(const struct proposer *proposer) {
    FOR_EACH_TOKEN(proposer->file, token) notes_on(proposer, token)->openness = OPEN;
    FOR_EACH_STATEMENT(proposer->outline, each) {
        close_declared(proposer, each);
        if (has_no_part_in_answer(each)) set_aside(proposer, each->whole);
    }
    FOR_EACH_TOKEN(proposer->file, token) {
        close_span(proposer, (struct span){token, end_of_type(proposer, token)});
    }
}
