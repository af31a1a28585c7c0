/* The JSON that `solve` prints, such as {"moves": 3, "route": ["right", "down", "down"]}. */
#include "present/route_parser.h"
#include "solution/tokens.h"

struct json_parser {
    struct route_parser *route;
    const char *json; /* from which the tokens' places are counted */
};

/* The token past the last one has no text, but it has a place. */
static const char *place_of(const struct json_parser *parser, const struct token *token) {
    return parser->json + token->start;
}

static bool refuse_token(const struct json_parser *parser, const struct token *token,
                         const char *cause) {
    return refuse_route(parser->route, place_of(parser, token), cause);
}

/* A quote is a token by itself only where its string is never closed. */
static bool is_unclosed(const struct token *token) {
    return is(token, "\" [ {") && !token->partner;
}

/* The mark that follows a key or a value. One that is cut off runs to the end of the text. */
static const struct token *end_of_element(const struct token *token) {
    while (token->kind != NO_TOKEN && !is(token, ", : ] }") && !is_unclosed(token))
        token = is(token, "[ {") ? token->partner + 1 : token + 1;
    if (is_unclosed(token))
        while (token->kind != NO_TOKEN) token++;
    return token;
}

static bool take_route(struct route_parser *parser, const char *value, const char *end) {
    if (parser->has_route_member)
        return refuse_route(parser, value, "here is a second route; give just one");
    parser->has_route_member = true;
    parser->claim->denies_route = begins_in_any_case(value, "null");
    if (parser->claim->denies_route) return true;
    const char *stray_word = take_moves(parser, value, end);
    return stray_word ? refuse_word(parser, stray_word) : true;
}

static bool take_count(struct route_parser *parser, const char *value, const char *end,
                       size_t which) {
    if (begins_in_any_case(value, "null")) return true;
    struct stated count = {0};
    const char *rest = take_whole_number(value, &count);
    if (!count.is_given || past_space(rest) != end)
        return refuse_route(parser, value, "this must be a whole number");
    return state_number(parser, value, which, count.value);
}

/* A member that `solve` does not print is passed over. */
static bool take_member(struct route_parser *parser, const char *key, const char *value,
                        const char *end) {
    static const char *const keys[STATED_COUNT] = {[STATED_MOVES] = "\"moves\"",
                                                   [STATED_ROTATIONS] = "\"rotations\"",
                                                   [STATED_ROWS] = "\"rows\"",
                                                   [STATED_COLS] = "\"cols\""};
    if (begins_in_any_case(key, "\"route\"")) return take_route(parser, value, end);
    for (size_t i = 0; i < STATED_COUNT; i++)
        if (begins_in_any_case(key, keys[i])) return take_count(parser, value, end, i);
    return true;
}

/* `mark` starts at the opening brace, and moves on to each comma and then the closing one. */
static bool take_object(const struct json_parser *parser, const struct token *mark) {
    do {
        const struct token *key = mark + 1;
        const struct token *colon = end_of_element(key);
        if (!is(colon, ":"))
            return refuse_token(parser, colon, "a key and a colon should come here");
        mark = end_of_element(colon + 1);
        const char *value = place_of(parser, colon + 1);
        if (!take_member(parser->route, key->text, value, place_of(parser, mark))) return false;
    } while (is(mark, ","));
    if (!is(mark, "}")) return refuse_token(parser, mark, "the JSON object should close here");
    const char *rest = past_space(parser->json + mark->end);
    if (!*rest) return true;
    return refuse_route(parser->route, rest, "more follows the JSON object; give just one route");
}

bool take_json_route(struct route_parser *parser, const char *json) {
    /* A long route may have been wrapped within its quotes, which no string of code can be. */
    SCOPED struct text one_line = text_of("%s", json);
    for (size_t i = 0; i < one_line.size; i++)
        if (one_line.data[i] == '\n') one_line.data[i] = ' ';
    struct tokens tokens = read_tokens(one_line.data, &(struct traits){0});
    bool is_taken = take_object(&(struct json_parser){.route = parser, .json = json}, tokens.first);
    release_tokens(&tokens);
    return is_taken;
}
