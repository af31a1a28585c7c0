#include "diagnose/repair/propose/layout.h"

#include <ctype.h>

/* ---- Indentation ---- */

static const char BLANKS[] = {' ', '\t', DROPPED, '\0'};

/* The blanks that start a line. */
struct indent {
    const char *text;
    size_t size;
};

static struct indent indent_of(const struct proposer *proposer, const struct token *token) {
    const char *line = line_holding(proposer->solution->code, token);
    return (struct indent){.text = line, .size = strspn(line, BLANKS)};
}

/* As much as the entry's body has beyond its header. */
static struct indent one_level(const struct proposer *proposer) {
    const struct indent usual = {.text = "    ", .size = 4};
    const struct statement *first = first_in(proposer->outline, proposer->entry);
    if (!first) return usual;
    struct indent header = indent_of(proposer, proposer->entry->whole.first);
    struct indent body = indent_of(proposer, first->whole.first);
    if (body.size <= header.size) return usual;
    return (struct indent){.text = body.text + header.size, .size = body.size - header.size};
}

/* Adds the indent to each line but the first. */
static void add_indented(struct text *text, const char *code, struct indent indent) {
    for (const char *at = code; *at; at++) {
        add_bytes(text, at, 1);
        if (*at == '\n') add_bytes(text, indent.text, indent.size);
    }
}

/* Takes the indent off each line but the first. */
static void add_dedented(struct text *text, const char *start, const char *end,
                         struct indent indent) {
    for (const char *at = start; at < end; at++) {
        if (*at != '\r') add_bytes(text, at, 1);
        if (*at == '\n' && strncmp(at + 1, indent.text, indent.size) == 0) at += indent.size;
    }
}

static void add_dedented_span(struct text *text, const struct proposer *proposer,
                              struct span span) {
    if (span.first >= span.end) return;
    const char *code = proposer->solution->code;
    add_dedented(text, code + start_byte(span), code + end_byte(span),
                 indent_of(proposer, span.first));
}

void replace_lines(const struct proposer *proposer, struct change *change, struct span old,
                   const char *code) {
    SCOPED struct text indented = {0};
    add_indented(&indented, code, indent_of(proposer, old.first));
    replace_span(change, old, "%s", string_of(&indented));
}

/* ---- Phrases ---- */

/* What a dollar and this letter stand for, or null. */
static const char *word_for(const struct phrasing *phrasing, char letter) {
    switch (letter) {
    case '&': return phrasing->both;
    case '|': return phrasing->either;
    case '!': return phrasing->negation;
    case 'T': return phrasing->truth;
    case 'F': return phrasing->falsehood;
    default: return NULL;
    }
}

struct text phrase_of(const struct proposer *proposer, const char *phrase,
                      const struct span parts[]) {
    struct text text = {0};
    for (const char *at = phrase; *at; at++) {
        if (*at == '$' && isdigit((unsigned char)at[1])) {
            at++;
            add_dedented_span(&text, proposer, parts[*at - '0']);
        } else if (*at == '$' && word_for(proposer->phrasing, at[1])) {
            at++;
            add_text(&text, "%s", word_for(proposer->phrasing, *at));
        } else if (*at == '\t') {
            struct indent level = one_level(proposer);
            add_bytes(&text, level.text, level.size);
        } else if (*at == '~') {
            add_text(&text, "%s", proposer->gap);
        } else {
            add_bytes(&text, at, 1);
        }
    }
    return text;
}

/* ---- How a statement sits on its lines ---- */

static bool has_own_lines(const struct statement *statement) {
    const struct token *first = statement->whole.first;
    const struct token *next = statement->whole.end;
    bool starts_line = first[-1].line < first->line;
    bool ends_line = next->kind == NO_TOKEN || is_implied(next) || next->line > next[-1].line;
    return starts_line && ends_line;
}

/* As the "b();" of "if (a) b();" is. A second statement there needs braces. */
static bool is_bare_body(const struct proposer *proposer, const struct statement *statement) {
    return !proposer->traits->is_indented && statement->parent &&
           statement->parent->body == statement->whole.first;
}

/* Whether a new statement beside it goes on the same line. */
static bool shares_line(const struct proposer *proposer, const struct statement *statement) {
    return is_bare_body(proposer, statement) || !has_own_lines(statement);
}

static bool has_written_ending(const struct statement *statement) {
    const struct token *last = last_of(statement->whole);
    return is(last, "; }") && !is_implied(last);
}

/* The byte past any comment on its last line, but before that line's ending. */
static int end_of_line(const struct proposer *proposer, const struct statement *statement) {
    int end = end_byte(statement->whole);
    return end + (int)strcspn(proposer->solution->code + end, "\r\n");
}

/* ---- Inserting ---- */

