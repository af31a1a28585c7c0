#include "present/blocks.h"
#include "present/wording.h"

const char *block_kind_name(enum block_kind kind) {
    static const char *const names[] = {
        [HEADLINE] = "headline",   [HEADING] = "heading", [DETAIL] = "sentences",
        [SENTENCES] = "sentences", [CODE] = "code",       [DIFF] = "diff",
        [PICTURE] = "sentences"};
    return names[kind];
}

struct writer {
    const struct judgement *judgement;
    const struct audience *audience;
    struct blocks blocks;
    struct text text; /* of the next block */
    bool starts_paragraph;
    const struct finding *finding; /* that is being written, or null */
};

static struct writer writer_for(const struct judgement *judgement,
                                const struct audience *audience) {
    return (struct writer){
        .judgement = judgement, .audience = audience, .text.is_chinese = audience->reads_chinese};
}

/* Makes a block of the text so far, if there is any. */
static void end_block(struct writer *writer, enum block_kind kind) {
    if (writer->text.size == 0 && kind != PICTURE) return;
    struct block block = {.kind = kind,
                          .starts_paragraph = writer->starts_paragraph,
                          .text = writer->text,
                          .finding = writer->finding};
    APPEND(writer->blocks.at, writer->blocks.count, block);
    writer->text = (struct text){.is_chinese = writer->text.is_chinese};
    writer->starts_paragraph = false;
}

static void write_trace(struct writer *writer, const struct run *run) {
    add_trace(&writer->text, &run->outcome, writer->judgement->solution);
    end_block(writer, CODE);
}

static void write_prints(struct writer *writer, const struct run *run, size_t most_lines) {
    const char *output = run->outcome.output;
    if (!output || !*output) return;
    say(&writer->text, "The solution printed:\n", "题解的输出：\n");
    end_block(writer, SENTENCES);
    add_output(&writer->text, output, most_lines, "  ");
    end_block(writer, CODE);
}

static void write_line(struct writer *writer, int line) {
    if (line == 0) return;
    add_text(&writer->text, "  ");
    add_place(&writer->text, writer->judgement->solution, line);
}

static void write_warnings(struct writer *writer, const struct warnings *warnings) {
    for (size_t i = 0; i < warnings->count; i++) {
        const struct warning *warning = &warnings->at[i];
        writer->starts_paragraph = i == 0;
        SAY(&writer->text, "The compiler warns: %s\n", "编译器警告：%s\n", warning->message);
        end_block(writer, SENTENCES);
        write_line(writer, warning->line);
        end_block(writer, CODE);
    }
}

static void write_picture(struct writer *writer, const struct finding *finding) {
    const struct report *report = writer->judgement->report;
    if (!finding->example.run || report->passes_alone || report->given) return;
    writer->starts_paragraph = true;
    word_picture_lead_in(&writer->text, finding, report);
    end_block(writer, PICTURE);
}

/* The finding's first line after `line` in the file, or 0. */
static int line_after(const struct finding *finding, int line) {
    int next = 0;
    for (size_t i = 0; i < MOST_LINES; i++) {
        int other = finding->lines[i];
        if (other > line && (next == 0 || other < next)) next = other;
    }
    return next;
}

static void write_lines(struct writer *writer, const struct finding *finding) {
    const struct run *failure = writer->judgement->report->failure;
    for (int line = line_after(finding, 0); line; line = line_after(finding, line)) {
        bool repeats_verdict = !was_watched(finding) && line == failure->outcome.line;
        if (!repeats_verdict) write_line(writer, line);
    }
    end_block(writer, CODE);
}

static void write_table(struct writer *writer, const struct finding *finding) {
    writer->starts_paragraph = true;
    word_table_caption(&writer->text);
    end_block(writer, SENTENCES);
    add_table(&writer->text, finding);
    end_block(writer, CODE);
}

