/* Statements put in and taken out as their author would: on their own lines, and indented alike. */
#include "diagnose/repair/changes.h"

static const char BLANK[] = " \t\xFF";

static int start_of_line(const char *code, int place) {
    while (place > 0 && code[place - 1] != '\n') place--;
    return place;
}

struct indent indent_of(const struct proposer *p, const struct token *token) {
    const char *line = p->solution->code + start_of_line(p->solution->code, token->start);
    return (struct indent){(int)strspn(line, BLANK), line};
}

struct indent one_level(const struct proposer *p) {
    const struct statement *inner = p->entry ? first_in(p, p->entry) : NULL;
    if (!inner) return (struct indent){4, "    "};
    struct indent outer = indent_of(p, p->entry->whole.first),
                  indent = indent_of(p, inner->whole.first);
    return indent.size > outer.size
               ? (struct indent){indent.size - outer.size, indent.text + outer.size}
               : (struct indent){4, "    "};
}

static bool starts_line(const struct statement *statement) {
    return statement->whole.first[-1].line < statement->whole.first->line;
}

static bool ends_line(const struct statement *statement) {
    const struct token *next = statement->whole.end;
    return !next->kind || next->start == next->end || next->line > next[-1].line;
}

/* Past any comment, but before the line's ending. */
static int end_of_line(const struct proposer *p, const struct statement *statement) {
    int end = statement->whole.end[-1].end;
    return end + (int)strcspn(p->solution->code + end, "\r\n");
}

static void add_indented(struct text *text, const char *code, struct indent indent) {
    for (; *code; code++) {
        add_bytes(text, code, 1);
        if (*code == '\n') add_text(text, "%.*s", INDENT(indent));
    }
}

/* Whether a statement is the whole body of another, with no braces. */
static bool is_bare_body(const struct proposer *p, const struct statement *statement) {
    return statement->parent && statement->parent->body == statement->whole.first &&
           !p->solution->language->is_indented;
}

static void insert(const struct proposer *p, struct splices *splices,
                   const struct statement *beside, const char *code, bool goes_before) {
    const struct token *first = beside->whole.first, *last = beside->whole.end - 1;
    struct indent indent = indent_of(p, first);
    struct text text = {0};
    add_indented(&text, code, indent);
    bool needs_braces = is_bare_body(p, beside),
         has_line = starts_line(beside) && ends_line(beside) && !needs_braces;
    const char *ending = is(last, "; }") && last->start < last->end ? "" : ";";
    if (needs_braces) BEFORE(splices, first, "{ ");
    if (goes_before && has_line)
        BEFORE(splices, first, "%s\n%.*s", text.data, INDENT(indent));
    else if (goes_before)
        BEFORE(splices, first, "%s%s ", text.data,
               strchr(";}", text.data[text.size - 1]) ? "" : ";");
    else if (has_line)
        splice(splices, end_of_line(p, beside), end_of_line(p, beside), "\n%.*s%s", INDENT(indent),
               text.data);
    else
        AFTER(splices, last, "%s %s", ending, text.data);
    if (needs_braces) AFTER(splices, last, " }");
    release_text(&text);
}

void insert_before(const struct proposer *p, struct splices *splices, const struct statement *next,
                   const char *code) {
    insert(p, splices, next, code, true);
}

void insert_after(const struct proposer *p, struct splices *splices, const struct statement *last,
                  const char *code) {
    insert(p, splices, last, code, false);
}

void remove_statement(const struct proposer *p, struct splices *splices,
                      const struct statement *statement) {
    const char *code = p->solution->code;
    int start = start_of_line(code, statement->whole.first->start);
    if (!starts_line(statement) || !ends_line(statement) || start == 0) {
        splice(splices, statement->whole.first[-1].end, statement->whole.end[-1].end, "%s", "");
        return;
    }
    start -= 1 + (start > 1 && code[start - 2] == '\r'); /* with the ending of the line before */
    splice(splices, start, end_of_line(p, statement), "%s", "");
}

void add_statement(struct text *code, const struct proposer *p, const struct statement *statement) {
    struct indent indent = indent_of(p, statement->whole.first);
    const char *at = statement->whole.first->text,
               *end = p->solution->code + statement->whole.end[-1].end;
    for (; at < end; at++) {
        if (*at != '\r') add_bytes(code, at, 1);
        if (*at == '\n' && strncmp(at + 1, indent.text, (size_t)indent.size) == 0)
            at += indent.size;
    }
}

void add_conditional(struct text *code, const struct proposer *p, const char *condition,
                     const char *then) {
    const struct language *language = p->solution->language;
    if (language->is_indented)
        add_text(code, "if %s:\n%.*s%s", condition, INDENT(one_level(p)), then);
    else if (language->has_bare_conditions)
        add_text(code, "if %s {\n%.*s%s\n}", condition, INDENT(one_level(p)), then);
    else
        add_text(code, "if (%s) %s", condition, then);
}

static const struct statement *next_in(const struct proposer *p, const struct statement *parent,
                                       const struct statement *after) {
    for (const struct statement *each = after + 1; each < p->statements.at + p->statements.count;
         each++)
        if (each->parent == parent) return each->kind == BRANCH ? NULL : each;
    return NULL;
}

const struct statement *first_in(const struct proposer *p, const struct statement *parent) {
    return next_in(p, parent, parent);
}

const struct statement *next_beside(const struct proposer *p, const struct statement *statement) {
    return next_in(p, statement->parent, statement);
}

const struct statement *last_in(const struct proposer *p, const struct statement *parent) {
    const struct statement *last = first_in(p, parent);
    while (last && next_beside(p, last)) last = next_beside(p, last);
    return last;
}

const char *terminator(const struct proposer *p) {
    const struct statement *first = p->entry ? first_in(p, p->entry) : NULL;
    bool omits =
        p->solution->language->may_omit_semicolons && first && !is(first->whole.end - 1, ";");
    return omits || p->solution->language->is_indented ? "" : ";";
}

void replace_statement(const struct proposer *p, struct splices *splices,
                       const struct statement *statement, const char *code) {
    struct text text = {0};
    add_indented(&text, code, indent_of(p, statement->whole.first));
    REPLACE(splices, statement->whole, "%s", text.data);
    release_text(&text);
}
