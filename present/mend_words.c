/* A repair, which has been proved by a new trial. */
#include "present/wording.h"

static void add_lines(struct text *text, const struct mend *mend) {
    int first = mend->changes[0].line, last = mend->changes[mend->change_count - 1].line;
    if (first == last)
        SAY(text, "Line %d: ", "第 %d 行：", first);
    else
        SAY(text, "Lines %d and %d: ", "第 %d 行和第 %d 行：", first, last);
}

void word_mend(struct text *text, const struct mend *mend, bool shows_change) {
    bool is_one = mend->change_count == 1;
    if (mend->change_count == 0) {
        if (mend->was_cut_short)
            say(text, "In the time allowed, no", "在限定的时间内，");
        else
            say(text, "No", "");
        say(text, " small change was found that makes it right.\n",
            "没有找到能让它通过的小改动。\n");
        return;
    }
    add_lines(text, mend);
    if (shows_change)
        say(text, is_one ? "with this change" : "with these two changes",
            is_one ? "这样修改之后，" : "改这两处之后，");
    else
        say(text, is_one ? "with one small change there" : "with two small changes there",
            is_one ? "只需在这里做一处小改动，" : "只需在这里做两处小改动，");
    say(text, " it is right on every maze that was tried.\n", "试过的所有迷宫它都能答对。\n");
}

void word_slips(struct text *text, const struct mend *mend) {
#define SLIP_WORDS(name, english, chinese) {english, chinese},
    static const char *const words[][2] = {FOR_EACH_SLIP(SLIP_WORDS)};
    for (size_t i = 0; i < mend->change_count; i++) {
        enum slip slip = mend->changes[i].slip;
        if (i > 0 && slip == mend->changes[0].slip) continue;
        if (i > 0) say(text, " ", "");
        say(text, words[slip][0], words[slip][1]);
    }
    add_text(text, "\n");
}