/* The notation for poses and the table each come once, with the first finding that needs them. */
static void write_findings(struct writer *writer, const struct report *report) {
    bool owes_notation = true;
    bool owes_table = !writer->audience->draws_tables;
    FOR_EACH_FINDING(&writer->judgement->findings, finding) {
        writer->finding = finding;
        writer->starts_paragraph = true;
        word_heading(&writer->text, finding, report);
        end_block(writer, HEADING);
        write_lines(writer, finding);
        word_detail(&writer->text, finding, report);
        if (owes_notation && shows_seen_pose(&finding->example)) {
            word_notation(&writer->text, writer->judgement->watched);
            owes_notation = false;
        }
        end_block(writer, DETAIL);
        write_picture(writer, finding);
        if (owes_table && finding->sight.table) {
            write_table(writer, finding);
            owes_table = false;
        }
    }
    writer->finding = NULL;
    writer->starts_paragraph = true;
    if (writer->judgement->watched) word_right_moves(&writer->text, writer->judgement->watched);
    end_block(writer, SENTENCES);
}

static void write_given(struct writer *writer, const struct report *report) {
    size_t number = 1;
    for (const struct run *run = report->given; run; run = run->later, number++) {
        int side = side_of(run->maze);
        writer->starts_paragraph = true;
        SCOPED struct text result = {.is_chinese = writer->text.is_chinese};
        word_answer_and_ending(&result, run, report);
        SAY(&writer->text, "Maze %zu, %d x %d: %s.\n", "迷宫 %zu（%d x %d）：%s。\n", number, side,
            side, result.data);
        end_block(writer, SENTENCES);
        write_prints(writer, run, ALL_LINES);
        if (run != report->failure) write_trace(writer, run);
    }
}

static void add_maze_line(struct text *text, const struct run *run) {
    add_maze(text, run->maze);
    add_text(text, "\n");
}

static bool has_large_maze(const struct run *run) {
    return run && side_of(run->maze) > MAX_SMALL_SIDE;
}

static bool offers_mazes(const struct report *report) {
    /* A maze that passes alone is no use without the one that must come before it. */
    bool shows_failure = !report->passes_alone || report->earlier || report->is_near_limit;
    return report->has_maze && !report->given && shows_failure;
}

void add_failing_mazes(struct text *text, const struct report *report) {
    if (!offers_mazes(report)) return;
    if (report->earlier) add_maze_line(text, report->earlier);
    if (report->failure) add_maze_line(text, report->failure);
}

bool are_failing_mazes_large(const struct report *report) {
    if (!offers_mazes(report)) return false;
    return has_large_maze(report->earlier) || has_large_maze(report->failure);
}

static void write_mazes(struct writer *writer, const struct report *report) {
    bool are_two = report->earlier != NULL;
    if (writer->audience->draws_failing_maze && !are_two) return;
    SCOPED struct text mazes = {0};
    add_failing_mazes(&mazes, report);
    if (mazes.size == 0) return;
    const char *file = writer->audience->maze_file;
    if (file && are_two)
        SAY(&writer->text, "The two mazes are in %s. Paste them into LeetCode in that order.\n",
            "两个迷宫已保存在 %s，请按顺序粘贴到力扣。\n", file);
    else if (file)
        SAY(&writer->text, "The maze is in %s, ready to paste into LeetCode.\n",
            "迷宫已保存在 %s，可以直接粘贴到力扣。\n", file);
    else if (are_two)
        say(&writer->text, "Paste these into LeetCode as two cases, in this order:\n",
            "请把下面两个用例按顺序粘贴到力扣：\n");
    else
        say(&writer->text, "Paste this into LeetCode:\n", "可以把这个用例粘贴到力扣：\n");
    end_block(writer, SENTENCES);
    if (!file) add_text(&writer->text, "%s", mazes.data);
    end_block(writer, CODE);
}

/* `mazes` has a line for each. On the command line, spaces part them. */
static void add_maze_option(struct text *command, const struct text *mazes, const char *file) {
    SCOPED struct text line = {0};
    add_bytes(&line, mazes->data, mazes->size - 1);
    for (size_t i = 0; i < line.size; i++)
        if (line.data[i] == '\n') line.data[i] = ' ';
    add_text(command, " --maze ");
    add_shell_word(command, file ? file : line.data);
}

