#include "read/markup.h"

static const struct comment_style COMMENT_STYLES[] = {
    {"//", NULL}, {"#", NULL}, {"--", NULL}, {"%", NULL}, {"/*", "*/"}, {"<!--", "-->"},
};

bool smz_skip_exactly(struct text *text, const char *ascii) {
    if (!smz_text_starts_with(text, ascii)) return false;
    text->at += strlen(ascii);
    return true;
}

/* Steps over a tag or an entity: a name, then up to `last` with none of `never`. */
static bool skip_through(struct text *text, int last, const char *never) {
    enum { LONGEST = 256 };
    struct spot start = text_spot(text);
    int c = text_step(text, text_peek(text));
    if (is_letter(c) || c == (last == '>' ? '/' : '#')) {
        for (; c > 0 && c != '\n' && !strchr(never, c); c = text_step(text, c)) {
            if (text_offset(text) - start.offset > LONGEST) break;
            if (c != last) continue;
            text_step(text, c);
            return true;
        }
    }
    text_rewind(text, start);
    text_peek(text);
    return false;
}

bool smz_skip_markup(struct text *text, int c) {
    if (c == '<') return skip_through(text, '>', "<[]{}");
    if (c == '&') return skip_through(text, ';', "&[]{}(), ");
    if (c != '\\' && !is_blank(c) && !is_quote(c)) return false;
    int next = text_step(text, c);
    if (c == '\\' && (next == 'n' || next == 'r' || next == 't')) text_step(text, next);
    return true;
}

void smz_skip_margin(struct text *text, bool has_prompts) {
    if (has_prompts) smz_skip_exactly(text, "... ");
    if (text_skip_blanks(text) == '.') smz_skip_exactly(text, "...: "); /* IPython's */
    int c = text_peek(text);
    while (is_blank(c) || c == '>' || (c == '*' && text_byte(text, 1) != '/'))
        c = text_step(text, c);
}

const struct comment_style *smz_open_comment(struct text *text, int c) {
    /* As in http://, "#tag" and C#. */
    int before = text->at > 0 ? text->buffer[text->at - 1] : ' ';
    if (before == ':' || is_quote(before) || (before <= '~' && is_letter(before))) return NULL;
    for (size_t i = 0; i < sizeof COMMENT_STYLES / sizeof *COMMENT_STYLES; i++)
        if (c == COMMENT_STYLES[i].open[0] && smz_skip_exactly(text, COMMENT_STYLES[i].open))
            return &COMMENT_STYLES[i];
    return NULL;
}

void smz_skip_comment(struct text *text, const struct comment_style *style) {
    for (int c = text_peek(text); c != CHAR_END; c = text_peek(text)) {
        if (style->close ? smz_skip_exactly(text, style->close) : c == '\n') return;
        text_step(text, c);
    }
}