/* Where the language leaves the choice, a new statement does as its neighbour does. */
static bool needs_semicolon(const struct proposer *proposer, enum side side,
                            const struct statement *beside) {
    if (side == ABOVE && shares_line(proposer, beside)) return true;
    if (proposer->traits->is_indented) return false;
    return !proposer->traits->may_omit_semicolons || is(last_of(beside->whole), ";");
}

static void insert_on_same_line(const struct proposer *proposer, struct change *change,
                                enum side side, const struct statement *beside, const char *code) {
    bool needs_braces = is_bare_body(proposer, beside);
    if (needs_braces) insert_before(change, beside->whole, "{ ");
    if (side == ABOVE)
        insert_before(change, beside->whole, "%s ", code);
    else
        insert_after(change, beside->whole, "%s %s", has_written_ending(beside) ? "" : ";", code);
    if (needs_braces) insert_after(change, beside->whole, " }");
}

static void insert_on_new_line(const struct proposer *proposer, struct change *change,
                               enum side side, const struct statement *beside, const char *code) {
    struct indent indent = indent_of(proposer, beside->whole.first);
    if (side == ABOVE) {
        insert_before(change, beside->whole, "%s\n%.*s", code, (int)indent.size, indent.text);
    } else {
        int end = end_of_line(proposer, beside);
        add_piece(change, beside->whole, end, end, "\n%.*s%s", (int)indent.size, indent.text, code);
    }
    last_piece(change)->is_new_statement = true;
}

/* `is_ended` is whether the code is complete with no further semicolon. */
static void insert(const struct proposer *proposer, struct change *change, enum side side,
                   const struct statement *beside, const char *code, bool is_ended) {
    SCOPED struct text indented = {0};
    add_indented(&indented, code, indent_of(proposer, beside->whole.first));
    if (!is_ended && needs_semicolon(proposer, side, beside)) add_text(&indented, ";");
    if (shares_line(proposer, beside))
        insert_on_same_line(proposer, change, side, beside, string_of(&indented));
    else
        insert_on_new_line(proposer, change, side, beside, string_of(&indented));
}

void insert_statement(const struct proposer *proposer, struct change *change, enum side side,
                      const struct statement *beside, const char *code) {
    const char *last = code + strlen(code) - 1;
    bool ends_with_block = *last == '}' && last[-1] == '\n';
    insert(proposer, change, side, beside, code, *last == ';' || ends_with_block);
}

/* ---- Removing and moving ---- */

/* Removes whole lines from `first_line` on, if the statement has its own; or else its tokens. */
static void remove_from(const struct proposer *proposer, struct change *change,
                        const struct statement *statement, const char *first_line) {
    struct span place = statement->whole;
    int start = (int)(first_line - proposer->solution->code);
    if (start == 0 || !has_own_lines(statement)) {
        remove_bytes(change, place, place.first[-1].end, end_byte(place));
        return;
    }
    /* The ending of the line above goes, and that of the last line stays. */
    bool has_crlf = start > 1 && first_line[-2] == '\r';
    remove_bytes(change, place, has_crlf ? start - 2 : start - 1, end_of_line(proposer, statement));
}

void remove_statement(const struct proposer *proposer, struct change *change,
                      const struct statement *statement) {
    remove_from(proposer, change, statement,
                line_holding(proposer->solution->code, statement->whole.first));
}

static bool is_comment_line(const struct proposer *proposer, const char *line) {
    return begins(line + strspn(line, BLANKS), proposer->traits->is_indented ? "#" : "//");
}

/* The first of the lines of comment just above a token's line, or else that line. */
static const char *start_of_comments(const struct proposer *proposer, const struct token *token) {
    const char *line = line_holding(proposer->solution->code, token);
    const char *end_of_earlier_code = proposer->solution->code + token[-1].end;
    for (const char *above = line - 1; above > end_of_earlier_code; above--) {
        if (above[-1] != '\n') continue;
        if (!is_comment_line(proposer, above)) break;
        line = above;
    }
    return line;
}

void move_statement(const struct proposer *proposer, struct change *change,
                    const struct statement *moved, enum side side, const struct statement *beside) {
    SCOPED struct text code = {0};
    bool keeps_comments = has_own_lines(moved) && !shares_line(proposer, beside);
    if (keeps_comments) {
        const char *first_line = start_of_comments(proposer, moved->whole.first);
        add_dedented(&code, first_line + strspn(first_line, BLANKS),
                     proposer->solution->code + end_of_line(proposer, moved),
                     indent_of(proposer, moved->whole.first));
        insert(proposer, change, side, beside, string_of(&code), true);
        remove_from(proposer, change, moved, first_line);
    } else {
        add_dedented_span(&code, proposer, moved->whole);
        insert(proposer, change, side, beside, string_of(&code), has_written_ending(moved));
        remove_statement(proposer, change, moved);
    }
}
