/* What is noted of each token before any change is proposed. */
#include "diagnose/repair/propose/proposer.h"

/* ---- What is closed to changes ---- */

/* Prints, imports and the author's own tests have no part in the answer. */
static bool is_beside_the_point(const struct statement *statement) {
    const struct token *first = statement->whole.first;
    return is(first, "print printf cout cerr console System Console println fmt import from using "
                     "use package assert") ||
           (is(first, "#") && !is(first + 1, "define")) || is(first + 1, "__name__") ||
           (is(first, "type interface") && first[1].kind == WORD) ||
           (statement->name && is(statement->name, "main Main"));
}

static void close_span(const struct proposer *p, struct span span) {
    for (; span.first < span.end; span.first++)
        if (notes_on(p, span.first)->openness == OPEN)
            notes_on(p, span.first)->openness = TYPE_OR_NAME;
}

/* The names that a statement brings in, with their types and sizes. */
static void close_declared(const struct proposer *p, const struct statement *statement) {
    bool is_loop = is(statement->whole.first, "for foreach") || mentions(statement->header, "let");
    struct span own = is_loop ? statement->header : own_tokens(statement);
    const struct token *equals = find_in(own, is_loop ? "in of : := = ;" : "= :=");
    if (is(own.first, "#"))
        equals = is(own.first + 3, "(") && own.first[2].end == own.first[3].start
                     ? next_sibling(own.first + 3)
                     : own.first + 3;
    bool declares = is_declaration(statement, p->solution->language);
    if (statement->kind == DEFINITION && statement->body)
        close_span(p, own);
    else if (equals < own.end &&
             (is_loop || declares || is(own.first, "#") || find_in(own, ",") < equals))
        close_span(p, (struct span){own.first, equals});
    bool is_value = false;
    for (const struct token *token = own.first; declares && token < own.end;
         token = next_sibling(token)) {
        is_value = is(token, "= :=") || (is_value && !is(token, ","));
        if (!is_value && !is(token, "( { ;"))
            close_span(p, (struct span){token, next_sibling(token)});
    }
}

/* A type or a list of parameters that starts at a token; or else an empty span. */
static struct span type_at(const struct proposer *p, const struct token *first) {
    const struct token *end = next_sibling(first);
    if (is(first, "(") &&
        (is(end, "=> ->") || is(end + 2, "=>") || is(first - 1, "func function") ||
         (is(first - 1, "]") && is(first - 2, "& = ["))))
        return (struct span){first, end};
    if (is(first, "|") && is(first - 1, "= ( , move")) /* of a closure */
        return (struct span){first, find_in((struct span){end, p->solution->tokens.end}, "|")};
    if (is(first, "[") && (is(first - 1, "map") || is(end, "int bool")))
        return (struct span){first, end};
    int depth = 0;
    for (end = first;
         is(first, "<") && !p->solution->language->traits->lacks_angle_brackets && end->kind;
         end++) {
        if (end->kind == SYMBOL && !is(end, "< > >> , :: [ ] * ? .") &&
            !is(end - 1, "int void bool <"))
            break;
        depth += is(end, "<") ? 1 : is(end, "> >>") ? -end->size : 0;
        if (depth <= 0) return (struct span){first, end + 1};
    }
    bool is_short_field = p->phrasing->has_short_fields && first->within &&
                          is(first->within, "{") && is(first - 1, "{ ,") && is(first + 1, ", : }");
    return (struct span){
        first, is_short_field || (is(first - 1, ";") && is(first + 1, "]")) ? first + 1 : first};
}

/* ---- How names are used ---- */

static const struct token *first_spelled_like(const struct proposer *p, const struct token *name) {
    return p->outline->spelled_like[name - p->solution->tokens.first];
}

