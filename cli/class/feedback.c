#include "class/feedback.h"
#include "present/wording.h"
#include "report/explanation.h"
#include "report/wrap.h"

enum { WIDTH = 80 };

/* The detail under a heading says how to mend the mistake. It may also be what names the maze of
 * a picture, which must then go with it. */
static void print_without_advice(struct blocks blocks, const struct report *report,
                                 const struct screen *screen) {
    size_t kept = 0;
    for (size_t i = 0; i < blocks.count; i++) {
        struct block *block = &blocks.at[i];
        bool is_unexplained =
            block->kind == PICTURE && block->text.size == 0 &&
            !is_same_maze(block->finding->example.run->maze, report->failure->maze);
        if (block->kind == DETAIL || is_unexplained)
            release_text(&block->text);
        else
            blocks.at[kept++] = *block;
    }
    blocks.count = kept;
    print_blocks(&blocks, screen);
    release_blocks(&blocks);
}

void print_explanation_for_student(const struct judgement *judgement, const struct program *program,
                                   bool in_chinese) {
    const struct report *report = judgement->report;
    struct screen screen = {WIDTH, .height = WIDTH, .wants_chinese = in_chinese};
    struct audience audience = {in_chinese, .most_printed_lines = 6};
    struct text text = {.is_chinese = in_chinese}, maze = {0};
    unsetenv("COLUMNS"); /* the teacher's terminal has no bearing on this file */
    const struct item *item = program->files[0]->handed->item;
    SAY(&text, "File: %s\n", "文件：%s\n", item->path);
    for (size_t i = 1; i < program->file_count; i++)
        SAY(&text, "With: %s\n", "连同：%s\n", program->files[i]->handed->name);
    print_verbatim(&text);
    print_without_advice(verdict_blocks(judgement, &audience), report, &screen);
    print_without_advice(finding_blocks(judgement, &audience), report, &screen);
    print_without_advice(repair_blocks(judgement, &audience), report, &screen);
    if (report->verdict != ACCEPTED && program->file_count > 1 && !has_repair(judgement))
        say(&text, "\nThe fault may also lie in a helper file.\n", "\n错误也可能在辅助文件里。\n");
    if (report->verdict != ACCEPTED && item->content == NOTEBOOK)
        say(&text, "\nLines are counted through all the code cells, from the first.\n",
            "\n行号从第一个代码单元格起连续计数。\n");
    if (!report->earlier) add_failing_mazes(&maze, report); /* the blocks have a pair */
    if (maze.size > 0) say(&text, "\nThe maze on which it fails:\n", "\n出错的迷宫：\n");
    print_wrapped(&text, "");
    print_verbatim(&maze);
}

static void word_grade(struct text *text, const struct class *class, const struct row *row) {
    const struct mark *mark = &row->mark;
    if (!mark->has_grade) {
        SAY(text, "No grade yet: %s. This is flagged for review.\n",
            "暂无成绩：%s。已标记为待复核。\n", mark->review);
        return;
    }
    SAY(text, "Grade: %g of %g.", "成绩：%g（满分 %g）。", grade_of(class, row), class->points);
    if (mark->percent > mark->score)
        SAY(text, " The score of %d%% was raised to %d%%.", "得分 %d%% 已提高到 %d%%。",
            mark->score, mark->percent);
    if (needs_review(row)) say(text, " This is flagged for review.", "已标记为待复核。");
    add_text(text, "\n");
}

struct text feedback_of(const struct class *class, const struct row *row) {
    struct text whole = {0}, text = {.is_chinese = class->is_chinese};
    add_text(&text, "%s\n%s\n\n", class->title, row->student->name);
    word_grade(&text, class, row);
    add_wrapped(&whole, &text, "", WIDTH);
    add_text(&whole, "\n%s%s", row->mark.explanation, row->mark.has_grade ? "\n" : "");
    say(&text, "How the grade is made\n", "评分规则\n");
    word_grading_rule(&text);
    add_wrapped(&whole, &text, "", WIDTH);
    return whole;
}
