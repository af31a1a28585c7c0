#include "diagnose/splice.h"

/* Where a new splice goes among others that insert at the same byte. */
enum tie { GOES_LAST, GOES_FIRST };

static bool goes_before(const struct splice *added, const struct splice *other, enum tie tie) {
    if (added->start != other->start) return added->start < other->start;
    return tie == GOES_FIRST || added->end < other->end;
}

/* The list then owns its text. */
static void add_splice(struct splices *splices, struct splice added, enum tie tie) {
    APPEND(splices->at, splices->count, added);
    size_t i = splices->count - 1;
    for (; i > 0 && goes_before(&added, &splices->at[i - 1], tie); i--)
        splices->at[i] = splices->at[i - 1];
    splices->at[i] = added;
}

void splice(struct splices *splices, int start, int end, const char *format, ...) {
    struct text text = {0};
    va_list values;
    va_start(values, format);
    add_formatted(&text, format, values);
    va_end(values);
    add_splice(splices, (struct splice){.start = start, .end = end, .text = text.data}, GOES_LAST);
}

static struct splice insertion(int place, const char *text) {
    return (struct splice){.start = place, .end = place, .text = copy_of(text)};
}

/* So the text for an inner span lies within that for an outer one, on both sides. */
void surround(struct splices *splices, struct span span, const char *before, const char *after) {
    add_splice(splices, insertion(span.first->start, before), GOES_LAST);
    add_splice(splices, insertion(span.end[-1].end, after), GOES_FIRST);
}

void add_spliced(struct text *text, const char *original, int start, int end,
                 const struct splices *splices) {
    int done = start;
    for (size_t i = 0; i < splices->count; i++) {
        const struct splice *each = &splices->at[i];
        if (each->start < done || each->end > end) continue;
        add_text(text, "%.*s%s", each->start - done, original + done, each->text);
        done = each->end;
    }
    add_text(text, "%.*s", end - done, original + done);
}

/* ---- From the code back to the user's file ---- */

/* The spaces that indent a fence in Markdown, and its code. In the code they are DROPPED. */
static size_t margin_of(const struct solution *solution) {
    size_t line = (size_t)solution->tokens.first->start;
    while (line > 0 && solution->code[line - 1] != '\n') line--;
    size_t margin = 0;
    while (solution->code[line + margin] == DROPPED && solution->file[line + margin] == ' ')
        margin++;
    return margin;
}

/* Adds new code with the file's own line endings, and with its margin on each new line. */
static void add_as_in_file(struct text *file, const struct solution *solution, const char *code) {
    const char *ending = strstr(solution->file, "\r\n") ? "\r\n" : "\n";
    size_t margin_left = 0;
    for (const char *at = code; *at; at++) {
        if (*at == '\n') {
            add_text(file, "%s", ending);
            margin_left = margin_of(solution);
            continue;
        }
        if (*at == DROPPED && margin_left > 0) add_text(file, " ");
        if (*at != DROPPED && *at != '\r') add_bytes(file, at, 1);
        if (margin_left > 0) margin_left--;
    }
}

void add_spliced_file(struct text *file, const struct solution *solution,
                      const struct splices *splices) {
    int done = 0;
    for (size_t i = 0; i < splices->count; i++) {
        const struct splice *each = &splices->at[i];
        if (each->start < done) continue;
        add_text(file, "%.*s", each->start - done, solution->file + done);
        add_as_in_file(file, solution, each->text);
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
