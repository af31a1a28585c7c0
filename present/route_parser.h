/* What the files behind route_text.h share. route_words.c reads single words and numbers, and
 * route_json.c and route_prose.c each read one form of the whole text. */
#ifndef PRESENT_ROUTE_PARSER_H
#define PRESENT_ROUTE_PARSER_H

#include "base/text.h"
#include "present/route_text.h"

#define SPACE " \t\r\n"

struct route_parser {
    const char *text; /* all of it, from which an error's place is counted */
    struct claim *claim;
    size_t move_count;     /* in the claim's route */
    bool has_route_member; /* JSON may give it only once */
};

/* Each returns false once it has put an error in the claim. */
bool take_json_route(struct route_parser *parser, const char *json);
bool take_prose_route(struct route_parser *parser, const char *prose);

/* Puts in the claim the number at `place`, as STATED_MOVES or the like. Refuses it if another was
 * stated for the same thing. */
bool state_number(struct route_parser *parser, const char *place, size_t which, long long value);

/* These set the claim's error, and return false. */
bool refuse_route(const struct route_parser *parser, const char *place, const char *cause);
bool refuse_word(const struct route_parser *parser, const char *word);

/* Makes the route from the words between `at` and `end`. Returns the first that is no move, or null
 * if all are. */
const char *take_moves(struct route_parser *parser, const char *at, const char *end);

/* Takes the whole number at `at`, and returns its end. That is `at` itself if there is none. */
const char *take_whole_number(const char *at, struct stated *number);

/* Whether it starts with a word for a move, such as "down". A letter such as "D" is not one. */
bool starts_with_move(const char *text);

/* `start` is in lower case, and `text` in any. */
bool begins_in_any_case(const char *text, const char *start);

static inline bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline const char *past_space(const char *text) {
    return text + strspn(text, SPACE);
}

#endif
