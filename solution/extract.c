#include "solution/extract.h"
#include "solution/tokens.h"

#include <stdio.h>
#include <string.h>

/* With its ending. */
static size_t line_size(const char *line) {
    size_t size = strcspn(line, "\n");
    return line[size] ? size + 1 : size;
}

void drop(char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] != '\n') text[i] = DROPPED;
}

/* The no-break ones, those of typesetting, and the ideographic one. */
static bool is_odd_space(unsigned code) {
    return code == 0xA0 || code == 0x202F || (code >= 0x2000 && code <= 0x200A) || code == 0x3000;
}

void make_spaces_plain(char *text) {
    enum { ZERO_WIDTH_SPACE = 0x200B };
    if (begins(text, "\uFEFF")) drop(text, strlen("\uFEFF"));
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        if (next.code == ZERO_WIDTH_SPACE || is_odd_space(next.code)) drop(text, next.size);
        if (is_odd_space(next.code)) text[next.size - 1] = ' ';
    }
}

static size_t mark_size(const char *mark) {
    return strspn(mark, *mark == '~' ? "~" : "`");
}

/* The ``` or ~~~ that starts a line, or null. */
static const char *fence_mark(const char *line) {
    const char *mark = line + strspn(line, " \t\xFF");
    return mark_size(mark) >= 3 ? mark : NULL;
}

static bool closes_fence(const char *line, const char *opening) {
    const char *mark = fence_mark(line);
    return mark && strncmp(opening, mark, strspn(opening, "`~")) == 0;
}

size_t find_fence(const char *text, size_t from, struct fence *fence) {
    const char *line = text + from;
    while (*line && !fence_mark(line)) line += line_size(line);
    if (!*line) return 0;
    const char *opening = fence_mark(line);
    const char *tag = opening + mark_size(opening);
    tag += strspn(tag, " {.");
    snprintf(fence->tag, sizeof fence->tag, "%.*s", (int)strcspn(tag, " \t\r\n[}-"), tag);
    fence->indent = strspn(line, " \t");

    line += line_size(line);
    fence->start = (size_t)(line - text);
    /* The end of the text closes a block too. */
    while (*line && !closes_fence(line, opening)) line += line_size(line);
    fence->end = (size_t)(line - text);
    return fence->end + line_size(line);
}

void keep_fence(char *text, const struct fence *fence) {
    drop(text, fence->start);
    for (char *line = text + fence->start; line < text + fence->end; line += line_size(line)) {
        size_t indent = strspn(line, " \t");
        drop(line, indent < fence->indent ? indent : fence->indent);
    }
    drop(text + fence->end, strlen(text + fence->end));
}

struct plugin_marks {
    const char *begin, *end;
};

static void keep_between(char *text, struct plugin_marks marks) {
    bool is_inside = false;
    const char *mark = strstr(text, marks.begin);
    for (char *line = text; *line; line += line_size(line)) {
        bool has_mark = mark && mark < line + line_size(line);
        if (has_mark || !is_inside) drop(line, line_size(line));
        if (!has_mark) continue;
        is_inside = !is_inside;
        mark = strstr(line, is_inside ? marks.end : marks.begin);
    }
}

void keep_marked(char *text) {
    static const struct plugin_marks marks[] = {
        {"@lc code=start", "@lc code=end"},
        {"@lc code=begin", "@lc code=end"},
        {"@leet start", "@leet end"},
        {"leetcode submit region begin", "leetcode submit region end"},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *begin = strstr(text, marks[i].begin);
        if (!begin || !strstr(begin + line_size(begin), marks[i].end)) continue;
        keep_between(text, marks[i]);
        return;
    }
}
