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
static bool take_labelled_answer(struct route_parser *parser, const char *at) {
    static const char *const labels[] = {"output", "answer is", "answer", "输出", "答案是", "答案"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (!begins_in_any_case(at, labels[i])) continue;
        const char *place = at + strlen(labels[i]);
        place += strspn(place, SPACE ":*=：\u00A0");
        struct stated answer = {0};
        take_whole_number(place, &answer);
        if (answer.is_given) return state_number(parser, place, STATED_MOVES, answer.value);
    }
    return true;
}

/* ---- The sentence around the list ---- */

enum { HAN_SIZE = 3 }; /* the bytes of a Chinese character */

static bool is_han(const char *at) {
    unsigned code = first_character(at).code;
    return code >= 0x4E00 && code <= 0x9FFF;
}

static bool is_han_among(const char *at, const char *characters) {
    return is_han(at) && is_among(at, HAN_SIZE, characters);
}

static const char *past_directions(const char *at) {
    while (is_han_among(at, "上 下 左 右")) at += HAN_SIZE;
    return at;
}

/* Chinese has no spaces, and its directions are also parts of plain words: 如下 is "as follows",
 * and 右下角 a corner. They are moves where they stand alone, or as in 向下 and 下移. */
static bool are_directions_moves(const struct route_parser *parser, const char *first,
                                 const char *end) {
    bool follows_han = first - parser->text >= HAN_SIZE && is_han(first - HAN_SIZE);
    if (follows_han) return is_han_among(first - HAN_SIZE, "向 往 朝 先 再 后 後");
    return !is_han(end) || is_han_among(end, "移 走 平 滑");
}

/* The end of what only looks like a move at `at`, as in "bright" or 如下; or else `at` itself. */
static const char *past_lookalike(const struct route_parser *parser, const char *at) {
    bool is_within_word = at > parser->text && is_ascii_letter(at[-1]) && is_ascii_letter(*at);
    if (is_within_word) return at + 1;
    const char *end = past_directions(at);
    return end > at && !are_directions_moves(parser, at, end) ? end : at;
}

/* The words around the list may state the answer, but must not add to the route. */
static bool take_sentence(struct route_parser *parser, const char *at, const char *end) {
    while (at < end) {
        const char *next = past_lookalike(parser, at);
        if (next > at) {
            at = next;
            continue;
        }
        if (!take_labelled_answer(parser, at)) return false;
        if (starts_with_move(at))
            return refuse_route(parser, at, "this move is outside the route's brackets");
        at++;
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