bool is_test(const struct proposer *p, const struct expression *value) {
    const struct expression *parent = value->parent;
    const struct statement *home = statement_of(p->outline, value);
    if (right_of(parent, JOINS) ||
        (parent && is(parent->mark, "! not") && parent->mark < value->mark))
        return true;
    if (parent && parent->kind == CHOICE) return is(value->whole.end, "? else");
    return home && !is(home->whole.first, "for foreach switch") &&
           home->header.first == value->whole.first && home->header.end == value->whole.end;
}

bool is_test_at(const struct proposer *p, struct span span) {
    if (!is(span.first - 1, JOINS) && !is(span.end, JOINS)) return false;
    FOR_EACH_EXPRESSION(p->outline, each) {
        if (each->whole.first == span.first && each->whole.end == span.end) return is_test(p, each);
    }
    return false;
}

static unsigned usage_at(const struct proposer *p, const struct expression *value) {
    const struct expression *parent = value->parent;
    if (is_test(p, value)) return AS_FLAG;
    if (!parent || parent->kind == OPAQUE || notes_on(p, parent->mark)->openness != OPEN) return 0;
    if (value == parent->first && parent->kind == INDEX)
        return value->kind == INDEX ? AS_ROWS : AS_TABLE;
    if (value == parent->first && parent->kind == CALL) return AS_FUNCTION;
    if (parent->kind == MEMBER) return AS_OWNER;
    const struct expression *other = value->next ? value->next : parent->first;
    bool is_turned = is(parent->mark, "^") || (is(parent->mark, "-") && other == parent->first);
    if (is(other->mark, "0 1") && (is_turned || is(parent->mark, EQUALITIES)))
        return AS_NUMBER | AS_FLAG;

    /* A row or a column is a subscript, or has a bound, or is asked about. A count is none of
     * those. */
    const struct expression *sum =
        right_of(parent, "+ -") && value == parent->first ? parent : value;
    const struct expression *user = sum->parent ? sum->parent : parent;
    bool is_subscript =
        user->kind == INDEX && (user->first->kind == INDEX || is(user->whole.end, "["));
    bool is_bounded = right_of(user, ORDERINGS) && !mentions(user->whole, "[ get inf INF");
    bool is_asked = user->kind == CALL && sum != value && is_test(p, user);
    if (is_subscript || is_bounded || is_asked) return AS_NUMBER | AS_PLACE;
    if (is(parent->mark, "= := " EQUALITIES))
        return other->mark->kind == NUMBER || right_of(other, "+ -") ? AS_NUMBER : 0;
    return is(parent->mark, "+ - ++ -- += " ORDERINGS) ? AS_NUMBER : 0;
}

unsigned usage_of(const struct proposer *p, const struct expression *value) {
    unsigned usage = name_of(value) ? notes_on(p, name_of(value))->usage : 0;
    if (value->kind == INDEX)
        return usage & ~(unsigned)(AS_TABLE | AS_ROWS | AS_OWNER | AS_FUNCTION);
    return usage & AS_TABLE ? AS_TABLE : usage;
}

bool is_name_known_at(const struct proposer *p, const struct token *name,
                      const struct token *place) {
    bool has_function_scope = p->solution->language->traits->has_function_scope;
    for (const struct token *token = first_spelled_like(p, name); token->kind; token++) {
        const struct statement *there = is_same_token(token, name) && !is(token - 1, ". ->")
                                            ? statement_at(&p->outline->statements, token)
                                            : NULL;
        if (!there || (is(there->whole.first, "#") && token != there->whole.first + 2)) continue;
        bool is_parameter = notes_on(p, token)->openness != OPEN && token->within &&
                            is(token->within - 1, "] func function");
        bool is_in_header = is_parameter || (there->kind != SIMPLE && there->name != token);
        const struct statement *scope = is_in_header ? there : there->parent;
        if (has_function_scope) scope = enclosing(scope, DEFINITION);
        if (!scope || is(scope->whole.first, "enum")) return true;
        const struct token *block =
            has_function_scope || is_in_header ? NULL : there->whole.first->within;
        bool is_past_block = block && place > block->partner;
        bool is_earlier = token < place && (is_in_header || there->whole.end <= place);
        if (!is_past_block && (is_earlier || scope->kind == SCOPE) &&
            holds_token(scope->whole, place))
            return true;
    }
    return false;
}

