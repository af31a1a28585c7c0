/* A route alone, or in brackets within a sentence: "Output: 3. One way is [right, down, down]." */
#include "present/route_parser.h"

struct list {
    const char *open, *close; /* its brackets; both null if there is no list */
};

/* The next brackets that hold words, and not a maze or a position. */
static struct list find_list(const char *at) {
    static const struct {
        const char *open, *close;
    } brackets[] = {{"[", "]"}, {"【", "】"}, {"［", "］"}};
    for (; *at; at++) {
        for (size_t i = 0; i < COUNT_OF(brackets); i++) {
            if (!begins(at, brackets[i].open)) continue;
            const char *inside = at + strlen(brackets[i].open);
            bool holds_words = !strchr("[]0123456789", *past_space(inside));
            const char *close = holds_words ? strstr(inside, brackets[i].close) : NULL;
            if (close) return (struct list){.open = at, .close = close};
        }
    }
    return (struct list){0};
}

/* As in "Output: 11". */
static void take_labelled_answer(struct claim *claim, const char *at) {
    static const char *const labels[] = {"output", "answer is", "answer", "输出", "答案是", "答案"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (!begins_in_any_case(at, labels[i])) continue;
        const char *number = at + strlen(labels[i]);
        number += strspn(number, SPACE ":*=：\u00A0");
        take_whole_number(number, &claim->stated[STATED_MOVES]);
    }
}

/* The words around the list may state the answer, but must not add to the route. */
static bool take_sentence(struct route_parser *parser, const char *at, const char *end) {
    for (; at < end; at++) {
        bool is_within_word = at > parser->text && is_ascii_letter(at[-1]) && is_ascii_letter(*at);
        if (is_within_word) continue;
        take_labelled_answer(parser->claim, at);
        if (starts_with_move(at))
            return refuse_route(parser, at, "this move is outside the route's brackets");
    }
    return true;
}

bool take_prose_route(struct route_parser *parser, const char *prose) {
    const char *start = take_whole_number(prose, &parser->claim->stated[STATED_MOVES]);
    const char *end = start + strlen(start);
    const char *stray_word = take_moves(parser, start, end);
    if (!stray_word) return true;

    struct list list = find_list(start);
    if (list.open) stray_word = take_moves(parser, list.open, list.close);
    if (stray_word) return refuse_word(parser, stray_word);
    const char *second = find_list(list.close).open;
    if (second) return refuse_route(parser, second, "here is a second list; give just one route");
    return take_sentence(parser, start, list.open) && take_sentence(parser, list.close, end);
}
