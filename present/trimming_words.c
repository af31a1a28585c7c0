/* What was left out of a file, and why. */
#include "present/phrases.h"
#include "present/wording.h"

struct lines {
    int first, last;
};

/* The next run of lines that were left out, from `*token` on, which it moves past them. */
static struct lines next_left_out(const struct trimming *trimming, const struct token **token) {
    struct lines lines = {0};
    for (; (*token)->kind; (*token)++) {
        const struct token *at = *token;
        if (at->start == at->end) continue; /* it only marks the end of a line or a block */
        if (is_left_out(trimming, at)) {
            if (!lines.first) lines.first = at->line;
            lines.last = at->line;
        } else if (lines.first) {
            break;
        }
    }
    return lines;
}

/* Such as "lines 1-2, 42". */
static struct text left_out_phrase(const struct text *text, const struct trimming *trimming) {
    SCOPED struct text list = {0};
    const struct token *token = trimming->whole->tokens.first;
    struct lines lines = next_left_out(trimming, &token);
    for (; lines.first; lines = next_left_out(trimming, &token)) {
        add_text(&list, "%s%d", list.size ? pick(text, ", ", "、") : "", lines.first);
        if (lines.last > lines.first) add_text(&list, "-%d", lines.last);
    }
    bool are_several = strpbrk(string_of(&list), ",-");
    return PHRASE(text, are_several ? "lines %s" : "line %s", "第 %s 行", string_of(&list));
}

/* Such as "line 3 fails (NameError)". */
static struct text failure_phrase(const struct text *text, const struct trimming *trimming) {
    const struct outcome *failure = &trimming->failure;
    int line = trimming->failing_line;
    struct text phrase = {.is_chinese = text->is_chinese};
    if (failure->ending == DID_NOT_COMPILE)
        SAY(&phrase, "line %d does not compile", "第 %d 行无法通过编译", line);
    else if (failure->ending == OUT_OF_TIME)
        SAY(&phrase, "line %d takes too long", "第 %d 行用时过长", line);
    else
        SAY(&phrase, "line %d fails", "第 %d 行会出错", line);
    if (failure->text[0]) SAY(&phrase, " (%s)", "（%s）", failure->text);
    return phrase;
}

void word_trimming(struct text *text, const struct trimming *trimming) {
    SCOPED struct text left_out = left_out_phrase(text, trimming);
    SCOPED struct text failure = failure_phrase(text, trimming);
    SAY(text, "It was judged without %s. ", "评测时略去了%s。", left_out.data);
    if (trimming->may_be_machines_fault)
        SAY(text, "As it is, %s on this machine.\n", "原文件的%s，这可能与本机的环境有关。\n",
            failure.data);
    else if (trimming->whole->kind == PROGRAM)
        SAY(text, "As it is, %s.\n", "原文件的%s。\n", failure.data);
    else
        SAY(text, "As it is, %s, so expect LeetCode to refuse the file.\n",
            "原文件的%s，所以力扣很可能不会接受它。\n", failure.data);
    if (trimming->has_left_out_outside)
        say(text, "With no sandbox, lines that may reach outside the process were left out too.\n",
            "由于没有沙箱，可能访问进程之外的代码也一并略去了。\n");
}
