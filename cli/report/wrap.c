#include "report/wrap.h"
#include "base/memory.h"
#include "draw/screen.h"
#include "support/messages.h"
#include "support/width.h"

#include <string.h>

static bool is_wide(const char *character) {
    return display_width(character, 1) == 2;
}

/* The length of what must stay on one line: a word, a bracket, or one Chinese character, and the
 * punctuation after it. */
static size_t unbroken_length(const char *text) {
    static const char *const closing[] = {"，", "。", "：", "；", "、", "）"};
    size_t length = is_wide(text) ? first_character(text).size : 0;
    for (bool in_bracket = false; !is_wide(text) && text[length] && text[length] != '\n';
         length++) {
        if (length > 0 && (is_wide(text + length) || (text[length] == ' ' && !in_bracket))) break;
        in_bracket = text[length] == '(' ? strcspn(text + length, ")") < 12
                                         : in_bracket && text[length] != ')';
    }
    for (size_t i = 0; i < COUNT_OF(closing); i++)
        if (strncmp(text + length, closing[i], strlen(closing[i])) == 0)
            return length + strlen(closing[i]);
    return length ? length : 1;
}

void print_verbatim(struct text *text) {
    write_printable(stdout, string_of(text));
    release_text(text);
}

void print_cell(struct text *text, int width) {
    for (size_t i = 0; i < text->size; i++)
        if (text->data[i] == '\n' || text->data[i] == '\t') text->data[i] = '?';
    int padding = width - display_width(string_of(text), text->size);
    add_text(text, "%*s", padding > 0 ? padding : 0, "");
    print_verbatim(text);
}

static void add_wrapped(struct text *lines, struct text *text, const char *indent, size_t width) {
    int room = (int)width - (int)strlen(indent), column = 0;
    const char *hanging = "";
    for (const char *at = string_of(text); *at;) {
        size_t length = *at == '\n' ? 1 : unbroken_length(at);
        if (column == 0 && *at != '\n') {
            add_text(lines, "%s", indent);
            hanging = *at == '-' ? "  " : "";
        } else if (*at != '\n' && column + display_width(at, length) > room) {
            add_text(lines, "\n%s%s", indent, hanging);
            column = (int)strlen(hanging);
            length -= *at == ' ';
            at += *at == ' ';
        }
        add_bytes(lines, at, length);
        column = *at == '\n' ? 0 : column + display_width(at, length);
        at += length;
    }
    release_text(text);
}

void print_wrapped(struct text *text, const char *indent) {
    enum { WIDEST = 80 };
    size_t width = inspect_screen().width;
    struct text lines = {0};
    add_wrapped(&lines, text, indent, width < WIDEST ? width : WIDEST);
    print_verbatim(&lines);
}