/* Without mazes, the command runs the whole list. */
static void write_command(struct writer *writer) {
    SCOPED struct text mazes = {0};
    add_failing_mazes(&mazes, writer->judgement->report);
    if (mazes.size > 0)
        say(&writer->text, "To run the failing case here, with all that the solution prints:\n",
            "要在这里运行出错的用例，并查看题解的全部输出：\n");
    else
        SAY(&writer->text,
            "It failed after %d other mazes, and no two were found that show it. To run them all "
            "again:\n",
            "它在运行了 %d 个迷宫之后才出错，没有找到能重现问题的两个迷宫。可以全部重新运行：\n",
            writer->judgement->report->passed);
    end_block(writer, SENTENCES);
    add_text(&writer->text, "%s", writer->audience->command);
    if (mazes.size > 0) add_maze_option(&writer->text, &mazes, writer->audience->maze_file);
    add_text(&writer->text, "\n");
    end_block(writer, CODE);
}

static void write_compile_error(struct writer *writer, const struct run *failure) {
    const struct solution *solution = writer->judgement->solution;
    int line = failing_line(writer->judgement);
    /* The compiler's messages give their place by the file's name, where there is one. */
    if (!solution->path && line) add_place(&writer->text, solution, line);
    add_output(&writer->text, failure->outcome.output, ALL_LINES, "");
    end_block(writer, CODE);
    word_compile_error(&writer->text, writer->judgement);
    end_block(writer, SENTENCES);
}

static void write_repair(struct writer *writer, const struct repair *repair) {
    bool shows_change = writer->judgement->shows_change;
    word_repair(&writer->text, repair, shows_change);
    if (!repair->file) {
        end_block(writer, SENTENCES);
        return;
    }
    end_block(writer, HEADING);
    if (shows_change) {
        add_numbered_diff(&writer->text, writer->judgement->solution->file, repair->file,
                          writer->audience->width_of);
        end_block(writer, DIFF);
        word_repair_reason(&writer->text, repair->reason);
        end_block(writer, SENTENCES);
    } else {
        for (size_t i = 0; i < repair->line_count; i++) write_line(writer, repair->lines[i]);
        end_block(writer, CODE);
    }
}

/* ---- The three parts of a report ---- */

struct blocks verdict_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer state = writer_for(judgement, audience);
    struct writer *writer = &state;
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    word_verdict(&writer->text, report);
    end_block(writer, HEADLINE);
    if (report->verdict == ACCEPTED) word_pace(&writer->text, report);
    end_block(writer, SENTENCES);
    if (failure) write_trace(writer, failure);
    if (failure && report->verdict == COMPILE_ERROR) write_compile_error(writer, failure);
    write_mazes(writer, report);
    word_refusal_in_full(&writer->text, &judgement->refusal, audience->offers_no_sandbox);
    writer->starts_paragraph = true;
    end_block(writer, SENTENCES);
    return writer->blocks;
}

struct blocks finding_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer state = writer_for(judgement, audience);
    struct writer *writer = &state;
    const struct report *report = judgement->report;
    const struct run *failure = report->failure;
    write_findings(writer, report);
    if (report->verdict != ACCEPTED) write_warnings(writer, &judgement->warnings);
    writer->starts_paragraph = failure != NULL;
    word_caveats(&writer->text, report);
    word_remarks(&writer->text, judgement);
    end_block(writer, SENTENCES);
    bool failed_before_any_maze = failure && !report->has_maze;
    if (report->given && !failed_before_any_maze) {
        write_given(writer, report);
    } else if (failure && report->verdict != COMPILE_ERROR) {
        writer->starts_paragraph = true;
        write_prints(writer, failure, audience->most_printed_lines);
        writer->starts_paragraph = true;
        if (!failed_before_any_maze && audience->command) write_command(writer);
    }
    return writer->blocks;
}

struct blocks repair_blocks(const struct judgement *judgement, const struct audience *audience) {
    struct writer state = writer_for(judgement, audience);
    struct writer *writer = &state;
    writer->starts_paragraph = true;
    word_unsafe_repair(&writer->text, judgement);
    end_block(writer, SENTENCES);
    if (judgement->repair) write_repair(writer, judgement->repair);
    return writer->blocks;
}

void release_blocks(struct blocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++) release_text(&blocks->at[i].text);
    free(blocks->at);
}
