/* Where the next maze would stand, from the words before it. */
#include "read/token.h"

static void follow_word(struct context *context, struct text *text, const struct scanner *scanner) {
    static const char *const names[] = {"grid",    "maze", "matrix", "board",
                                        "example", "test", "case",   "minimum"};
    const struct token *word = &scanner->token;
    context->says_input =
        smz_word_has(text, word, "input", "") || smz_word_has(text, word, "", "输入");
    bool is_name = context->says_input || smz_word_has(text, word, "", "示例");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        is_name |= smz_word_has(text, word, names[i], "");
    /* A name reaches past np.array(, vec![ and new int[][], and any place past a fence's ```json.
     */
    bool builds =
        smz_word_has(text, word, "new", "") || closer_of(text_peek(text)) || text_peek(text) == '.';
    bool is_fence = scanner->before.c == '`' && text_peek(text) == '\n';
    if (is_name)
        context->place = PLACE_NAMED;
    else if (!is_fence && !(builds && context->place == PLACE_NAMED))
        context->place = PLACE_IN_TEXT;
}

void smz_follow_context(struct context *context, struct text *text, const struct scanner *scanner) {
    const struct token *token = &scanner->token;
    if (token->kind == TOKEN_NEWLINE) {
        if (context->place != PLACE_IN_TEXT || scanner->before.c == '=') return;
        context->place = PLACE_ALONE;
        context->is_labelled = false;
    } else if (token->kind != TOKEN_END && token->kind != TOKEN_QUOTE) {
        context->awaits_maze = token->kind == TOKEN_KEY && context->place == PLACE_NAMED;
        context->is_labelled |= token->c == ':' && context->says_input;
        if (token->kind == TOKEN_WORD) follow_word(context, text, scanner);
        if (token->c == ')' || token->c == '}') context->place = PLACE_IN_TEXT;
    }
}
