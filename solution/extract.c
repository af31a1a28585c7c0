#include "solution/extract.h"
#include "solution/tokens.h"

#include <stdio.h>
#include <string.h>

static size_t line_size(const char *line) {
    size_t size = strcspn(line, "\n");
    return size + (line[size] == '\n');
}

void drop(char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (text[i] != '\n') text[i] = DROPPED;
}

void make_spaces_plain(char *text) {
    if (begins(text, "\uFEFF")) drop(text, strlen("\uFEFF"));
    for (struct character next; *text; text += next.size) {
        next = first_character(text);
        bool is_space = next.code == 0xA0 || (next.code >= 0x2000 && next.code <= 0x200A) ||
                        next.code == 0x202F || next.code == 0x3000;
        if (is_space || next.code == 0x200B) drop(text, next.size);
        if (is_space) text[next.size - 1] = ' ';
    }
}

size_t find_fence(const char *text, size_t from, struct fence *fence) {
    const char *opening = NULL;
    for (size_t next = 0; text[from]; from = next) {
        next = from + line_size(text + from);
        size_t indent = strspn(text + from, " \t\xFF");
        const char *mark = text + from + indent;
        size_t size = strspn(mark, *mark == '~' ? "~" : "`");
        if (size < 3) continue;
        if (opening && strncmp(opening, mark, strspn(opening, "`~")) == 0) {
            fence->end = from;
            return next;
        }
        if (opening) continue;
        opening = mark;
        *fence = (struct fence){next, next, strspn(text + from, " \t"), ""};
        const char *tag = mark + size + strspn(mark + size, " {.");
        snprintf(fence->tag, sizeof fence->tag, "%.*s", (int)strcspn(tag, " \t\r\n[}-"), tag);
    }
    if (!opening) return 0;
    fence->end = from; /* the end of the text closes a block too */
    return from;
}

void keep_fence(char *text, const struct fence *fence) {
    drop(text, fence->start);
    for (char *line = text + fence->start; line < text + fence->end; line += line_size(line)) {
        size_t indent = strspn(line, " \t");
        drop(line, indent < fence->indent ? indent : fence->indent);
    }
    drop(text + fence->end, strlen(text + fence->end));
}

static void keep_between(char *text, const char *const marks[2]) {
    bool is_inside = false;
    const char *mark = strstr(text, marks[0]);
    for (char *line = text; *line; line += line_size(line)) {
        bool is_mark = mark && mark < line + line_size(line);
        if (is_mark || !is_inside) drop(line, line_size(line));
        is_inside ^= is_mark;
        if (is_mark) mark = strstr(line, marks[is_inside]);
    }
}

void keep_marked(char *text) {
    static const char *const marks[][2] = {
        {"@lc code=start", "@lc code=end"},
        {"@lc code=begin", "@lc code=end"},
        {"@leet start", "@leet end"},
        {"leetcode submit region begin", "leetcode submit region end"},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *begin = strstr(text, marks[i][0]);
        if (!begin || !strstr(begin + line_size(begin), marks[i][1])) continue;
        keep_between(text, marks[i]);
        return;
    }
}
