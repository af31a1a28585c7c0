#include "judge/capture.h"
#include "command.h"
#include "judge/grid.h"
#include "judge/workspace.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void clear_capture(struct capture *capture) {
    capture->total = capture->size = 0;
    capture->text[0] = '\0';
}

void add_to_capture(struct capture *capture, const char *bytes, size_t count) {
    enum { FULL = 2 * CAPTURE_PART };
    capture->total += count;
    while (count > 0) {
        size_t taken = count < CAPTURE_PART ? count : CAPTURE_PART;
        if (capture->size + taken > FULL) {
            size_t dropped = capture->size + taken - FULL;
            char *middle = capture->text + CAPTURE_PART;
            capture->size -= dropped;
            memmove(middle, middle + dropped, capture->size - CAPTURE_PART);
        }
        for (size_t i = 0; i < taken; i++)
            capture->text[capture->size++] = (char)(bytes[i] ? bytes[i] : '?');
        bytes += taken;
        count -= taken;
    }
    capture->text[capture->size] = '\0';
}

static bool is_noise(const char *line) {
    static const char *const marks[] = {" driver.",
                                        "/driver.",
                                        "__libc_start",
                                        " in _start ",
                                        "javafx.util.Pair$",
                                        "java.base/jdk.internal",
                                        "java.base/java.lang.reflect",
                                        "java.base/java.lang.Thread",
                                        "node:internal",
                                        "main.snakemaze",
                                        "main.main()",
                                        "# command-line-arguments",
                                        "==ABORTING",
                                        "========"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strstr(line, marks[i])) return true;
    return strncmp(line, "driver.", strlen("driver.")) == 0 && !strstr(line, "error") &&
           !strstr(line, "undefined");
}

static size_t matched(const char *text, const char *word) {
    size_t length = word ? strlen(word) : 0;
    return length && strncmp(text, word, length) == 0 ? length : 0;
}

static void write_line(FILE *out, const char *line, const char *copy_name, const char *user_path,
                       const char *prefix) {
    enum { LONGEST_LINE = 400 };
    for (const char *at = line; *at;) {
        size_t folder = matched(at, workspace_path());
        folder += folder && at[folder] == '/';
        folder += matched(at + folder, "./");
        size_t name = matched(at + folder, copy_name), hidden = matched(at, prefix);
        if (name && (at == line || !isalnum((unsigned char)at[-1]))) {
            fputs(user_path, out);
            at += folder + name;
        } else if (hidden) {
            at += hidden;
        } else if (at - line > LONGEST_LINE + (prefix ? (ptrdiff_t)strlen(prefix) : 0)) {
            fputs("...", out);
            break;
        } else {
            fputc(*at++, out);
        }
    }
    fputc('\n', out);
}

char *tidy_capture(const struct capture *capture, const char *copy_name, const char *user_path,
                   const char *prefix) {
    enum { FIRST_LINES = 20, LAST_LINES = 24 };
    struct capture copy = *capture;
    /* A sanitizer's map of memory helps nobody here. */
    char *map = strstr(copy.text, "Shadow bytes around");
    if (map) *map = '\0';
    char *lines[sizeof copy.text], *rest = NULL, *tidy = NULL;
    size_t count = 0, size = 0;
    for (char *line = strtok_r(copy.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (!is_noise(line)) lines[count++] = line;
    FILE *out = open_memstream(&tidy, &size);
    require_memory(out);
    for (size_t i = 0; i < count; i++) {
        if (i < FIRST_LINES || i + LAST_LINES >= count)
            write_line(out, lines[i], copy_name, user_path, prefix);
        else if (i == FIRST_LINES)
            fputs("...\n", out);
    }
    require_memory(fclose(out) == 0);
    return tidy;
}
