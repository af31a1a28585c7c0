#include "report/wrap.h"
#include "base/text.h"
#include "support/messages.h"
#include "support/width.h"

#include <string.h>

static bool is_wide(const char *character) {
    return display_width(character, 1) == 2;
}

/* The length of a word, with any space before it. A short bracket such as "(3, 4)" is one word. */
static size_t word_length(const char *text) {
    enum { LONGEST_BRACKET = 12 };
    bool in_bracket = false;
    size_t length = 0;
    for (; text[length] && text[length] != '\n'; length++) {
        const char *at = text + length;
        bool is_gap = *at == ' ' && !in_bracket;
        if (length > 0 && (is_gap || is_wide(at))) break;
        if (*at == '(') in_bracket = strcspn(at, ")") < LONGEST_BRACKET;
        if (*at == ')') in_bracket = false;
    }
    return length;
}

/* The length of what must stay on one line: a word or one Chinese character, and the punctuation
 * after it. The text begins with neither its end nor a line's. */
static size_t unbroken_length(const char *text) {
    static const char *const closing[] = {"，", "。", "：", "；", "、", "）"};
    size_t length = is_wide(text) ? first_character(text).size : word_length(text);
    for (size_t i = 0; i < COUNT_OF(closing); i++)
        if (begins(text + length, closing[i])) return length + strlen(closing[i]);
    return length;
}

/* Wraps the text up to its next line ending, and returns where that is. */
static const char *add_wrapped_line(struct text *lines, const char *text, const char *indent,
                                    int room) {
    const char *hanging = *text == '-' ? "  " : "";
    if (*text && *text != '\n') add_text(lines, "%s", indent);
    int column = 0;
    while (*text && *text != '\n') {
        size_t length = unbroken_length(text);
        if (column > 0 && column + display_width(text, length) > room) {
            add_text(lines, "\n%s%s", indent, hanging);
            column = (int)strlen(hanging);
            if (*text == ' ') {
                text++;
                length--;
            }
        }
        add_bytes(lines, text, length);
        column += display_width(text, length);
        text += length;
    }
    return text;
}

void print_wrapped(const char *text, const char *indent, const struct screen *screen) {
    int room = (int)reading_width(screen->width) - (int)strlen(indent);
    SCOPED struct text lines = {0};
    while (*text) {
        text = add_wrapped_line(&lines, text, indent, room);
        if (*text != '\n') break;
        add_text(&lines, "\n");
        text++;
    }
    write_printable(screen->out, string_of(&lines));
}
