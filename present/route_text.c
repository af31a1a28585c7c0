#include "present/route_text.h"
#include "base/memory.h"
#include "present/moves.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static bool is_letter(char c) {
    return isalpha((unsigned char)c);
}

/* `start` is in lower case, and `text` in any. */
static bool starts_with(const char *text, const char *start) {
    while (*start && (char)tolower((unsigned char)*text++) == *start) start++;
    return !*start;
}

static const struct word *word_at(const char *text) {
    for (const struct word *word = WORDS; word < WORDS + COUNT_OF(WORDS); word++) {
        size_t length = strlen(word->text);
        if (!starts_with(text, word->text)) continue;
        if (!is_letter(text[0]) || !is_letter(text[length])) return word;
    }
    return NULL;
}

/* Adds the moves of the word or mark at `text` to *moves, and returns its length, or 0. */
static size_t take_word(const char *text, char **moves) {
    if (strchr(" \t\r\n,;.[](){}\"'`_->", *text)) return 1;
    const struct word *word = word_at(text);
    if (word && word->move) *(*moves)++ = word->move;
    if (word) return strlen(word->text);
    size_t length = strspn(text, "RDCAULrdcaul");
    if (is_letter(text[length])) return 0;
    for (size_t i = 0; i < length; i++) *(*moves)++ = (char)toupper(text[i]);
    return length;
}

#define SPACE " \t\r\n"

struct parser {
    const char *text;
    struct claim *claim;
    char *moves_end;
};

static bool refuse(const struct parser *parser, const char *place, const char *cause) {
    struct claim *claim = parser->claim;
    snprintf(claim->cause, sizeof claim->cause, "%s", cause);
    claim->error = (snakemaze_error){claim->cause, 1, 1, "", 0};
    for (const char *at = parser->text; at < place; at++) {
        claim->error.line += *at == '\n';
        claim->error.column = *at == '\n' ? 1 : claim->error.column + ((*at & 0xC0) != 0x80);
    }
    return false;
}

static bool refuse_word(const struct parser *parser, const char *word) {
    char cause[160];
    size_t length = strcspn(word, SPACE ",;]\"");
    snprintf(cause, sizeof cause,
             "'%.*s' is not a move: use right, down, clockwise, counterclockwise, or R, D, C, A",
             (int)(length < 30 ? length : 30), word);
    return refuse(parser, word, cause);
}

/* Takes the moves from `at` up to `end`, and returns the first word that is none, or null. */
static const char *take_moves(struct parser *parser, const char *at, const char *end) {
    parser->moves_end = parser->claim->route;
    for (size_t length = 0; at < end; at += length) {
        length = take_word(at, &parser->moves_end);
        if (length == 0) return at;
    }
    return NULL;
}

/* Takes a whole number at *at, if one is there. */
static bool take_number(const char **at, struct stated *number) {
    const char *digits = *at + (**at == '-');
    char *end = NULL;
    if (!isdigit((unsigned char)*digits)) return false;
    long long value = strtoll(*at, &end, 10);
    if (*end == '.' && isdigit((unsigned char)end[1])) return false;
    *number = (struct stated){true, value};
    *at = end;
    return true;
}

/* ---- The JSON of `solve` ---- */

/* The comma or bracket that follows the value or key at `at`. */
static const char *end_of_json_value(const char *at) {
    size_t depth = 0;
    for (bool quoted = false; *at && (quoted || depth > 0 || !strchr(",:]}", *at)); at++) {
        if (quoted && *at == '\\' && at[1])
            at++;
        else if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (size_t)((*at == '[' || *at == '{') - (*at == ']' || *at == '}'));
    }
    return at;
}

