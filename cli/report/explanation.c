#include "report/explanation.h"
#include "draw/terminal.h"
#include "report/output.h"
#include "report/prose.h"
#include "report/saved_maze.h"
#include "support/messages.h"
#include "support/quoting.h"

static void print_findings(struct text *text, const struct report *report) {
    for (size_t i = 0; i < report->finding_count; i++) {
        const struct finding *finding = &report->findings[i];
        add_text(text, "\n");
        word_heading(text, finding, report);
        print_wrapped(text, "");
        word_advice(text, finding, report);
        print_wrapped(text, "  ");
    }
    word_evidence(text, report);
    print_wrapped(text, report->finding_count > 1 ? "" : "  ");
}

static void print_picture(const struct example *example, const struct screen *screen,
                          struct legend *legend) {
    struct scene scene;
    require_memory(example_scene(&scene, example, legend->is_chinese) == SNAKEMAZE_OK &&
                   print_scene(&scene, screen, legend));
    if (scene.caption.size > 0) add_text(&scene.caption, "\n");
    print_wrapped(&scene.caption, "");
    release_scene(&scene);
}

static void print_pictures(struct text *text, const struct report *report,
                           const struct screen *screen) {
    struct legend legend = {.is_chinese = text->is_chinese};
    for (size_t i = 0; i < report->finding_count && !report->passes_alone; i++) {
        const struct example *example = &report->findings[i].example;
        if (!example->run || side_of(example->run->maze) > MAX_SMALL_SIDE) continue;
        add_text(text, "\n");
        if (report->finding_count > 1) {
            SAY(text, "For %zu, on ", "第 %zu 项，在迷宫 ", i + 1);
            add_maze(text, example->run->maze);
            say(text, ": ", " 上：");
            word_run(text, example->run, report);
            say(text, ".\n", "。\n");
        }
        print_wrapped(text, "");
        print_picture(example, screen, &legend);
    }
    if (legend.symbols) print_legend(&legend, screen);
}

static void print_prints(struct text *text, const struct outcome *outcome, size_t most_lines) {
    if (!outcome->output || !outcome->output[0]) return;
    if (outcome->ending != DID_NOT_COMPILE) say(text, "The solution printed:\n", "题解的输出：\n");
    add_output(text, outcome->output, most_lines, outcome->ending == DID_NOT_COMPILE ? "" : "  ");
    print_verbatim(text);
}

/* Ends with the command that runs the solution on just these mazes. */
static void print_mazes(struct text *text, const struct report *report, const char *command) {
    struct text mazes = {0}, path = {0};
    if (report->earlier) add_maze(&mazes, report->earlier->maze);
    if (report->earlier) add_text(&mazes, "\n");
    add_maze(&mazes, report->failure->maze);
    add_text(&mazes, "\n");
    require_memory(!mazes.has_failed);
    int side = side_of(report->failure->maze);
    bool is_large = side > MAX_SMALL_SIDE ||
                    (report->earlier && side_of(report->earlier->maze) > MAX_SMALL_SIDE);
    bool is_saved = is_large && save_mazes(&path, mazes.data, side);
    if (is_saved && report->earlier)
        SAY(text, "\nThe two mazes are in %s. Paste them into LeetCode in that order.\n",
            "\n两个迷宫已保存在 %s，请按顺序粘贴到力扣。\n", path.data);
    else if (is_saved)
        SAY(text, "\nThe maze is in %s, ready to paste into LeetCode.\n",
            "\n迷宫已保存在 %s，可以直接粘贴到力扣。\n", path.data);
    else if (report->earlier)
        SAY(text, "\nPaste these into LeetCode as two cases, in this order:\n%s",
            "\n请把下面两个用例按顺序粘贴到力扣：\n%s", mazes.data);
    else
        SAY(text, "\nPaste this into LeetCode:\n%s", "\n可以把这个用例粘贴到力扣：\n%s",
            mazes.data);
    mazes.data[mazes.size - 1] = '\0';
    for (char *at = mazes.data; (at = strchr(at, '\n'));) *at = ' ';
    SAY(text, "Or run it here, with all that the solution prints:\n%s --maze ",
        "也可以在这里运行，并查看题解的全部输出：\n%s --maze ", command);
    add_shell_word(text, is_saved ? path.data : mazes.data);
    add_text(text, "\n");
    print_verbatim(text);
    release_text(&mazes);
    release_text(&path);
}

static void print_given(struct text *text, const struct session *session) {
    size_t number = 1;
    for (const struct run *run = session->report->given; run; run = run->later, number++) {
        int side = side_of(run->maze);
        SAY(text, "\nMaze %zu, %d x %d: ", "\n迷宫 %zu（%d x %d）：", number, side, side);
        word_run(text, run, session->report);
        say(text, ".\n", "。\n");
        print_wrapped(text, "");
        print_prints(text, &run->outcome, 0);
        if (run != session->report->failure) add_trace(text, &run->outcome, session->solution);
        print_verbatim(text);
    }
}

void print_explanation(const struct session *session, const char *command) {
    enum { MOST_PRINTED_LINES = 6 };
    const struct report *report = session->report;
    const struct run *failure = report->failure;
    struct screen screen = inspect_screen();
    struct text text = {.is_chinese = screen.wants_chinese};
    word_verdict(&text, report);
    print_wrapped(&text, "");
    if (failure) add_trace(&text, &failure->outcome, session->solution);
    print_verbatim(&text);
    if (failure && report->verdict == COMPILE_ERROR) print_prints(&text, &failure->outcome, 0);
    print_findings(&text, report);
    word_remarks(&text, &session->remarks);
    if (failure && text.size > 0) putchar('\n');
    print_wrapped(&text, "");
    if (report->verdict == COMPILE_ERROR) return;
    if (report->given && (!failure || report->has_maze)) {
        print_given(&text, session);
    } else if (failure) {
        print_pictures(&text, report, &screen);
        if (failure->outcome.output && failure->outcome.output[0]) putchar('\n');
        print_prints(&text, &failure->outcome, MOST_PRINTED_LINES);
        /* A maze that passes alone is no use without the one that must come before it. */
        if (report->has_maze &&
            (!report->passes_alone || report->earlier || report->is_near_limit)) {
            print_mazes(&text, report, command);
        } else if (report->has_maze) {
            SAY(&text,
                "\nIt failed after %d other mazes, and no two were found that show it. To run them "
                "all again:\n%s\n",
                "\n它在运行了 %d "
                "个迷宫之后才出错，没有找到能重现问题的两个迷宫。可以全部重新运行：\n%s\n",
                report->passed, command);
            print_verbatim(&text);
        }
    }
}
