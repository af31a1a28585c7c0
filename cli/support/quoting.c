#include "support/quoting.h"
#include "support/unicode.h"

#include <string.h>

void write_json_string(FILE *out, const char *text) {
    fputc('"', out);
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        if (*text == '"' || *text == '\\') fputc('\\', out);
        if (next.is_printable || next.code > 0xFFFF)
            fwrite(text, 1, next.size, out);
        else if (*text == '\n')
            fputs("\\n", out);
        else
            fprintf(out, "\\u%04x", next.code);
    }
    fputc('"', out);
}

void add_shell_word(struct text *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+-";
    bool needs_quotes = !*word || word[strspn(word, plain)];
    if (needs_quotes) add_text(text, "'");
    for (; *word; word++) add_text(text, *word == '\'' ? "%c\\''" : "%c", *word);
    if (needs_quotes) add_text(text, "'");
}
