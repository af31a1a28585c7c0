/* What was left out of a file, and why. */
#include "present/wording.h"

struct lines {
    int first, last;
};

/* The next run of lines that were left out, from `*token` on, which it moves past them. */
static struct lines next_left_out(const struct trimming *trimming, const struct token **token) {
    struct lines lines = {0};
    for (const struct token *at = *token; at->kind; *token = ++at) {
        if (at->start == at->end) continue; /* it only marks the end of a line or a block */
        if (!is_left_out(trimming, at) && lines.first) break;
        if (!is_left_out(trimming, at)) continue;
        if (!lines.first) lines.first = at->line;
        lines.last = at->line;
    }
    return lines;
}

/* Such as "lines 1-2, 42". */
static void add_left_out(struct text *text, const struct trimming *trimming) {
    struct text list = {0};
    const struct token *token = trimming->whole->tokens.first;
    for (struct lines lines; (lines = next_left_out(trimming, &token)).first;) {
        add_text(&list, "%s%d", list.size ? pick(text, ", ", "、") : "", lines.first);
        if (lines.last > lines.first) add_text(&list, "-%d", lines.last);
    }
    if (strpbrk(string_of(&list), ",-"))
        SAY(text, "lines %s", "第 %s 行", string_of(&list));
    else
        SAY(text, "line %s", "第 %s 行", string_of(&list));
    release_text(&list);
}

void word_trimming(struct text *text, const struct trimming *trimming) {
    const struct outcome *failure = &trimming->failure;
    int line = trimming->failing_line;
    say(text, "It was judged without ", "评测时略去了");
    add_left_out(text, trimming);
    say(text, ". ", "。");
    if (failure->ending == DID_NOT_COMPILE)
        SAY(text, "As it is, line %d does not compile", "原文件的第 %d 行无法通过编译", line);
    else if (failure->ending == OUT_OF_TIME)
        SAY(text, "As it is, line %d takes too long", "原文件的第 %d 行用时过长", line);
    else
        SAY(text, "As it is, line %d fails", "原文件的第 %d 行会出错", line);
    if (failure->text[0]) SAY(text, " (%s)", "（%s）", failure->text);
    if (trimming->may_be_machines_fault)
        say(text, " on this machine.\n", "，这可能与本机的环境有关。\n");
    else if (trimming->whole->kind == PROGRAM)
        say(text, ".\n", "。\n");
    else
        say(text, ", so expect LeetCode to refuse the file.\n", "，所以力扣很可能不会接受它。\n");
    if (trimming->has_left_out_outside)
        say(text, "With no sandbox, lines that may reach outside the process were left out too.\n",
            "由于没有沙箱，可能访问进程之外的代码也一并略去了。\n");
}