bool is_known_at(const struct proposer *p, struct span span, const struct token *place) {
    for (const struct token *token = span.first; token < span.end; token++) {
        bool is_plain =
            is_variable(token) && !is(token - 1, ". -> :: new") && !is(token + 1, "( :: :");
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

enum distance distance_of(const struct proposer *p, struct span span) {
    enum distance nearest = ELSEWHERE_IN_FILE;
    for (; span.first < span.end; span.first++)
        if (notes_on(p, span.first)->distance < nearest)
            nearest = notes_on(p, span.first)->distance;
    return nearest;
}

static bool is_blamed_line(const struct evidence *evidence, int line) {
    FOR_EACH_FINDING(evidence->findings, finding) {
        for (size_t i = 0; i < MOST_LINES; i++)
            if (finding->lines[i] == line) return true;
    }
    return line == evidence->warnings->at[0].line || line == evidence->warnings->at[1].line ||
           line == evidence->report->failure->outcome.memory_line ||
           line == evidence->report->failure->outcome.callers[0];
}

static bool is_blamed_name(const struct proposer *p, const struct token *name) {
    for (const struct token *token = p->solution->tokens.first; token->kind && name; token++)
        if (notes_on(p, token)->distance == BLAMED && is_same_token(token, name))
            return is_name(name);
    return false;
}

/* Whether it decides that a blamed line runs, or sets or defines a name that is there. */
static bool feeds_blamed(const struct proposer *p, const struct statement *statement) {
    struct span own = own_tokens(statement);
    if (statement->kind == DEFINITION)
        return statement != p->entry && is_blamed_name(p, statement->name);
    if (distance_of(p, statement->whole) == BLAMED) return statement->kind != SCOPE;
    if (turns_away(p->outline, statement))
        return statement->parent && distance_of(p, statement->parent->whole) == BLAMED;
    for (const struct token *name = own.first; name < find_in(own, "= := += |= ++ ("); name++)
        if (is_blamed_name(p, name)) return statement->kind == SIMPLE;
    return false;
}

void survey(struct proposer *p) {
    struct span file = {p->solution->tokens.first, p->solution->tokens.end};
    int spaced = 0;
    p->notes = allocate((size_t)(file.end - file.first) + TOKEN_MARGIN, sizeof *p->notes);
    for (const struct token *token = file.first; token < file.end; token++) {
        bool is_blamed = token->start < token->end && is_blamed_line(p->evidence, token->line);
        *notes_on(p, token) = (struct token_notes){OPEN, is_blamed ? BLAMED : ELSEWHERE_IN_FILE};
        if (is(token, "+")) spaced += token[-1].end < token->start ? 1 : -1;
    }
    p->gap = spaced >= 0 ? " " : "";
    FOR_EACH_STATEMENT(p->outline, each) {
        if (is_entry(p->outline, each)) p->entry = each;
        close_declared(p, each);
        for (const struct token *token = each->whole.first;
             token < each->whole.end && is_beside_the_point(each); token++)
            notes_on(p, token)->openness = BESIDE_THE_POINT;
    }
    for (const struct token *token = file.first; token < file.end; token++)
        close_span(p, type_at(p, token));

    FOR_EACH_OPEN_EXPRESSION(p, each) {
        if (name_of(each))
            notes_on(p, first_spelled_like(p, name_of(each)))->usage |= usage_at(p, each);
    }
    for (const struct token *token = file.first; token < file.end; token++)
        notes_on(p, token)->usage = notes_on(p, first_spelled_like(p, token))->usage;

    if (distance_of(p, file) != BLAMED) bring_near(p, file, NOTHING_BLAMED);
    FOR_EACH_STATEMENT(p->outline, each) {
        if (feeds_blamed(p, each))
            bring_near(p, each->kind == DEFINITION ? each->whole : own_tokens(each), FEEDS_BLAMED);
    }
}
