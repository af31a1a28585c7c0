#include "class/csv.h"
#include "report/wrap.h"

static bool starts_formula(const char *cell) {
    for (struct character next; *cell; cell += next.size) {
        next = first_character(cell);
        if (strchr("\t\r\n", *cell) || is_among(cell, next.size, "= + - @ ＝ ＋ － ＠"))
            return true;
        if (*cell != ' ' && !is_among(cell, next.size, "\" \u00A0 \u3000")) break;
    }
    return false;
}

/* Where a spreadsheet splits at semicolons or tabs, our quotes do not hold a field together, so a
 * cell may start after any of those. */
void print_field(const char *field) {
    struct text text = {0};
    add_text(&text, "\"");
    for (const char *at = field; *at; at++) {
        if ((at == field || strchr(";\t\r\n", at[-1])) && starts_formula(at)) add_text(&text, "'");
        add_text(&text, *at == '"' ? "%c\"" : "%c", *at);
    }
    add_text(&text, "\"");
    print_verbatim(&text);
}
