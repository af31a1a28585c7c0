#include "diagnose/splice.h"

#include <stdarg.h>

static void add_splice(struct splices *splices, struct splice added, bool goes_first) {
    APPEND(splices->at, splices->count, added);
    for (struct splice *at = &splices->at[splices->count - 1]; at > splices->at; at--) {
        bool is_tied = at[-1].start == added.start;
        if (at[-1].start < added.start || (is_tied && !goes_first && at[-1].end <= added.end))
            break;
        at[0] = at[-1];
        at[-1] = added;
    }
}

void splice(struct splices *splices, int start, int end, const char *format, ...) {
    struct text text = {0};
    va_list values;
    va_start(values, format);
    add_formatted(&text, format, values);
    va_end(values);
    add_splice(splices, (struct splice){start, end, text.data}, false);
}

void surround(struct splices *splices, struct span span, const char *before, const char *after) {
    int start = span.first->start, end = span.end[-1].end;
    add_splice(splices, (struct splice){start, start, copy_of(before)}, false);
    add_splice(splices, (struct splice){end, end, copy_of(after)}, true);
}

void add_spliced(struct text *text, const char *original, int start, int end,
                 const struct splices *splices) {
    for (size_t i = 0; i < splices->count; i++) {
        const struct splice *each = &splices->at[i];
        if (each->start < start || each->end > end) continue;
        add_text(text, "%.*s%s", each->start - start, original + start, each->text);
        start = each->end;
    }
    add_text(text, "%.*s", end - start, original + start);
}

void add_spliced_file(struct text *file, const struct solution *solution,
                      const struct splices *splices) {
    const char *line = solution->tokens.first->text,
               *ending = strstr(solution->file, "\r\n") ? "\r\n" : "\n";
    while (line > solution->code && line[-1] != '\n') line--;
    size_t margin = 0; /* the indentation of a fence, which the code lacks */
    while (line[margin] == DROPPED &&
           solution->file[line - solution->code + (ptrdiff_t)margin] == ' ')
        margin++;
    int done = 0;
    for (const struct splice *each = splices->at; each < END_OF(splices->at, splices->count);
         each++) {
        if (each->start < done) continue;
        add_text(file, "%.*s", each->start - done, solution->file + done);
        size_t column = SIZE_MAX / 2;
        for (const char *at = each->text; *at; at++) {
            column = *at == '\n' ? 0 : column + 1;
            if (*at == '\n') add_text(file, "%s", ending);
            if (*at == DROPPED && column <= margin) add_text(file, " ");
            if (!strchr("\r\n\xFF", *at)) add_bytes(file, at, 1);
        }
        done = each->end;
    }
    add_text(file, "%s", solution->file + done);
}

void release_splices(struct splices *splices) {
    for (size_t i = 0; i < splices->count; i++) free(splices->at[i].text);
    free(splices->at);
    *splices = (struct splices){0};
}

void take_probed_code(struct solution *altered, const struct solution *solution, const char *code) {
    release_solution(altered);
    altered->path = solution->path;
    altered->is_probed = true;
    take_code(altered, code, solution->language);
}
