#include "present/blocks.h"
#include "present/diff.h"
#include "present/wording.h"

struct writer {
    const struct judgement *judgement;
    const struct audience *audience;
    struct blocks blocks;
    struct text text; /* of the next block */
    bool starts_paragraph;
};

/* Makes a block of the text so far, if there is any. */
static void end_block(struct writer *w, enum block_kind kind) {
    if (w->text.size == 0 && kind != PICTURE) return;
    APPEND(w->blocks.at, w->blocks.count, (struct block){kind, w->starts_paragraph, w->text});
    w->text = (struct text){.is_chinese = w->text.is_chinese};
    w->starts_paragraph = false;
}

static void write_trace(struct writer *w, const struct run *run) {
    add_trace(&w->text, &run->outcome, w->judgement->solution);
    end_block(w, CODE);
}

static void write_prints(struct writer *w, const struct run *run, size_t most_lines) {
    const char *output = run->outcome.output;
    if (!output || !*output) return;
    say(&w->text, "The solution printed:\n", "题解的输出：\n");
    end_block(w, SENTENCES);
    add_output(&w->text, output, most_lines, "  ");
    end_block(w, CODE);
}

static void write_line(struct writer *w, int line) {
    if (line == 0) return;
    add_text(&w->text, "  ");
    add_place(&w->text, w->judgement->solution, line);
}

static void write_warnings(struct writer *w, const struct warnings *warnings) {
    for (const struct warning *each = warnings->at; each < warnings->at + warnings->count; each++) {
        w->starts_paragraph = each == warnings->at;
        SAY(&w->text, "The compiler warns: %s\n", "编译器警告：%s\n", each->message);
        end_block(w, SENTENCES);
        write_line(w, each->line);
        end_block(w, CODE);
    }
}

static void write_picture(struct writer *w, const struct example *example) {
    const struct report *report = w->judgement->report;
    const struct run *run = example->run;
    if (!run || report->passes_alone || report->given) return;
    if (!is_same_maze(run->maze, report->failure->maze) && side_of(run->maze) <= MAX_SMALL_SIDE) {
        say(&w->text, "This shows on ", "在这个迷宫上可以看到：");
        add_maze(&w->text, run->maze);
        if (has_returned(run)) say(&w->text, ", where ", "，");
        if (has_returned(run)) word_run(&w->text, run, report);
        say(&w->text, ".\n", "。\n");
        end_block(w, DETAIL);
    }
    w->starts_paragraph = true;
    end_block(w, PICTURE);
    w->blocks.at[w->blocks.count - 1].example = example;
}

static void write_departure(struct writer *w, const struct departure *seen) {
    w->starts_paragraph = true;
    word_departure(&w->text, seen);
    end_block(w, HEADING);
    if (seen->guard != seen->line) write_line(w, seen->guard);
    if (seen->kind == ILLEGAL_STEP || seen->kind == NOT_POSES || seen->kind == WRONG_ORDER)
        write_line(w, seen->line);
    end_block(w, CODE);
    word_departure_detail(&w->text, seen);
    end_block(w, DETAIL);
    write_picture(w, &seen->example);
}

/* What was seen of the search takes the place of things to check, and of their picture. */
static void write_findings(struct writer *w, const struct report *report) {
    const struct departure *seen = w->judgement->departure;
    for (const struct finding *finding = report->findings;
         finding < report->findings + report->finding_count; finding++) {
        if (seen && finding->kind != EDITED_RULES) continue;
        w->starts_paragraph = true;
        word_heading(&w->text, finding, report);
        end_block(w, HEADING);
        word_advice(&w->text, finding, report);
        end_block(w, DETAIL);
        if (!seen || finding->example.run != report->failure) write_picture(w, &finding->example);
    }
}

static void write_given(struct writer *w, const struct report *report) {
    size_t number = 1;
    for (const struct run *run = report->given; run; run = run->later, number++) {
        int side = side_of(run->maze);
        w->starts_paragraph = true;
        SAY(&w->text, "Maze %zu, %d x %d: ", "迷宫 %zu（%d x %d）：", number, side, side);
        word_run(&w->text, run, report);
        say(&w->text, ".\n", "。\n");
        end_block(w, SENTENCES);
        write_prints(w, run, 0);
        if (run != report->failure) write_trace(w, run);
    }
}

bool add_failing_mazes(struct text *text, const struct report *report) {
    /* A maze that passes alone is no use without the one that must come before it. */
    bool shows_failure = !report->passes_alone || report->earlier || report->is_near_limit;
    if (!report->has_maze || report->given || !shows_failure) return false;
    const struct run *const runs[2] = {report->earlier, report->failure};
    bool are_large = false;
    for (size_t i = 0; i < 2; i++) {
        if (!runs[i]) continue;
        add_maze(text, runs[i]->maze);
        add_text(text, "\n");
        are_large |= side_of(runs[i]->maze) > MAX_SMALL_SIDE;
    }
    return are_large;
}

