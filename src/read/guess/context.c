/* Whether there are words, and what they say of where the next maze would stand. */
#include "read/token.h"

bool smz_shows_words(struct stream *stream, const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    if (token->kind != TOKEN_WORD) return false;
    /* The statement's "Input: grid =" is only a title. */
    if (smz_word_is(stream, token, "grid") || smz_word_is(stream, token, "input"))
        return stream_peek(stream) == '[';
    return token->has_letters || stream_byte(stream, stream_peek(stream) == ' ') == '=' ||
           smz_stream_starts_with(stream, "\":");
}

static void follow_word(struct context *context, struct stream *stream,
                        const struct scanner *scanner) {
    static const char *const names[] = {"grid",   "maze", "matrix", "board", "minimum", "example",
                                        "sample", "test", "case",   "示例",  "用例",    "样例"};
    const struct token *word = &scanner->token;
    context->says_input = smz_word_has(stream, word, "input") || smz_word_has(stream, word, "输入");
    bool is_name = context->says_input;
    for (size_t i = 0; !is_name && i < sizeof names / sizeof *names; i++)
        is_name |= smz_word_has(stream, word, names[i]);
    /* A name reaches past code, as in "grid: list[int] = np.array(", but not past a phrase. */
    enum token_kind before = scanner->before.kind;
    bool is_code = before == TOKEN_KEY || before == TOKEN_OPEN || before == TOKEN_CLOSE ||
                   before == TOKEN_SYMBOL || closer_of(stream_peek(stream));
    if (is_name || !is_code || context->place != PLACE_NAMED)
        context->place = is_name ? PLACE_NAMED : PLACE_IN_TEXT;
}

void smz_follow_context(struct context *context, struct stream *stream,
                        const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    bool is_fence = token->kind == TOKEN_WORD && scanner->before.c == '`' &&
                    stream_peek(stream) == '\n'; /* as the json of ```json */
    if (token->kind == TOKEN_NEWLINE) {
        if (context->goes_on) return;
        context->place = PLACE_ALONE;
        context->is_labelled = false;
    } else if (token->kind != TOKEN_END && token->kind != TOKEN_QUOTE && !is_fence) {
        bool is_named = token->kind == TOKEN_KEY && context->place == PLACE_NAMED;
        context->is_labelled |= token->c == ':' && context->says_input;
        context->awaits_maze =
            is_named && (token->c == '=' || context->says_input || is_quote(scanner->before.c));
        context->goes_on =
            is_named || token->c == '=' || (token->c == ']' && scanner->before.c == '[') ||
            (context->goes_on && (token->kind == TOKEN_SYMBOL || token->kind == TOKEN_COMMENT));
        if (token->kind == TOKEN_WORD) follow_word(context, stream, scanner);
        if (token->c == ')' || token->c == '}') context->place = PLACE_IN_TEXT;
    }
}
