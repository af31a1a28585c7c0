#include "present/wording.h"

void word_remarks(struct text *text, const struct remarks *remarks) {
    if (remarks->site_form) {
        if (remarks->owner[0])
            SAY(text, "The entry is in %s, and was judged there.", "入口函数在 %s 中，已按此评测。",
                remarks->owner);
        else
            say(text, "The entry is a free function, and was judged as one.",
                "入口是一个独立的函数，已按此评测。");
        SAY(text, " LeetCode needs: %s\n", "力扣要求的写法是：%s\n", remarks->site_form);
    }
    if (remarks->is_program)
        say(text, "It reads its own input, so it was judged as a contest program.\n",
            "它自己读取输入，因此按竞赛程序评测。\n");
    if (remarks->fed)
        SAY(text, "It was fed each maze on standard input, in this form: %s\n",
            "每个迷宫都通过标准输入传给它，格式如：%s\n", remarks->fed);
    if (remarks->load_error)
        SAY(text, "While loading, line %d failed, and the rest of the file did not run: %s\n",
            "加载时第 %d 行出错，文件的其余部分没有执行：%s\n", remarks->load_error_line,
            remarks->load_error);
}
