#include "route_text.h"
#include "command.h"
#include "moves.h"
#include "report.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A word that begins another comes after it. Words with no move are passed over. */
static const struct {
    const char *word;
    char move;
} WORDS[] = {
    {"right", 'R'},
    {"down", 'D'},
    {"clockwise", 'C'},
    {"cw", 'C'},
    {"ccw", 'A'},
    {"counterclockwise", 'A'},
    {"counter-clockwise", 'A'},
    {"counter clockwise", 'A'},
    {"counter_clockwise", 'A'},
    {"anticlockwise", 'A'},
    {"anti-clockwise", 'A'},
    {"anti clockwise", 'A'},
    {"up", 'U'},
    {"left", 'L'},
    {"rotate", 0},
    {"turn", 0},
    {"move", 0},
    {"slide", 0},
    {"then", 0},
    {"and", 0},
    {"右", 'R'},
    {"下", 'D'},
    {"顺时针", 'C'},
    {"逆时针", 'A'},
    {"順時針", 'C'},
    {"逆時針", 'A'},
    {"上", 'U'},
    {"左", 'L'},
    {"旋转", 0},
    {"旋轉", 0},
    {"移动", 0},
    {"向", 0},
    {"，", 0},
    {"、", 0},
    {"。", 0},
    {"；", 0},
    {"［", 0},
    {"］", 0},
    {"【", 0},
    {"】", 0},
    {"“", 0},
    {"”", 0},
    {"→", 0},
    {"\u3000", 0},
    {"\u00A0", 0},
    {"\uFEFF", 0},
};

static bool is_letter(char c) {
    return isalpha((unsigned char)c);
}

/* Adds the moves of the word or mark at `text` to *moves, and returns its length, or 0. */
static size_t take_word(const char *text, char **moves) {
    if (strchr(" \t\r\n,;.[](){}\"'`_->", *text)) return 1;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        size_t length = strlen(WORDS[i].word);
        if (strncasecmp(text, WORDS[i].word, length) != 0) continue;
        if (is_letter(text[0]) && is_letter(text[length])) continue;
        if (WORDS[i].move) *(*moves)++ = WORDS[i].move;
        return length;
    }
    size_t length = strspn(text, "RDCAULrdcaul");
    if (is_letter(text[length])) return 0;
    for (size_t i = 0; i < length; i++) *(*moves)++ = (char)toupper(text[i]);
    return length;
}

static void report_word(const char *name, const char *text, const char *word) {
    snakemaze_error error = {NULL, 1, 1, "", 0};
    for (; text < word; text++) {
        error.line += *text == '\n';
        error.column = *text == '\n' ? 1 : error.column + ((*text & 0xC0) != 0x80);
    }
    char cause[160];
    size_t length = strcspn(word, " \t\r\n,;]\"");
    snprintf(cause, sizeof cause,
             "'%.*s' is not a move: use right, down, clockwise, counterclockwise, or R, D, C, A",
             (int)(length < 30 ? length : 30), word);
    error.cause = cause;
    report_input_error(name, &error);
}

/* Steps over what `solve` prints before a route: the answer, or the other JSON fields. */
static const char *skip_answer(const char *text, bool *claims_none) {
    const char *field = strstr(text, "\"route\"");
    const char *start = field ? field + strlen("\"route\"") : text;
    start += strspn(start, field ? " \t\r\n:" : " \t\r\n");
    const char *none = field ? "null" : "-1";
    *claims_none = strncmp(start, none, strlen(none)) == 0;
    if (*claims_none) return start + strlen(none);
    size_t digits = strspn(start, "0123456789");
    return isspace((unsigned char)start[digits]) ? start + digits : start;
}

bool parse_route(const char *text, const char *name, char *moves, bool *claims_none) {
    char *end = moves;
    for (const char *at = skip_answer(text, claims_none); *at;) {
        size_t length = take_word(at, &end);
        if (length == 0) {
            report_word(name, text, at);
            return false;
        }
        at += length;
    }
    *end = '\0';
    *claims_none &= end == moves;
    return true;
}
