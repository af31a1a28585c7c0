#include "present/wording.h"

void word_remarks(struct text *text, const struct remarks *remarks) {
    if (remarks->site_declaration) {
        if (remarks->other_name[0])
            SAY(text, "The entry is named %s, and was judged all the same.",
                "入口函数名为 %s，已照常评测。", remarks->other_name);
        else if (remarks->owner[0])
            SAY(text, "The entry is in %s, and was judged there.", "入口函数在 %s 中，已按此评测。",
                remarks->owner);
        else
            say(text, "The entry is a free function, and was judged as one.",
                "入口是一个独立的函数，已按此评测。");
        SAY(text, " LeetCode needs: %s\n", "力扣要求的写法是：%s\n", remarks->site_declaration);
    }
    if (remarks->is_program)
        say(text, "It reads its own input, so it was judged as a contest program.\n",
            "它自己读取输入，因此按竞赛程序评测。\n");
    if (remarks->fed == FED_JSON)
        say(text,
            "It was fed each maze on standard input, as a line of JSON such as [[0,0],[0,1]].\n",
            "每个迷宫都通过标准输入传给它，格式是一行 JSON，如 [[0,0],[0,1]]。\n");
    if (remarks->fed == FED_ROWS)
        say(text,
            "It was fed each maze on standard input, as a line with n and then n rows such as 0 0 "
            "1.\n",
            "每个迷宫都通过标准输入传给它：第一行是 n，之后是 n 行形如 0 0 1 的数字。\n");
    if (remarks->load_error)
        SAY(text,
            "Line %d, after the solution, failed as the file was loaded. The judge went on without "
            "the rest of the file. (%s)\n",
            "加载文件时，题解之后的第 %d 行出错了，评测跳过了文件的其余部分。（%s）\n",
            remarks->load_error_line, remarks->load_error);
}
