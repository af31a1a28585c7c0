/* What came of a program's input and output. */
#include "present/wording.h"

/* The line of a freopen of the stream, or 0. One under #if is passed over, as it may be off. */
static int find_freopen(const struct solution *solution, const char *stream) {
    int depth = 0;
    for (const struct token *token = solution->tokens.first; token->kind; token++) {
        if (is(token - 1, "#") && is(token, "if ifdef ifndef")) depth++;
        if (is(token - 1, "#") && is(token, "endif")) depth--;
        const struct token *end = is(token, "freopen") ? token[1].partner : NULL;
        if (end && depth == 0 && is(end - 1, stream)) return token->line;
    }
    return 0;
}

void word_streams(struct text *text, const struct judgement *judgement) {
    const struct report *report = judgement->report;
    const struct solution *solution = judgement->solution;
    if (report->has_picked_answer)
        say(text,
            "It prints more than the answer, so the last number was taken. A contest's judge would "
            "want that alone.\n",
            "它的输出不止答案，因此取了最后一个数。竞赛的评测系统要求只输出这个数。\n");
    if (!report->failure || solution->kind != PROGRAM) return;
    int input_line = find_freopen(solution, "stdin");
    int output_line = find_freopen(solution, "stdout");
    bool lacks_answer = report->failure->outcome.ending == GAVE_NON_INTEGER;
    if (input_line)
        SAY(text,
            "The freopen at line %d can take its input from a file, and not from the judge.\n",
            "第 %d 行的 freopen 会让它从文件读取输入，读不到评测给出的迷宫。\n", input_line);
    if (output_line)
        SAY(text,
            "The freopen at line %d sends its output to a file, which the judge does not read.\n",
            "第 %d 行的 freopen 把输出写进了文件，而评测不会读取文件。\n", output_line);
    else if (lacks_answer && judgement->written_file.size > 0)
        SAY(text, "It wrote to the file %s, and the judge reads only standard output.\n",
            "它写入了文件 %s，而评测只读取标准输出。\n", judgement->written_file.data);
}
