/* The words, letters and numbers in which people write a route. */
#include "present/route_parser.h"

#include <ctype.h>

/* The first match wins. Words with no move are ignored. */
static const struct word {
    const char *text;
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

bool begins_in_any_case(const char *text, const char *start) {
    for (; *start; text++, start++)
        if ((char)tolower((unsigned char)*text) != *start) return false;
    return true;
}

static const struct word *word_at(const char *text) {
    for (const struct word *word = WORDS; word < WORDS + COUNT_OF(WORDS); word++) {
        if (!begins_in_any_case(text, word->text)) continue;
        bool goes_on = is_ascii_letter(text[0]) && is_ascii_letter(text[strlen(word->text)]);
        if (!goes_on) return word;
    }
    return NULL;
}

bool starts_with_move(const char *text) {
    const struct word *word = word_at(text);
    return word && word->move;
}

static void add_to_route(struct route_parser *parser, char move) {
    parser->claim->route[parser->move_count++] = move;
}

/* Takes a mark, a word, or a run of letters such as "RRD". Returns its length, or 0 for none. */
static size_t take_word(struct route_parser *parser, const char *text) {
    if (strchr(SPACE ",;.[](){}\"'`_->", *text)) return 1;
    const struct word *word = word_at(text);
    if (word) {
        if (word->move) add_to_route(parser, word->move);
        return strlen(word->text);
    }
    size_t length = strspn(text, "RDCAULrdcaul");
    if (is_ascii_letter(text[length])) return 0;
    for (size_t i = 0; i < length; i++) add_to_route(parser, (char)toupper(text[i]));
    return length;
}

const char *take_moves(struct route_parser *parser, const char *at, const char *end) {
    parser->move_count = 0;
    while (at < end) {
        size_t length = take_word(parser, at);
        if (length == 0) return at;
        at += length;
    }
    return NULL;
}

const char *take_whole_number(const char *at, struct stated *number) {
    const char *digits = *at == '-' ? at + 1 : at;
    if (!isdigit((unsigned char)*digits)) return at;
    char *end = NULL;
    long long value = strtoll(at, &end, 10);
    bool has_fraction = *end == '.' && isdigit((unsigned char)end[1]);
    if (has_fraction) return at;
    *number = (struct stated){.is_given = true, .value = value};
    return end;
}
