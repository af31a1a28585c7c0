/* Code put in and taken out as its author would: on its own lines, and indented alike. */
#include "diagnose/repair/propose/proposer.h"

#include <ctype.h>

static const char BLANKS[] = {' ', '\t', DROPPED, '\0'};

/* The blanks that start a token's line. */
struct indent {
    const char *text;
    size_t size;
};

static struct indent indent_of(const struct proposer *p, const struct token *token) {
    const char *line = p->solution->code + token->start;
    while (line > p->solution->code && line[-1] != '\n') line--;
    return (struct indent){line, strspn(line, BLANKS)};
}

static struct indent one_level(const struct proposer *p) {
    const struct statement *inner = first_in(p->outline, p->entry);
    struct indent usual = {"    ", 4};
    if (!inner) return usual;
    struct indent outer = indent_of(p, p->entry->whole.first);
    struct indent both = indent_of(p, inner->whole.first);
    if (both.size <= outer.size) return usual;
    return (struct indent){both.text + outer.size, both.size - outer.size};
}

static void add_dedented(struct text *text, const char *at, const char *end, struct indent indent) {
    for (; at < end; at++) {
        if (*at != '\r') add_bytes(text, at, 1);
        if (*at == '\n' && strncmp(at + 1, indent.text, indent.size) == 0) at += indent.size;
    }
}

/* Its later lines are indented only as far as they are beyond its first. */
static void add_spelling(struct text *text, const struct proposer *p, struct span span) {
    const char *code = p->solution->code;
    if (span.first < span.end)
        add_dedented(text, code + span.first->start, code + span.end[-1].end,
                     indent_of(p, span.first));
}

struct text phrase_of(const struct proposer *p, const char *phrase, const struct span parts[]) {
    static const char letters[] = "&|!TF";
    const struct phrasing *own = p->phrasing;
    const char *const words[] = {own->both, own->either, own->negation, own->truth, own->falsehood};
    struct text text = {0};
    for (; *phrase; phrase++) {
        if (*phrase == '$' && phrase[1] && strchr(letters, phrase[1]))
            add_text(&text, "%s", words[strchr(letters, *++phrase) - letters]);
        else if (*phrase == '$' && isdigit((unsigned char)phrase[1]))
            add_spelling(&text, p, parts[*++phrase - '0']);
        else if (*phrase == '\t')
            add_bytes(&text, one_level(p).text, one_level(p).size);
        else
            add_text(&text, "%.1s", *phrase == '~' ? p->gap : phrase);
    }
    return text;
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

/* Whether it is the whole body of another, with no braces. */
static bool is_bare_body(const struct proposer *p, const struct statement *statement) {
    return statement->parent && statement->parent->body == statement->whole.first &&
           !p->solution->language->traits->is_indented;
}

static bool shares_line(const struct proposer *p, const struct statement *statement) {
    return is_bare_body(p, statement) || !has_own_lines(statement);
}

static void insert(const struct proposer *p, struct change *change, enum side side,
                   const struct statement *beside, const char *code, bool is_ended) {
    const struct language *language = p->solution->language;
    struct span place = beside->whole;
    struct indent indent = indent_of(p, place.first);
    bool needs_braces = is_bare_body(p, beside), is_inline = shares_line(p, beside);
    bool uses_semicolons = !language->traits->is_indented &&
                           (!language->traits->may_omit_semicolons || is(place.end - 1, ";"));
    struct text text = {0};
    add_indented(&text, code, indent);
    if (!is_ended && (uses_semicolons || (is_inline && side == ABOVE))) add_text(&text, ";");

    int end = end_of_line(p, beside);
    if (needs_braces) BEFORE(change, place, "{ ");
    if (side == ABOVE && is_inline)
        BEFORE(change, place, "%s ", text.data);
    else if (side == ABOVE)
        BEFORE(change, place, "%s\n%.*s", text.data, (int)indent.size, indent.text);
    else if (is_inline)
        AFTER(change, place, "%s %s", has_written_ending(beside) ? "" : ";", text.data);
    else
        add_piece(change, place, end, end, "\n%.*s%s", (int)indent.size, indent.text, text.data);
    if (needs_braces) AFTER(change, place, " }");
    change->pieces[change->piece_count - 1].is_new_statement = !is_inline;
    release_text(&text);
}

void insert_statement(const struct proposer *p, struct change *change, enum side side,
                      const struct statement *beside, const char *code) {
    const char *last = code + strlen(code) - 1;
    bool ends_block = *last == '}' && last[-1] == '\n';
    insert(p, change, side, beside, code, *last == ';' || ends_block);
}

void replace_lines(const struct proposer *p, struct change *change, struct span old,
                   const char *code) {
    struct text text = {0};
    add_indented(&text, code, indent_of(p, old.first));
    REPLACE(change, old, "%s", string_of(&text));
    release_text(&text);
}

/* From `first`, which starts a line at or above the statement, with the ending of the line before.
 */
static void remove_lines(const struct proposer *p, struct change *change,
                         const struct statement *statement, const char *first) {
    const char *code = p->solution->code;
    struct span place = statement->whole;
    int start = (int)(first - code);
    if (start == 0 || !has_own_lines(statement))
        add_piece(change, place, place.first[-1].end, place.end[-1].end, "%s", "");
    else
        add_piece(change, place, start - (start > 1 && first[-2] == '\r' ? 2 : 1),
                  end_of_line(p, statement), "%s", "");
}

void remove_statement(const struct proposer *p, struct change *change,
                      const struct statement *statement) {
    remove_lines(p, change, statement, indent_of(p, statement->whole.first).text);
}

/* The first of the lines of comment just above a token's line, or else that line. */
static const char *start_of_comments(const struct proposer *p, const struct token *token) {
    const char *line = indent_of(p, token).text, *limit = p->solution->code + token[-1].end;
    for (const char *above = line - 1; above > limit; above--) {
        if (above[-1] != '\n') continue;
        const char *text = above + strspn(above, BLANKS);
        if (!begins(text, p->solution->language->traits->is_indented ? "#" : "//")) break;
        line = above;
    }
    return line;
}

void move_statement(const struct proposer *p, struct change *change, const struct statement *moved,
                    enum side side, const struct statement *beside) {
    struct text code = {0};
    struct indent indent = indent_of(p, moved->whole.first);
    bool keeps_comments = has_own_lines(moved) && !shares_line(p, beside);
    const char *first = keeps_comments ? start_of_comments(p, moved->whole.first) : indent.text;
    if (keeps_comments)
        add_dedented(&code, first + strspn(first, BLANKS),
                     p->solution->code + end_of_line(p, moved), indent);
    else
        add_spelling(&code, p, moved->whole);
    insert(p, change, side, beside, string_of(&code), keeps_comments || has_written_ending(moved));
    remove_lines(p, change, moved, first);
    release_text(&code);
}
