#include "present/blocks.h"
#include "present/diff.h"
#include "present/wording.h"

struct writer {
    const struct judgement *judgement;
    const struct audience *audience;
    struct blocks blocks;
    struct text text; /* of the next block */
    bool starts_paragraph;
    const struct finding *finding; /* that is being written, or null */
};

/* Makes a block of the text so far, if there is any. */
static void end_block(struct writer *w, enum block_kind kind) {
    if (w->text.size == 0 && kind != PICTURE) return;
    APPEND(w->blocks.at, w->blocks.count,
           (struct block){kind, w->starts_paragraph, w->text, w->finding});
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

static void write_picture(struct writer *w, const struct finding *finding) {
    const struct report *report = w->judgement->report;
    if (!finding->example.run || report->passes_alone || report->given) return;
    w->starts_paragraph = true;
    word_picture(&w->text, finding, report);
    end_block(w, PICTURE);
}

/* In the file's order, but for one that the verdict has quoted. */
static void write_lines(struct writer *w, const struct finding *finding) {
    const struct run *failure = w->judgement->report->failure;
    for (int last = 0, next = 0;; last = next) {
        for (size_t i = 0; i < MOST_LINES; i++)
            if (finding->lines[i] > last && (next == last || finding->lines[i] < next))
                next = finding->lines[i];
        if (next == last) break;
        if (next != failure->outcome.line || was_watched(finding)) write_line(w, next);
    }
    end_block(w, CODE);
}

static void write_findings(struct writer *w, const struct report *report) {
    bool has_table = false, has_notation = false;
    FOR_EACH_FINDING(&w->judgement->findings, finding) {
        w->finding = finding;
        w->starts_paragraph = true;
        word_heading(&w->text, finding, report);
        end_block(w, HEADING);
        write_lines(w, finding);
        word_detail(&w->text, finding, report);
        bool names_poses = finding->example.highlight >= SEEN_POSE;
        if (names_poses && !has_notation) word_notation(&w->text, w->judgement->watched);
        has_notation |= names_poses;
        end_block(w, DETAIL);
        write_picture(w, finding);
        if (has_table || !finding->sight.table || w->audience->draws_tables) continue;
        has_table = w->starts_paragraph = true;
        word_table(&w->text);
        end_block(w, SENTENCES);
        add_table(&w->text, finding);
        end_block(w, CODE);
    }
    w->finding = NULL;
    w->starts_paragraph = true;
    if (w->judgement->watched) word_right_moves(&w->text, w->judgement->watched);
    end_block(w, SENTENCES);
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
static void write_command(struct writer *w) {
    struct text mazes = {0};
    add_failing_mazes(&mazes, w->judgement->report);
    if (mazes.size > 0)
        say(&w->text, "To run the failing case here, with all that the solution prints:\n",
            "要在这里运行出错的用例，并查看题解的全部输出：\n");
    else
        SAY(&w->text,
            "It failed after %d other mazes, and no two were found that show it. To run them all "
            "again:\n",
            "它在运行了 %d 个迷宫之后才出错，没有找到能重现问题的两个迷宫。可以全部重新运行：\n",
            w->judgement->report->passed);
    end_block(w, SENTENCES);
    add_text(&w->text, "%s", w->audience->command);
    if (mazes.size > 0) {
        mazes.data[--mazes.size] = '\0';
        for (char *at = mazes.data; (at = strchr(at, '\n'));) *at = ' ';
        add_text(&w->text, " --maze ");
        add_shell_word(&w->text, w->audience->maze_file ? w->audience->maze_file : mazes.data);
    }
    add_text(&w->text, "\n");
    end_block(w, CODE);
    release_text(&mazes);
}

struct blocks verdict_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer writer = {judgement, audience, .text.is_chinese = audience->reads_chinese};
    struct writer *w = &writer;
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    word_verdict(&w->text, report);
    end_block(w, HEADLINE);
    if (report->verdict == ACCEPTED) word_pace(&w->text, report);
    end_block(w, SENTENCES);
    if (failure) write_trace(w, failure);
    if (failure && report->verdict == COMPILE_ERROR) {
        /* Messages give their place by the file's name, where there is one. */
        if (!judgement->solution->path && failing_line(judgement))
            add_place(&w->text, judgement->solution, failing_line(judgement));
        add_output(&w->text, failure->outcome.output, 0, "");
        end_block(w, CODE);
        word_compile_error(&w->text, judgement);
        end_block(w, SENTENCES);
    }
    struct text mazes = {0};
    add_failing_mazes(&mazes, report);
    /* A host with no command has a board, which shows one maze. */
    if (mazes.size > 0 && (audience->command || report->earlier))
        write_mazes(w, mazes.data, report->earlier != NULL);
    release_text(&mazes);
    word_refusal_in_full(&w->text, &judgement->refusal, audience->command != NULL);
    w->starts_paragraph = true;
    end_block(w, SENTENCES);
    return w->blocks;
}

struct blocks finding_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer writer = {judgement, audience, .text.is_chinese = audience->reads_chinese};
    struct writer *w = &writer;
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    write_findings(w, report);
    if (report->verdict != ACCEPTED) write_warnings(w, &judgement->warnings);
    w->starts_paragraph = failure != NULL;
    word_caveats(&w->text, report);
    word_remarks(&w->text, judgement);
    end_block(w, SENTENCES);
    if (report->given && (!failure || report->has_maze)) {
        write_given(w, report);
    } else if (failure && report->verdict != COMPILE_ERROR) {
        w->starts_paragraph = true;
        write_prints(w, failure, audience->most_printed_lines);
        w->starts_paragraph = true;
        if (report->has_maze && audience->command) write_command(w);
    }
    return w->blocks;
}

struct blocks repair_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer w = {judgement, audience, .text.is_chinese = audience->reads_chinese,
                       .starts_paragraph = true};
    const struct repair *repair = judgement->repair;
    word_unsafe_repair(&w.text, judgement);
    end_block(&w, SENTENCES);
    if (!repair) return w.blocks;
    word_repair(&w.text, repair, judgement->shows_change);
    end_block(&w, repair->file ? HEADING : SENTENCES);
    if (!repair->file) return w.blocks;
    if (judgement->shows_change) {
        add_numbered_diff(&w.text, judgement->solution->file, repair->file);
        end_block(&w, DIFF);
        word_reason(&w.text, repair->reason);
    } else {
        for (size_t i = 0; i < repair->line_count; i++) write_line(&w, repair->lines[i]);
        end_block(&w, CODE);
    }
    end_block(&w, SENTENCES);
    return w.blocks;
}

void release_blocks(struct blocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++) release_text(&blocks->at[i].text);
    free(blocks->at);
}
