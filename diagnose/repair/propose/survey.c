/* What is noted of each token before any change is proposed. */
#include "diagnose/repair/propose/proposer.h"

/* ---- What is closed to changes ---- */

static void close_span(const struct proposer *p, struct span span) {
    for (; span.first < span.end; span.first++) notes_on(p, span.first)->is_closed = true;
}

/* Prints, imports and the author's own tests have no part in the answer. */
static bool is_beside_the_point(const struct statement *statement) {
    const struct token *first = statement->whole.first;
    return is(first, "print printf cout cerr console System Console println fmt import from using "
                     "use package assert") ||
           (is(first, "#") && !is(first + 1, "define")) || is(first + 1, "__name__") ||
           (is(first, "type interface") && first[1].kind == WORD) ||
           (statement->name && is(statement->name, "main Main"));
}

/* A list of types such as <int, 3>, or an empty span if the "<" compares. */
static struct span types_at(const struct token *first) {
    int depth = 0;
    for (const struct token *token = first; token->kind && token->kind != STRING; token++) {
        if (token->kind == SYMBOL && !is(token, "< > >> , :: [ ] * ? . ( )")) break;
        if (is(token, "(") && !is(token - 1, "int void bool <")) break;
        if (is(token, "<")) depth++;
        if (is(token, "> >>")) depth -= token->size;
        if (depth <= 0) return (struct span){first, token + 1};
    }
    return (struct span){first, first};
}

/* The "&" or "*" of a reference, a pointer or a capture. */
static bool is_in_declarator(const struct token *token) {
    if (!is(token, "& *")) return false;
    return is(token - 1, "int char bool auto > >> [") || is(token + 2, ": =");
}

static void close_tokens(const struct proposer *p) {
    const struct tokens tokens = p->solution->tokens;
    FOR_EACH_STATEMENT(p->outline, each) {
        if (is_beside_the_point(each)) close_span(p, each->whole);
        if (each->kind == DEFINITION && each->body && each->name)
            close_span(p, (struct span){each->name + 1, each->body});
    }
    for (const struct token *token = tokens.first; token < tokens.end; token++) {
        bool has_arrow = is(token + 1, "=> ->") || (is(token + 1, ":") && is(token + 3, "=>"));
        if (is(token, "<") && !p->solution->language->is_indented) close_span(p, types_at(token));
        if (is(token, ")") && token->partner && has_arrow)
            close_span(p, (struct span){token->partner, token + 3 - (is(token + 1, ":") ? 0 : 2)});
        if (is(token, "int long char bool boolean auto void usize i32") || is_in_declarator(token))
            close_span(p, just(token));
        if (is(token, "func function") || (is(token, "]") && is(token - 1, "& = [")))
            close_span(p, (struct span){token, is(token + 1, "(") ? next_sibling(token + 1) : token});
        if (is(token, "map") && is(token + 1, "[")) close_span(p, (struct span){token, next_sibling(token + 1)});
        if (is(token, "|") && is(token - 1, "= ( , move")) /* the parameters of a closure */
            close_span(p, (struct span){token, find_in((struct span){token + 1, tokens.end - 1}, "|") + 1});
    }
}

/* ---- How names are used ---- */

static const struct token *first_spelled_like(const struct proposer *p, const struct token *name) {
    return p->outline->spelled_like[name - p->solution->tokens.first];
}

bool is_test(const struct proposer *p, const struct expression *value) {
    const struct expression *parent = value->parent;
    const struct statement *statement = statement_of(p->outline, value);
    if (right_of(parent, JOINS) || (parent && parent->kind == UNARY && is(value->whole.first - 1, "! not"))) return true;
    if (parent && parent->kind == CHOICE) return is(value->whole.end, "? else");
    if (!statement || is(statement->whole.first, "for foreach switch")) return false;
    return statement->header.first == value->whole.first &&
           statement->header.end == value->whole.end;
}