static void write_mazes(struct writer *w, const char *mazes, bool are_two) {
    const char *file = w->audience->maze_file;
    if (file && are_two)
        SAY(&w->text, "The two mazes are in %s. Paste them into LeetCode in that order.\n",
            "两个迷宫已保存在 %s，请按顺序粘贴到力扣。\n", file);
    else if (file)
        SAY(&w->text, "The maze is in %s, ready to paste into LeetCode.\n",
            "迷宫已保存在 %s，可以直接粘贴到力扣。\n", file);
    else if (are_two)
        say(&w->text, "Paste these into LeetCode as two cases, in this order:\n",
            "请把下面两个用例按顺序粘贴到力扣：\n");
    else
        say(&w->text, "Paste this into LeetCode:\n", "可以把这个用例粘贴到力扣：\n");
    end_block(w, SENTENCES);
    if (!file) add_text(&w->text, "%s", mazes);
    end_block(w, CODE);
}

/* Without mazes, the command runs the whole list. */
static void write_command(struct writer *w, struct text *mazes) {
    if (mazes->size > 0)
        say(&w->text, "Or run it here, with all that the solution prints:\n",
            "也可以在这里运行，并查看题解的全部输出：\n");
    else
        SAY(&w->text,
            "It failed after %d other mazes, and no two were found that show it. To run them all "
            "again:\n",
            "它在运行了 %d 个迷宫之后才出错，没有找到能重现问题的两个迷宫。可以全部重新运行：\n",
            w->judgement->report->passed);
    end_block(w, SENTENCES);
    add_text(&w->text, "%s", w->audience->command);
    if (mazes->size > 0) {
        mazes->data[--mazes->size] = '\0';
        for (char *at = mazes->data; (at = strchr(at, '\n'));) *at = ' ';
        add_text(&w->text, " --maze ");
        add_shell_word(&w->text, w->audience->maze_file ? w->audience->maze_file : mazes->data);
    }
    add_text(&w->text, "\n");
    end_block(w, CODE);
}

static void write_how_to_repeat(struct writer *w, const struct report *report) {
    struct text mazes = {0};
    add_failing_mazes(&mazes, report);
    w->starts_paragraph = true;
    /* A host with no command has a board, which shows one maze. */
    if (mazes.size > 0 && (w->audience->command || report->earlier))
        write_mazes(w, mazes.data, report->earlier != NULL);
    if (w->audience->command) write_command(w, &mazes);
    release_text(&mazes);
}

struct blocks report_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer writer = {judgement, audience, .text.is_chinese = audience->reads_chinese};
    struct writer *w = &writer;
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    word_verdict(&w->text, report);
    end_block(w, HEADLINE);
    if (failure && !judgement->departure) write_trace(w, failure);
    if (failure && report->verdict == COMPILE_ERROR) {
        add_output(&w->text, failure->outcome.output, 0, "");
        end_block(w, CODE);
        word_compile_error(&w->text, judgement);
        end_block(w, SENTENCES);
    }
    word_refusal_in_full(&w->text, &judgement->refusal, audience->command != NULL);
    w->starts_paragraph = w->text.size > 0;
    end_block(w, SENTENCES);
    if (judgement->departure) write_departure(w, judgement->departure);
    if (report->verdict != ACCEPTED) write_warnings(w, &judgement->warnings);
    write_findings(w, report);
    w->starts_paragraph = failure != NULL;
    word_caveats(&w->text, report);
    word_remarks(&w->text, judgement);
    end_block(w, SENTENCES);
    if (report->given && (!failure || report->has_maze)) {
        write_given(w, report);
    } else if (failure && report->verdict != COMPILE_ERROR) {
        w->starts_paragraph = true;
        write_prints(w, failure, audience->most_printed_lines);
        if (report->has_maze) write_how_to_repeat(w, report);
    }
    return w->blocks;
}

struct blocks repair_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer w = {judgement, audience, .text.is_chinese = audience->reads_chinese,
                       .starts_paragraph = true};
    const struct mend *mend = judgement->mend;
    word_unsafe_repair(&w.text, judgement);
    end_block(&w, SENTENCES);
    if (!mend) return w.blocks;
    word_mend(&w.text, mend, judgement->shows_change);
    end_block(&w, mend->change_count ? HEADING : SENTENCES);
    if (mend->change_count == 0) return w.blocks;
    if (judgement->shows_change) {
        add_short_diff(&w.text, judgement->solution->file, mend->file);
        end_block(&w, DIFF);
        word_slips(&w.text, mend);
    } else {
        for (size_t i = 0; i < mend->change_count; i++)
            if (i == 0 || mend->changes[i].line != mend->changes[0].line)
                write_line(&w, mend->changes[i].line);
        end_block(&w, CODE);
    }
    if (mend->overrules_theory && audience->has_read_report)
        say(&w.text,
            "Trust this over the mistakes named above, which were inferred from answers alone.\n",
            "请以此为准：上面列出的错误只是根据答案推测的。\n");
    end_block(&w, SENTENCES);
    return w.blocks;
}

void release_blocks(struct blocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++) release_text(&blocks->at[i].text);
    free(blocks->at);
}
