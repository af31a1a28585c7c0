/* Remarks on how the code was taken, and on the tools that built it. */
#include "present/wording.h"

static void word_entry(struct text *text, const struct solution *solution) {
    if (solution->other_name[0])
        SAY(text, "The entry is named %s, and was judged all the same.",
            "入口函数名为 %s，已照常评测。", solution->other_name);
    else if (solution->owner.size > 0)
        SAY(text, "The entry is in %s, and was judged there.", "入口函数在 %s 中，已按此评测。",
            solution->owner.data);
    else
        say(text, "The entry is a free function, and was judged as one.",
            "入口是一个独立的函数，已按此评测。");
    SAY(text, " LeetCode needs: %s\n", "力扣要求的写法是：%s\n",
        solution->language->entry->site_declaration);
}

void word_choice_of_tools(struct text *text, const struct versions *versions,
                          const struct language *language) {
    if (versions->lacking[0])
        SAY(text, "%s asks for %s, which the judge could not use here, so it took the usual %s.\n",
            "%s 要求的版本是 %s，评测在本机无法使用它，因此用了默认的 %s。\n",
            language->tools->version_file, versions->lacking, language->tools->programs[0]);
    if (versions->compiler[0])
        SAY(text, "The PATH has %s but %s. They should be of one version.\n",
            "PATH 中的 %s 与 %s 版本不同，两者应当一致。\n", versions->compiler, versions->runtime);
}

static void word_input_format(struct text *text, const struct solution *solution) {
    if (solution->reads_contest_format)
        say(text,
            "It was fed each maze on standard input, as a line with n and then n rows such as "
            "0 0 1.\n",
            "每个迷宫都通过标准输入传给它：第一行是 n，之后是 n 行形如 0 0 1 的数字。\n");
    else
        say(text,
            "It was fed each maze on standard input, as a line of JSON such as [[0,0],[0,1]].\n",
            "每个迷宫都通过标准输入传给它，格式是一行 JSON，如 [[0,0],[0,1]]。\n");
}

void word_remarks(struct text *text, const struct judgement *judgement) {
    const struct solution *solution = judgement->solution;
    bool has_run = judgement->report->verdict != COMPILE_ERROR;
    bool was_fed = has_run && (solution->kind == PROGRAM || solution->kind == COMMAND);
    bool differs_from_site = !solution->is_in_site_form || solution->other_name[0];
    if (solution->is_trimmed) word_trimming(text, judgement->trimming);
    if (has_run && solution->kind == FUNCTION && differs_from_site) word_entry(text, solution);
    if (solution->odd_space_line)
        SAY(text,
            "Line %d has a no-break or wide space, as code from a web page often does. Such spaces "
            "were judged as plain ones. Replace them before you submit.\n",
            "第 %d 行含有不换行空格或全角空格，从网页复制的代码常会这样。"
            "评测时已把它们当作普通空格，提交前请替换掉。\n",
            solution->odd_space_line);
    if (solution->kind == PROGRAM)
        say(text, "It reads its own input, so it was judged as a contest program.\n",
            "它自己读取输入，因此按竞赛程序评测。\n");
    if (was_fed) {
        word_input_format(text, solution);
        word_streams(text, judgement);
    }
    word_choice_of_tools(text, &judgement->versions, solution->language);
    word_exposure(text, judgement->exposure);
}

void word_versions(struct text *text, const char *here, const struct language *language) {
    if (language->tools->site_version)
        SAY(text, "This machine has %s, and LeetCode has %s.", "本机是 %s，力扣是 %s。", here,
            language->tools->site_version);
    else
        SAY(text, "This machine has %s.", "本机是 %s。", here);
}

void word_compile_error(struct text *text, const struct judgement *judgement) {
    const struct solution *solution = judgement->solution;
    const struct outcome *outcome = &judgement->report->failure->outcome;
    bool is_silent = !outcome->output || !*outcome->output;
    if (judgement->compiler_gave_up)
        say(text, "The compiler used too much time, memory or disk.\n",
            "编译器占用的时间、内存或磁盘太多。\n");
    else if (is_silent)
        SAY(text, "There is no function %s that can be called.\n", "没有找到可以调用的函数 %s。\n",
            solution->kind == PROGRAM ? "main" : solution->language->entry->name);
    struct open_brace brace = find_open_brace(solution);
    if (brace.is_by_indentation)
        SAY(text, "A } is missing. By the indentation, it is the one for the { on line %d.\n",
            "少了一个 }。从缩进看，缺的是与第 %d 行的 { 配对的那个。\n", brace.line);
    else if (brace.line)
        SAY(text, "A } is missing: the code ends while the { on line %d is still open.\n",
            "少了一个 }：代码已经结束，第 %d 行的 { 却还没有闭合。\n", brace.line);
    else if (!outcome->line && solution->kind != PROGRAM)
        SAY(text, "LeetCode calls: %s\n", "力扣调用的是：%s\n",
            solution->language->entry->site_declaration);
}