static unsigned usage_at(const struct proposer *p, const struct expression *value) {
    const struct expression *parent = value->parent;
    if (is_test(p, value)) return AS_TEST | AS_FLAG;
    if (!parent || parent->kind == OPAQUE || notes_on(p, parent->mark)->is_closed) return 0;
    if (parent->kind == INDEX && value != parent->first) /* one subscript alone may be a key */
        return parent->first->kind == INDEX || is(parent->whole.end, "[") ? AS_NUMBER : 0;
    if (parent->kind == INDEX) return value->kind == INDEX ? AS_ROWS : AS_TABLE;
    if (parent->kind == CALL) return value != parent->first ? 0 : is_test(p, parent) ? AS_FUNCTION | AS_TEST : AS_FUNCTION;
    if (parent->kind == MEMBER) return AS_OWNER;
    const struct expression *other = value->next ? value->next : parent->first;
    bool meets_number = other->mark->kind == NUMBER || right_of(other, "+ -");
    bool is_turned = is(parent->mark, "^") || (is(parent->mark, "-") && other == parent->first);
    if (is(other->mark, "0 1") && (is_turned || is(parent->mark, EQUALITIES))) return AS_NUMBER | AS_FLAG;
    if (is(parent->mark, "= := " EQUALITIES)) return meets_number ? AS_NUMBER : 0;
    return is(parent->mark, "+ - ++ -- += " ORDERINGS) ? AS_NUMBER : 0;
}

static void note_usage(const struct proposer *p) {
    FOR_EACH_OPEN_EXPRESSION(p, each) {
        const struct token *name = name_of(each);
        if (name) notes_on(p, first_spelled_like(p, name))->usage |= usage_at(p, each);
    }
    for (const struct token *token = p->solution->tokens.first; token->kind; token++)
        notes_on(p, token)->usage = notes_on(p, first_spelled_like(p, token))->usage;
}

bool is_number(const struct proposer *p, const struct expression *value) {
    const struct token *name = name_of(value);
    if (value->mark->kind == NUMBER || right_of(value, "+ - *")) return true;
    if (!name || !is_name(name)) return false;
    unsigned usage = notes_on(p, name)->usage;
    return usage & AS_NUMBER && (value->kind == INDEX || !(usage & AS_TABLE));
}

bool is_read(const struct proposer *p, const struct expression *value) {
    const struct token *first = value->whole.first, *end = value->whole.end;
    if (!is(first - 1, "[ ( { , = := += -= + - ? : ! not return if elif while else in => .. ..= " JOINS
                       " " ORDERINGS " " EQUALITIES) ||
        is(end, "[ ( . -> :: ++ --") || (is(first - 1, "{ ,") && is(end, ":")))
        return false;
    bool is_in_braces = first->within && is(first->within, "{") && is(first - 1, "{ ,");
    if (is_in_braces && p->phrasing->has_short_fields) return false;
    const struct statement *statement = statement_of(p->outline, value);
    if (!statement || first == statement->whole.first) return false;
    if (is_name(end) && end < statement->whole.end && !is(end, "as until")) return false;
    /* Nor is one in a pattern that is set, as in "auto [r, c] =" or "for (r, c) in". */
    const struct expression *part = value;
    for (; part->parent && holds_token(statement->whole, part->parent->mark); part = part->parent) {
        const struct expression *parent = part->parent;
        if (parent->kind == INDEX && !is(parent->whole.first, "auto const let var")) return true;
        if (parent->kind == ASSIGNMENT) return part != parent->first;
    }
    bool is_loop_name = is(statement->whole.first, "for foreach") &&
                        first < find_in(statement->header, "in of : := =");
    return !is_loop_name && !is_declaration(statement, p->solution->language);
}

bool is_in_body(const struct proposer *p, const struct statement *statement) {
    bool lacks_if = statement->kind == BRANCH && (!statement->parent || statement->parent->kind == DEFINITION || statement->parent->kind == LOOP);
    if (lacks_if || is(statement->whole.first, ";")) return false;
    const struct statement *outer = statement->parent;
    while (outer && outer->kind != DEFINITION && !is_declaration(outer, p->solution->language)) outer = outer->parent;
    return outer && outer->kind == DEFINITION && !mentions(own_tokens(outer), "if match");
}

static bool is_name_known_at(const struct proposer *p, const struct token *name,
                             const struct token *place) {
    for (const struct token *token = first_spelled_like(p, name); token->kind; token++) {
        if (!is_same_token(token, name) || is(token - 1, ". ->")) continue;
        const struct statement *there = statement_at(&p->outline->statements, token);
        if (!there || (is(there->whole.first, "#") && token > there->whole.first + 2)) continue;
        bool is_in_header = (there->kind != SIMPLE || notes_on(p, token)->is_closed) && there->name != token;
        const struct statement *scope = is_in_header ? there : there->parent;
        if (p->solution->language->is_indented) scope = enclosing(scope, DEFINITION);
        if (!scope || is(scope->whole.first, "enum")) return true;
        bool is_earlier = token < place && (is_in_header || there->whole.end <= place);
        const struct token *block = p->solution->language->is_indented ? NULL : token->within;
        while (block && !is(block, "{")) block = block->within;
        if (block && block->partner && place > block->partner) continue;
        if ((is_earlier || scope->kind == SCOPE) && holds_token(scope->whole, place)) return true;
    }
    return false;
}

