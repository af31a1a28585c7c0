#include "run/extract.h"
#include "judge/count.h"

#include <stdio.h>
#include <string.h>

static size_t line_length(const char *line) {
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

int line_number_at(const char *text, const char *place) {
    int number = 1;
    for (; text < place; text++) number += *text == '\n';
    return number;
}

const char *find_fence(const char *text, struct fence *fence) {
    const char *opening = NULL;
    for (; *text; text += line_length(text)) {
        const char *mark = text + strspn(text, " \t");
        size_t length = strspn(mark, *mark == '~' ? "~" : "`");
        if (length < 3) continue;
        if (opening && strncmp(opening, mark, strspn(opening, "`~")) == 0) {
            fence->end = text;
            return text + line_length(text);
        }
        if (opening) continue;
        opening = mark;
        *fence = (struct fence){text + line_length(text), text + strlen(text),
                                (size_t)(mark - text), ""};
        const char *tag = mark + length + strspn(mark + length, " {.");
        snprintf(fence->tag, sizeof fence->tag, "%.*s", (int)strcspn(tag, " \t\r\n[}-"), tag);
    }
    return opening ? text : NULL; /* the end of the text closes a block too */
}

/* Moves a line to `to`, without its first `dropped` bytes, and returns the end of it there. */
static char *keep_from(char *to, const char *line, size_t dropped) {
    size_t length = line_length(line), text_length = strcspn(line, "\n");
    if (dropped > text_length) dropped = text_length;
    return (char *)memmove(to, line + dropped, length - dropped) + length - dropped;
}

void keep_fence(char *text, const struct fence *fence) {
    char *to = text;
    for (const char *line = text, *next = NULL; line < fence->end; line = next) {
        size_t indent = strspn(line, " \t");
        next = line + line_length(line);
        if (indent > fence->indent) indent = fence->indent;
        to = keep_from(to, line, line < fence->start ? line_length(line) : indent);
    }
    *to = '\0';
}

static const char *const MARKS[][2] = {
    {"@lc code=start", "@lc code=end"},
    {"@lc code=begin", "@lc code=end"},
    {"@leet start", "@leet end"},
    {"leetcode submit region begin", "leetcode submit region end"},
};

static bool line_has(const char *line, const char *mark) {
    for (size_t at = 0; line[at] && line[at] != '\n'; at++)
        if (strncmp(line + at, mark, strlen(mark)) == 0) return true;
    return false;
}

static void keep_between(char *text, const char *const marks[2]) {
    char *to = text;
    bool is_inside = false;
    for (const char *line = text, *next = NULL; *line; line = next) {
        next = line + line_length(line);
        bool is_mark = line_has(line, marks[is_inside]);
        to = keep_from(to, line, is_inside && !is_mark ? 0 : line_length(line));
        is_inside ^= is_mark;
    }
    *to = '\0';
}

void keep_marked(char *text) {
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        const char *begin = strstr(text, MARKS[i][0]);
        if (!begin || !strstr(begin + line_length(begin), MARKS[i][1])) continue;
        keep_between(text, MARKS[i]);
        return;
    }
}

/* Blanks from `at` through the first `end` after `skipped` bytes, and returns the text after it. */
static char *blank_through(char *at, size_t skipped, const char *end) {
    const char *found = strstr(at + skipped, end);
    for (const char *last = found ? found + strlen(end) : at + strlen(at); at < last; at++)
        if (*at != '\n') *at = ' ';
    return at;
}

/* A quote that its line does not close, such as that of a Rust lifetime, starts no string. */
static char *pass_string(char *start) {
    char *end = start + 1;
    while (*end && *end != *start && *end != '\n') end += end[0] == '\\' && end[1] ? 2 : 1;
    bool is_lifetime = *start == '\'' && strchr("&<", start[-1]);
    if (*end != *start || is_lifetime) return start + 1;
    for (char *at = start; at < end; at++)
        if (strchr("{}()", *at)) *at = ' ';
    return end + 1;
}

void blank_comments(char *text, bool uses_hash) {
    for (char *at = text; *at;) {
        if (uses_hash ? *at == '#' : strncmp(at, "//", 2) == 0)
            at = blank_through(at, 1, "\n");
        else if (!uses_hash && strncmp(at, "/*", 2) == 0)
            at = blank_through(at, 2, "*/");
        else if (strncmp(at, "\"\"\"", 3) == 0 || strncmp(at, "'''", 3) == 0)
            at = blank_through(at, 3, *at == '"' ? "\"\"\"" : "'''");
        else if (at > text && strchr("\"'`", *at))
            at = pass_string(at);
        else
            at++;
    }
}
