/* What a solution printed, and lines of its code. */
#include "present/wording.h"

/* The longest start of `text`, up to `most` bytes, that does not end within a character. */
static int whole_characters(const char *text, size_t size, size_t most) {
    if (size <= most) return (int)size;
    while (most > 0 && (text[most] & 0xC0) == 0x80) most--;
    return (int)most;
}

static void add_clipped(struct text *text, const char *line, size_t size, size_t most) {
    add_text(text, "%.*s%s\n", whole_characters(line, size, most), line, size > most ? "..." : "");
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

void add_output(struct text *text, const char *output, size_t most, const char *indent) {
    enum { LONGEST_LINE = 200 };
    size_t count = 0, index = 0;
    for (const char *line = output; line && *line; line = next_line(line)) count++;
    for (const char *line = output; index < count; line = next_line(line), index++) {
        bool is_shown =
            most == 0 || count <= most + 1 || index < most / 2 || index + most / 2 >= count;
        if (is_shown || index == most / 2) add_text(text, "%s", indent);
        if (is_shown)
            add_clipped(text, line, strcspn(line, "\n"), most ? LONGEST_LINE : SIZE_MAX);
        else if (index == most / 2)
            say(text, "... (lines left out)\n", "……（中间省略）\n");
    }
}

void add_place(struct text *text, const struct solution *solution, int line) {
    enum { LONGEST_CODE = 100 };
    struct text code = {0};
    add_code_line(&code, solution, line);
    if (solution->path)
        add_text(text, "%s:%d: ", solution->path, line);
    else
        SAY(text, "line %d: ", "第 %d 行：", line);
    add_clipped(text, string_of(&code), code.size, LONGEST_CODE);
    release_text(&code);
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