bool is_known_at(const struct proposer *p, struct span span, const struct token *place) {
    for (const struct token *token = span.first; token < span.end; token++) {
        bool is_plain = is_variable(token) && !notes_on(p, token)->is_closed && !is(token - 1, ". -> :: new") && !is(token + 1, "( :: :");
        if (is_plain && !is_name_known_at(p, token, place)) return false;
    }
    return true;
}

/* ---- How far each is from the evidence ---- */

static void bring_near(const struct proposer *p, struct span span, enum distance distance) {
    for (; span.first < span.end; span.first++)
        if (notes_on(p, span.first)->distance > distance)
            notes_on(p, span.first)->distance = distance;
}

bool has_found(const struct proposer *p, enum edit_kind kind) {
    FOR_EACH_FINDING(p->evidence->findings, finding) {
        if (finding->kind == WRONG_RULE && finding->edit.kind == kind) return true;
    }
    return false;
}

static bool is_blamed_line(const struct evidence *evidence, int line) {
    FOR_EACH_FINDING(evidence->findings, finding) {
        for (size_t i = 0; i < MOST_LINES; i++)
            if (finding->lines[i] == line) return true;
    }
    return line == evidence->warnings->at[0].line || line == evidence->warnings->at[1].line ||
           line == evidence->failure->memory_line || line == evidence->failure->callers[0];
}

static bool is_blamed_name(const struct proposer *p, const struct token *name) {
    for (const struct token *token = p->solution->tokens.first; token->kind && name; token++)
        if (notes_on(p, token)->distance == BLAMED && is_same_token(token, name)) return true;
    return false;
}

/* Whether it decides that a blamed line runs, or sets or defines a name that is there. */
static bool feeds_blamed(const struct proposer *p, const struct statement *statement) {
    struct span own = own_tokens(statement);
    if (statement->kind == DEFINITION) return statement != p->entry && is_blamed_name(p, statement->name);
    if (distance_of(p, statement->whole) == BLAMED) return statement->kind != SCOPE;
    if (statement->kind == CONDITIONAL && turns_away(p->outline, statement))
        return statement->parent && distance_of(p, statement->parent->whole) == BLAMED;
    const struct token *end_of_targets = find_in(own, "= := += |= ++ (");
    for (const struct token *name = own.first; name < end_of_targets; name++)
        if (is_name(name) && is_blamed_name(p, name)) return statement->kind == SIMPLE;
    return false;
}

static void note_distances(const struct proposer *p) {
    struct span file = {p->solution->tokens.first, p->solution->tokens.end};
    for (const struct token *token = file.first; token < file.end; token++)
        notes_on(p, token)->distance =
            is_blamed_line(p->evidence, token->line) && token->start < token->end ? BLAMED : ELSEWHERE_IN_FILE;
    if (distance_of(p, file) != BLAMED) bring_near(p, file, NOTHING_BLAMED);
    FOR_EACH_STATEMENT(p->outline, each) {
        if (feeds_blamed(p, each))
            bring_near(p, each->kind == DEFINITION ? each->whole : own_tokens(each), FEEDS_BLAMED);
    }
}

enum distance distance_of(const struct proposer *p, struct span span) {
    enum distance nearest = ELSEWHERE_IN_FILE;
    for (; span.first < span.end; span.first++)
        if (notes_on(p, span.first)->distance < nearest)
            nearest = notes_on(p, span.first)->distance;
    return nearest;
}

void survey(struct proposer *p) {
    const struct tokens tokens = p->solution->tokens;
    p->notes = allocate((size_t)(tokens.end - tokens.first), sizeof *p->notes);
    FOR_EACH_STATEMENT(p->outline, each) {
        if (is_entry(p->outline, each)) p->entry = each;
    }
    int spaced = 0;
    for (const struct token *token = tokens.first; token < tokens.end; token++)
        if (is(token, "+")) spaced += token[-1].end < token->start ? 1 : -1;
    p->gap = spaced >= 0 ? " " : "";
    close_tokens(p);
    note_usage(p);
    note_distances(p);
}
