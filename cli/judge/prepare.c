#include "judge/prepare.h"
#include "command.h"
#include "files.h"
#include "judge/workspace.h"
#include "report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const MARKS[][2] = {
    {"@lc code=start", "@lc code=end"},
    {"@lc code=begin", "@lc code=end"},
    {"leetcode submit region begin", "leetcode submit region end"},
};

/* An editor plugin submits only what lies between its marks. Cuts `text` down to that, and gives
 * the number of lines that came before. */
static char *keep_marked(char *text, size_t *lines_before) {
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        char *begin = strstr(text, MARKS[i][0]), *end = begin ? strstr(begin, MARKS[i][1]) : NULL;
        if (begin) begin = strchr(begin, '\n');
        if (!begin || !end || end < begin) continue;
        while (*end != '\n') end--;
        end[1] = '\0';
        for (; text < begin; text++) *lines_before += *text == '\n';
        return begin;
    }
    return text;
}

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

/* Whether `word` occurs other than as part of a longer name. Every code has the empty word. */
static bool mentions(const char *code, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(code, word); at && length > 0; at = strstr(at + 1, word)) {
        bool begins = at == code || !(is_in_name(at[-1]) || at[-1] == '.');
        if (begins && !(is_in_name(at[length - 1]) && is_in_name(at[length]))) return true;
    }
    return length == 0;
}

static void write_supplies(FILE *out, const struct language *language, const char *code,
                           bool before) {
    for (const struct supply *supply = language->supplies; supply->used; supply++)
        if (mentions(code, supply->used) && !(supply->defined && mentions(code, supply->defined)))
            fputs(before ? supply->before : supply->after, out);
}

static void write_line(FILE *out, const struct language *language, const char *line,
                       size_t length) {
    for (const struct edit *edit = language->edits; edit->line_start; edit++) {
        size_t matched = strlen(edit->line_start);
        if (strncmp(line, edit->line_start, matched) != 0) continue;
        if (!edit->replacement) return;
        fputs(edit->replacement, out);
        line += matched;
        length -= matched;
        break;
    }
    /* Compilers refuse a comment in an older encoding, such as GBK. */
    for (size_t at = 0, size = 0; at < length; at += size ? size : 1) {
        size = (unsigned char)line[at] < 0x80 ? 1 : printable_length(line + at);
        fwrite(size ? line + at : "?", 1, size ? size : 1, out);
    }
}

static void write_copy(FILE *out, const struct language *language, char *text) {
    size_t lines_before = 0;
    if (strncmp(text, "\uFEFF", strlen("\uFEFF")) == 0) text += strlen("\uFEFF");
    const char *code = keep_marked(text, &lines_before);
    if (language->prefix) fputs(language->prefix, out);
    write_supplies(out, language, code, true);
    while (lines_before-- > 0) fputc('\n', out);
    for (const char *line = code; *line;) {
        size_t length = strcspn(line, "\n");
        write_line(out, language, line, length);
        fputc('\n', out);
        line += length + (line[length] == '\n');
    }
    write_supplies(out, language, code, false);
    if (language->suffix) fputs(language->suffix, out);
}

static bool write_driver(const char *name) {
    FILE *out = create_in_workspace(name);
    for (const struct driver *driver = DRIVERS; out && driver->name; driver++)
        if (strcmp(driver->name, name) == 0) fputs((const char *)driver->text, out);
    return out && finish_file(out);
}

bool prepare_files(const struct language *language, const char *path) {
    char *text = read_text_file(path);
    FILE *out = text ? create_in_workspace(language->copy_name) : NULL;
    if (out) write_copy(out, language, text);
    free(text);
    bool ok = out && finish_file(out);
    for (const char *const *name = language->drivers; ok && *name; name++) ok = write_driver(*name);
    return ok;
}
