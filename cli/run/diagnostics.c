#include "run/diagnostics.h"
#include "run/pattern.h"
#include "support/messages.h"

#include <ctype.h>
#include <stdlib.h>

struct mention {
    const char *start;     /* of the copy's path */
    const char *separator; /* what lies between its name and the number */
    const char *digits, *end;
    int line; /* in the user's file; 0 if none is given */
};

static bool ends_with(const char *start, const char *end, const char *ending) {
    size_t length = strlen(ending);
    return (size_t)(end - start) >= length && strncmp(end - length, ending, length) == 0;
}

static bool find_mention(const struct prepared_source *copy, const char *text,
                         struct mention *mention) {
    static const char *const separators[] = {":line ", "\", line ", ":", "("};
    const char *name = copy->solution->language->copy_name, *at = strstr(text, name);
    while (at && ((at > text && (isalnum((unsigned char)at[-1]) || at[-1] == '_')) ||
                  isalnum((unsigned char)at[strlen(name)])))
        at = strstr(at + 1, name);
    if (!at) return false;
    const char *separator = at + strlen(name);
    if (ends_with(text, at, "./")) at -= 2;
    if (at > text && ends_with(text, at - 1, copy->folder)) at -= strlen(copy->folder) + 1;
    *mention = (struct mention){at, separator, separator, separator, 0};
    for (size_t i = 0; i < COUNT_OF(separators) && mention->end == separator; i++) {
        const char *digits = separator + strlen(separators[i]);
        if (strncmp(separator, separators[i], strlen(separators[i])) != 0 ||
            !isdigit((unsigned char)*digits))
            continue;
        char *end = NULL;
        int line = (int)strtol(digits, &end, 10) - copy->lines_before;
        *mention = (struct mention){at, separator, digits, end, line};
    }
    return true;
}

static bool is_users(const struct prepared_source *copy, int line) {
    return line >= 1 && line <= copy->solution->line_count;
}

/* In a deep recursion, the innermost frame is wherever the stack happened to end. */
static int commonest(const int *lines, size_t count) {
    size_t best = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        size_t times = 0;
        for (size_t k = 0; k < count; k++) times += lines[k] == lines[i];
        if (times > most || (times == most && lines[i] < lines[best])) best = i;
        if (times > most) most = times;
    }
    return lines[best];
}

static enum error_kind classify_error(const struct language *language, const char *message) {
    static const struct error_sign usual[] = {
        {"StackOverflow", DEEP_RECURSION}, {"stack-overflow", DEEP_RECURSION},
        {"tack overflow", DEEP_RECURSION}, {"empty", NOTHING_TO_TAKE},
        {"out of bounds", BAD_INDEX},      {"OutOfBounds", BAD_INDEX},
        {"out of range", BAD_INDEX},       {"OutOfRange", BAD_INDEX}};
    for (const struct error_sign *sign = language->error_signs;
         IS_WITHIN(sign, language->error_signs) && sign->words; sign++)
        if (strstr(message, sign->words)) return sign->kind;
    for (const struct error_sign *sign = usual; IS_WITHIN(sign, usual); sign++)
        if (strstr(message, sign->words)) return sign->kind;
    return OTHER_ERROR;
}

static void take_lines(const struct prepared_source *copy, const char *trace,
                       struct outcome *outcome) {
    int lines[24];
    size_t count = 0, caller_count = 0;
    struct mention mention = {.end = trace};
    while (count < COUNT_OF(lines) && find_mention(copy, mention.end, &mention))
        if (is_users(copy, mention.line)) lines[count++] = mention.line;
    if (count == 0) return;
    outcome->line = outcome->error_kind == DEEP_RECURSION ? commonest(lines, count) : lines[0];
    for (size_t i = 0; i < count && caller_count < COUNT_OF(outcome->callers); i++) {
        bool is_new = lines[i] != outcome->line && outcome->error_kind != DEEP_RECURSION;
        for (size_t k = 0; k < caller_count; k++) is_new &= lines[i] != outcome->callers[k];
        if (is_new) outcome->callers[caller_count++] = lines[i];
    }
}

void take_trace(const struct prepared_source *copy, char *printed, struct outcome *outcome) {
    const struct language *language = copy->solution->language;
    struct match match;
    char *start = strstr(printed, TRACE_MARK);
    const char *trace = start ? start + strlen(TRACE_MARK) : NULL;
    bool is_ours = start != NULL;
    if (find_pattern(printed, language->trace_start, &match) && (!start || match.start < start)) {
        trace = start = printed + (match.start - printed);
        is_ours = false;
    }
    if (!start) return;
    if (is_ours || !find_pattern(trace, language->message, &match))
        match = (struct match){.capture = trace, .capture_size = (int)strcspn(trace, "\r\n")};
    if (outcome->ending == CRASHED && match.capture_size > 0)
        snprintf(outcome->text, sizeof outcome->text, "%.*s", match.capture_size, match.capture);
    outcome->error_kind = classify_error(language, outcome->text);
    take_lines(copy, trace, outcome);
    *start = '\0';
}

static void add_line(struct text *out, const struct prepared_source *copy, const char *line) {
    enum { LONGEST = 300 };
    size_t limit = out->size + LONGEST + strlen(copy->solution->path);
    for (struct mention mention; find_mention(copy, line, &mention); line = mention.end) {
        add_text(out, "%.*s%s%.*s", (int)(mention.start - line), line, copy->solution->path,
                 (int)(mention.digits - mention.separator), mention.separator);
        /* What the judge adds at the end is the end of the file, as far as the user can see. */
        int last = copy->solution->line_count, number = mention.line < last ? mention.line : last;
        if (mention.end > mention.digits) add_text(out, "%d", number < 1 ? 1 : number);
    }
    size_t room = limit > out->size ? limit - out->size : 0;
    add_text(out, "%.*s%s\n", (int)room, line, strlen(line) > room ? "..." : "");
}

int add_compiler_messages(struct text *out, const struct prepared_source *copy,
                          const char *printed) {
    enum { MOST_LINES = 16 };
    struct match first_error; /* warnings before it would only bury it */
    if (find_pattern(printed, "^(.*: )?(fatal )?error[: []", &first_error))
        printed = first_error.start;
    char *lines = strdup(printed), *rest = NULL;
    require_memory(lines);
    int count = 0, first_line = 0;
    for (char *line = strtok_r(lines, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        if (find_pattern(line, copy->solution->language->noise, NULL)) continue;
        struct mention mention;
        if (!first_line && find_mention(copy, line, &mention)) first_line = mention.line;
        if (count < MOST_LINES) add_line(out, copy, line);
        if (count++ == MOST_LINES) add_text(out, "...\n");
        if (count > MOST_LINES && first_line) break;
    }
    free(lines);
    return is_users(copy, first_line) ? first_line : 0;
}
