/* The first lines of a report. */
#include "present/phrases.h"
#include "present/wording.h"

static const struct bilingual VERDICTS[] = {[ACCEPTED] = {"Accepted", "通过"},
                                            [WRONG_ANSWER] = {"Wrong answer", "解答错误"},
                                            [RUNTIME_ERROR] = {"Runtime error", "执行出错"},
                                            [TIME_LIMIT] = {"Time limit exceeded", "超出时间限制"},
                                            [COMPILE_ERROR] = {"Compile error", "编译出错"}};

void word_verdict_name(struct text *text, enum verdict verdict) {
    say_from(text, VERDICTS[verdict]);
}

static void word_abnormal_end(struct text *text, const struct outcome *outcome) {
    if (outcome->started_too_many)
        SAY(text, "started more than %d processes or %d threads",
            "启动了超过 %d 个进程或 %d 个线程", MOST_PROCESSES, MOST_THREADS);
    else if (outcome->wrote_too_much)
        SAY(text, "wrote more than %d MiB to files", "写入文件的数据超过了 %d MiB", DISK_LIMIT_MIB);
    else if (outcome->exit_status < 0)
        SAY(text, "crashed (%s)", "崩溃了（%s）", outcome->text);
    else
        SAY(text, "stopped with exit status %d", "退出了，状态码为 %d", outcome->exit_status);
}

void word_ending(struct text *text, const struct outcome *outcome, const struct report *report) {
    switch (outcome->ending) {
    case ANSWERED:
        if (outcome->is_picked_in_doubt)
            SAY(text, "printed %lld as its last number", "输出的最后一个数是 %lld",
                outcome->answer);
        else
            SAY(text, "gave %lld", "返回了 %lld", outcome->answer);
        break;
    case GAVE_NON_INTEGER:
        if (outcome->text[0])
            SAY(text, "gave %s, which is not an integer", "返回了 %s，这不是整数", outcome->text);
        else
            say(text, "gave no answer", "没有给出答案");
        break;
    case CRASHED: word_abnormal_end(text, outcome); break;
    case OUT_OF_MEMORY:
        if (outcome->filled_a_list)
            say(text, "put over a million items in one list", "往一个列表里放入了上百万项");
        else
            SAY(text, "used more than %u MiB of memory", "占用的内存超过了 %u MiB",
                outcome->memory_limit_mib);
        break;
    case OUT_OF_TIME:
        if (outcome->was_waiting)
            say(text, "was still running, but asleep or waiting", "一直在休眠或等待，没有结束");
        else if (outcome->while_loading)
            say(text, "was still running its own start-up code", "一直在执行启动代码，没有结束");
        else
            SAY(text, "was still running after %g s", "运行 %g 秒后仍未结束", report->maze_seconds);
        break;
    case DID_NOT_COMPILE: say(text, "did not compile", "未能通过编译"); break;
    case STOPPED_BY_PROBE: /* only an altered copy ends so, and no report words its ending */
        say(text, "was stopped", "被停止了");
        break;
    }
}

/* An error's own message says more than an exit status, and it follows on a line of its own. It
 * says less than a limit at which the judge stopped the solution. */
static struct text brief_ending_phrase(const struct text *text, const struct run *run,
                                       const struct report *report) {
    const struct outcome *outcome = &run->outcome;
    struct text ending = {.is_chinese = text->is_chinese};
    bool is_past_limit = outcome->started_too_many || outcome->wrote_too_much;
    bool has_message = outcome->ending == CRASHED && outcome->text[0] && !is_past_limit;
    if (has_message)
        say(&ending, "stopped with an error", "出错停止了");
    else
        word_ending(&ending, outcome, report);
    return ending;
}

void word_answer_and_ending(struct text *text, const struct run *run, const struct report *report) {
    SCOPED struct text ending = brief_ending_phrase(text, run, report);
    SAY(text, "the answer is %d, and the solution %s", "正确答案是 %d，题解%s", run->expected,
        ending.data);
}

void word_answer_in_picture(struct text *text, const struct run *run, const struct report *report) {
    if (has_returned(run))
        word_answer_and_ending(text, run, report);
    else
        SAY(text, "the answer is %d", "正确答案是 %d", run->expected);
}

void word_verdict(struct text *text, const struct report *report) {
    const struct run *failure = report->failure;
    const char *name = pick_from(text, VERDICTS[report->verdict]);
    if (report->verdict == ACCEPTED && report->given) {
        SAY(text, "%s: right on what it was given. No other maze was tried.\n",
            "%s：给定的迷宫全部答对，其他迷宫未经检验。\n", name);
    } else if (report->verdict == ACCEPTED) {
        SAY(text, "%s: right on all %d mazes, from 2 x 2 to 100 x 100.\n",
            "%s：全部 %d 个迷宫（从 2 x 2 到 100 x 100）都答对了。\n", name, report->passed);
    } else if (!failure) {
        SAY(text, "%s: it passed %d mazes, but would need more than %g s for them all.\n",
            "%s：答对了 %d 个迷宫，但全部完成要超过 %g 秒。\n", name, report->passed,
            report->total_seconds);
    } else if (report->has_maze) {
        int side = side_of(failure->maze);
        SCOPED struct text result = {.is_chinese = text->is_chinese};
        word_answer_and_ending(&result, failure, report);
        SAY(text, "%s on a %d x %d maze: %s.\n", "%s：在一个 %d x %d 的迷宫上，%s。\n", name, side,
            side, result.data);
    } else if (report->verdict != COMPILE_ERROR) {
        SCOPED struct text ending = brief_ending_phrase(text, failure, report);
        SAY(text, "%s: before it met any maze, the solution %s.\n",
            "%s：还没有开始解迷宫，题解就%s。\n", name, ending.data);
    } else {
        SAY(text, "%s.\n", "%s。\n", name);
    }
}