static bool take_json_field(struct parser *parser, const char *key, const char *value,
                            const char *end) {
    static const char *const keys[STATED_COUNT] = {[STATED_MOVES] = "\"moves\"",
                                                   [STATED_ROTATIONS] = "\"rotations\"",
                                                   [STATED_ROWS] = "\"rows\"",
                                                   [STATED_COLS] = "\"cols\""};
    if (starts_with(key, "\"route\"")) {
        parser->claim->denies_route = starts_with(value, "null");
        const char *word = parser->claim->denies_route ? NULL : take_moves(parser, value, end);
        return !word || refuse_word(parser, word);
    }
    for (size_t i = 0; i < STATED_COUNT; i++) {
        if (!starts_with(key, keys[i]) || starts_with(value, "null")) continue;
        const char *rest = value;
        if (!take_number(&rest, &parser->claim->stated[i]) || rest + strspn(rest, SPACE) != end)
            return refuse(parser, value, "this must be a whole number");
    }
    return true;
}

static bool take_json(struct parser *parser, const char *at) {
    do {
        const char *key = at + 1 + strspn(at + 1, SPACE), *colon = end_of_json_value(key);
        if (*colon != ':') return refuse(parser, colon, "a key and a colon should come here");
        at = end_of_json_value(colon + 1);
        if (!take_json_field(parser, key, colon + 1 + strspn(colon + 1, SPACE), at)) return false;
    } while (*at == ',');
    if (*at != '}') return refuse(parser, at, "the JSON object should close here");
    at += 1 + strspn(at + 1, SPACE);
    return !*at || refuse(parser, at, "more follows the JSON object; give just one route");
}

/* ---- A route in brackets, within a sentence ---- */

static const char *const BRACKETS[][2] = {{"[", "]"}, {"【", "】"}, {"［", "］"}};

/* The next brackets that hold words, and not a maze or a position. *end is their closing one. */
static const char *find_list(const char *at, const char **end) {
    for (; *at; at++) {
        for (size_t i = 0; i < COUNT_OF(BRACKETS); i++) {
            if (!starts_with(at, BRACKETS[i][0])) continue;
            const char *first = at + strlen(BRACKETS[i][0]);
            *end = strstr(first, BRACKETS[i][1]);
            if (*end && !strchr("[]0123456789", first[strspn(first, SPACE)])) return at;
        }
    }
    return NULL;
}

/* Passes over the sentence, taking an answer that it labels. It must not add to the route. */
static bool take_prose(struct parser *parser, const char *at, const char *end) {
    static const char *const labels[] = {"output", "answer is", "answer", "输出", "答案是", "答案"};
    for (; at < end; at++) {
        if (at > parser->text && is_letter(at[-1]) && is_letter(*at)) continue;
        for (size_t i = 0; i < COUNT_OF(labels); i++) {
            if (!starts_with(at, labels[i])) continue;
            const char *number = at + strlen(labels[i]);
            number += strspn(number, SPACE ":*=：\u00A0");
            take_number(&number, &parser->claim->stated[STATED_MOVES]);
        }
        const struct word *word = word_at(at);
        if (word && word->move)
            return refuse(parser, at, "this move is outside the route's brackets");
    }
    return true;
}

static bool take_text(struct parser *parser, const char *at) {
    take_number(&at, &parser->claim->stated[STATED_MOVES]);
    const char *end = at + strlen(at), *list_end = NULL, *other_end = NULL;
    const char *word = take_moves(parser, at, end);
    const char *list = word ? find_list(at, &list_end) : NULL;
    if (list) word = take_moves(parser, list, list_end);
    if (word) return refuse_word(parser, word);
    if (!list) return true;
    const char *other = find_list(list_end, &other_end);
    if (other) return refuse(parser, other, "here is a second list; give just one route");
    return take_prose(parser, at, list) && take_prose(parser, list_end, end);
}

bool parse_claim(const char *text, struct claim *claim) {
    struct parser parser = {text, claim, claim->route};
    const char *at = text + (starts_with(text, "\uFEFF") ? strlen("\uFEFF") : 0);
    at += strspn(at, SPACE);
    bool is_json = *at == '{' && strchr(at, ':');
    if (!(is_json ? take_json : take_text)(&parser, at)) return false;
    *parser.moves_end = '\0';
    const struct stated *moves = &claim->stated[STATED_MOVES];
    claim->denies_route |= moves->is_given && moves->value == -1 && !claim->route[0];
    return true;
}
