/* Code put in and taken out as its author would: on its own lines, and indented alike. */
#include "diagnose/repair/propose/proposer.h"

/* The blanks that start a token's line. */
struct indent {
    const char *text;
    size_t size;
};

static struct indent indent_of(const struct proposer *p, const struct token *token) {
    const char *line = p->solution->code + token->start;
    while (line > p->solution->code && line[-1] != '\n') line--;
    return (struct indent){line, strspn(line, " \t\xFF")};
}

static struct indent one_level(const struct proposer *p) {
    const struct statement *inner = p->entry ? first_in(p->outline, p->entry) : NULL;
    struct indent usual = {"    ", 4};
    if (!inner) return usual;
    struct indent outer = indent_of(p, p->entry->whole.first);
    struct indent both = indent_of(p, inner->whole.first);
    if (both.size <= outer.size) return usual;
    return (struct indent){both.text + outer.size, both.size - outer.size};
}

void add_phrase(struct text *text, const struct proposer *p, const char *phrase,
                const char *const parts[]) {
    for (; *phrase; phrase++) {
        if (*phrase == '$')
            add_text(text, "%s", parts[*++phrase - '0']);
        else if (*phrase == '\t')
            add_bytes(text, one_level(p).text, one_level(p).size);
        else
            add_text(text, "%.1s", *phrase == '~' ? p->gap : phrase);
    }
}

void add_spelling(struct text *text, const struct proposer *p, struct span span) {
    if (span.first == span.end) return;
    struct indent indent = indent_of(p, span.first);
    const char *code = p->solution->code;
    for (const char *at = code + span.first->start; at < code + span.end[-1].end; at++) {
        if (*at != '\r') add_bytes(text, at, 1);
        if (*at == '\n' && strncmp(at + 1, indent.text, indent.size) == 0) at += indent.size;
    }
}

static void add_indented(struct text *text, const char *code, struct indent indent) {
    for (; *code; code++) {
        add_bytes(text, code, 1);
        if (*code == '\n') add_bytes(text, indent.text, indent.size);
    }
}

static bool has_own_lines(const struct statement *statement) {
    const struct token *first = statement->whole.first, *next = statement->whole.end;
    bool ends_line = !next->kind || next->start == next->end || next->line > next[-1].line;
    return first[-1].line < first->line && ends_line;
}

/* Past any comment, but before the line's ending. */
static int end_of_line(const struct proposer *p, const struct statement *statement) {
    int end = statement->whole.end[-1].end;
    return end + (int)strcspn(p->solution->code + end, "\r\n");
}

static bool has_written_ending(const struct statement *statement) {
    const struct token *last = statement->whole.end - 1;
    return is(last, "; }") && last->start < last->end;
}

void insert_statement(const struct proposer *p, struct change *change, enum side side,
                      const struct statement *beside, const char *code) {
    const struct language *language = p->solution->language;
    struct span place = beside->whole;
    struct indent indent = indent_of(p, place.first);
    bool needs_braces =
        beside->parent && beside->parent->body == place.first && !language->is_indented;
    bool shares_line = needs_braces || !has_own_lines(beside);
    bool uses_semicolons = !language->is_indented &&
                           (!language->may_omit_semicolons || is(place.end - 1, ";"));
    struct text text = {0};
    add_indented(&text, code, indent);
    bool is_ended = text.data[text.size - 1] == ';' || (text.data[text.size - 1] == '}' && !strstr(code, "{}"));
    if (!is_ended && (uses_semicolons || (shares_line && side == ABOVE))) add_text(&text, ";");

    int end = end_of_line(p, beside);
    if (needs_braces) BEFORE(change, place, "{ ");
    if (side == ABOVE && shares_line)
        BEFORE(change, place, "%s ", text.data);
    else if (side == ABOVE)
        BEFORE(change, place, "%s\n%.*s", text.data, (int)indent.size, indent.text);
    else if (shares_line)
        AFTER(change, place, "%s %s", has_written_ending(beside) ? "" : ";", text.data);
    else
        add_piece(change, place, end, end, "\n%.*s%s", (int)indent.size, indent.text, text.data);
    if (needs_braces) AFTER(change, place, " }");
    release_text(&text);
}

void replace_lines(const struct proposer *p, struct change *change, struct span old,
                   const char *code) {
    struct text text = {0};
    add_indented(&text, code, indent_of(p, old.first));
    REPLACE(change, old, "%s", string_of(&text));
    release_text(&text);
}

void remove_statement(const struct proposer *p, struct change *change,
                      const struct statement *statement) {
    struct span place = statement->whole;
    const char *code = p->solution->code;
    int start = (int)(indent_of(p, place.first).text - code);
    if (start == 0 || !has_own_lines(statement)) {
        add_piece(change, place, place.first[-1].end, place.end[-1].end, "%s", "");
        return;
    }
    /* With the ending of the line before. */
    start -= start > 1 && code[start - 2] == '\r' ? 2 : 1;
    add_piece(change, place, start, end_of_line(p, statement), "%s", "");
}

void unwrap(const struct proposer *p, struct change *change, const struct statement *statement) {
    struct text code = {0};
    const struct statement *first = first_in(p->outline, statement);
    if (!first) return;
    add_text(&code, "%s", has_own_lines(statement) || statement->kind != BRANCH ? "" : "\n");
    add_spelling(&code, p, (struct span){first->whole.first, last_in(p->outline, statement)->whole.end});
    replace_lines(p, change, statement->whole, code.data);
    release_text(&code);
}
