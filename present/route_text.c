#include "present/route_text.h"
#include "present/clipping.h"
#include "present/route_parser.h"

#include <stdio.h>

#define BYTE_ORDER_MARK "\uFEFF"

bool refuse_route(const struct route_parser *parser, const char *place, const char *cause) {
    struct claim *claim = parser->claim;
    snprintf(claim->cause, sizeof claim->cause, "%s", cause);
    claim->error = (snakemaze_error){.cause = claim->cause, .line = 1, .column = 1, .excerpt = ""};
    for (const char *at = parser->text; at < place; at++) {
        if (*at == '\n') {
            claim->error.line++;
            claim->error.column = 1;
        } else if (!is_within_character(*at)) {
            claim->error.column++;
        }
    }
    return false;
}

bool refuse_word(const struct route_parser *parser, const char *word) {
    enum { LONGEST_SHOWN = 30 };
    size_t length = strcspn(word, SPACE ",;]\"");
    SCOPED struct text cause =
        text_of("'%.*s' is not a move: use right, down, clockwise, counterclockwise, or R, D, C, A",
                whole_characters(word, length, LONGEST_SHOWN), word);
    return refuse_route(parser, word, cause.data);
}

bool state_number(struct route_parser *parser, const char *place, size_t which, long long value) {
    struct stated *stated = &parser->claim->stated[which];
    if (stated->is_given && stated->value != value) {
        SCOPED struct text cause =
            text_of("%lld differs from the %lld before it; give just one", value, stated->value);
        return refuse_route(parser, place, cause.data);
    }
    *stated = (struct stated){.is_given = true, .value = value};
    return true;
}

bool parse_claim(const char *text, struct claim *claim) {
    struct route_parser parser = {.text = text, .claim = claim};
    const char *start = begins(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
    start = past_space(start);
    bool is_json = *start == '{' && strchr(start, ':');
    bool is_read = is_json ? take_json_route(&parser, start) : take_prose_route(&parser, start);
    if (!is_read) return false;
    claim->route[parser.move_count] = '\0';
    const struct stated *answer = &claim->stated[STATED_MOVES];
    if (answer->is_given && answer->value == -1 && parser.move_count == 0)
        claim->denies_route = true;
    return true;
}
