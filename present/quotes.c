/* What a solution printed, and lines of its code. */
#include "present/clipping.h"
#include "present/wording.h"

static void add_clipped(struct text *text, const char *line, size_t size, size_t most) {
    add_text(text, "%.*s%s\n", whole_characters(line, size, most), line, size > most ? "..." : "");
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line == '\n' ? line + 1 : line;
}

static size_t count_lines(const char *output) {
    size_t count = 0;
    for (const char *line = output; line && *line; line = next_line(line)) count++;
    return count;
}

void add_output(struct text *text, const char *output, size_t most, const char *indent) {
    enum { LONGEST_LINE = 200 };
    size_t count = count_lines(output);
    size_t longest = most == ALL_LINES ? SIZE_MAX : LONGEST_LINE;
    size_t half = most / 2;
    bool shows_all = most == ALL_LINES || count <= most + 1; /* the mark would take a line too */
    const char *line = output;
    for (size_t i = 0; i < count; i++, line = next_line(line)) {
        if (shows_all || i < half || i + half >= count) {
            add_text(text, "%s", indent);
            add_clipped(text, line, strcspn(line, "\n"), longest);
        } else if (i == half) {
            SAY(text, "%s... (lines left out)\n", "%s……（中间省略）\n", indent);
        }
    }
}

void add_place(struct text *text, const struct solution *solution, int line) {
    enum { LONGEST_CODE = 100 };
    SCOPED struct text code = {0};
    add_code_line(&code, solution, line);
    if (solution->path)
        add_text(text, "%s:%d: ", solution->path, line);
    else
        SAY(text, "line %d: ", "第 %d 行：", line);
    add_clipped(text, string_of(&code), code.size, LONGEST_CODE);
}

void add_trace(struct text *text, const struct outcome *outcome, const struct solution *solution) {
    if (outcome->ending == DID_NOT_COMPILE) return;
    if (outcome->ending == CRASHED && outcome->text[0]) add_text(text, "  %s\n", outcome->text);
    if (outcome->line == 0) return;
    if (outcome->ending == CRASHED)
        say(text, "  at ", "  位置 ");
    else
        say(text, "  stopped at ", "  停止时正在执行 ");
    add_place(text, solution, outcome->line);
    for (size_t i = 0; i < COUNT_OF(outcome->callers) && outcome->callers[i]; i++) {
        say(text, "  from ", "  来自 ");
        add_place(text, solution, outcome->callers[i]);
    }
    if (outcome->memory_line == 0) return;
    say(text, "  in memory from ", "  内存分配于 ");
    add_place(text, solution, outcome->memory_line);
}
