#include "solution/errors.h"

#include <ctype.h>
#include <stdio.h>

/* A place where a message names the copy. */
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

static bool find_mention(const struct copy *copy, const char *text, struct mention *mention) {
    static const char *const separators[] = {":line ", "\", line ", ":", "("};
    const char *name = copy->solution->language->copy->name, *at = strstr(text, name);
    while (at && ((at > text && (isalnum((unsigned char)at[-1]) || at[-1] == '_')) ||
                  isalnum((unsigned char)at[strlen(name)])))
        at = strstr(at + 1, name);
    if (!at) return false;
    const char *separator = at + strlen(name);
    if (ends_with(text, at, "./")) at -= 2;
    if (*copy->folder && at > text && ends_with(text, at - 1, copy->folder))
        at -= strlen(copy->folder) + 1;
    *mention = (struct mention){at, separator, separator, separator, 0};
    for (size_t i = 0; i < COUNT_OF(separators) && mention->end == separator; i++) {
        const char *digits = separator + strlen(separators[i]);
        if (!begins(separator, separators[i]) || !isdigit((unsigned char)*digits)) continue;
        char *end = NULL;
        int line = (int)strtol(digits, &end, 10) - copy->lines_before;
        *mention = (struct mention){at, separator, digits, end, line};
    }
    return true;
}

static bool is_users(const struct copy *copy, int line) {
    return line >= 1 && line <= copy->solution->line_count;
}

static enum error_kind kind_of_error(const struct language *language, const char *message) {
    struct match match;
    for (const struct error_type *type = language->errors->types; type->pattern; type++)
        if (find_pattern(message, type->pattern, &match) && match.start == message)
            return type->kind;
    return OTHER_ERROR;
}

struct frames {
    int lines[24];
    size_t count;
};

/* The user's lines that are mentioned from `text` up to any `end`. */
static struct frames find_frames(const struct copy *copy, const char *text, const char *end) {
    struct frames frames = {0};
    struct mention mention = {.end = text};
    while (frames.count < COUNT_OF(frames.lines) && find_mention(copy, mention.end, &mention) &&
           (!end || mention.start < end))
        if (is_users(copy, mention.line)) frames.lines[frames.count++] = mention.line;
    return frames;
}

/* Returns the first of the lines that come most often, and says how often. */
static int commonest(const struct frames *frames, size_t *most) {
    int best = 0;
    for (size_t i = 0; i < frames->count; i++) {
        size_t times = 0;
        for (size_t k = 0; k < frames->count; k++) times += frames->lines[k] == frames->lines[i];
        if (times > *most || (times == *most && frames->lines[i] < best)) best = frames->lines[i];
        if (times > *most) *most = times;
    }
    return best;
}

static void take_lines(const struct copy *copy, const char *trace, struct outcome *outcome) {
    /* After the calls that were running, AddressSanitizer goes on to the memory's history. */
    struct frames frames = find_frames(copy, trace, strstr(trace, " is located "));
    const char *allocation = strstr(trace, "allocated by thread");
    if (allocation)
        outcome->memory_line = find_frames(copy, allocation, strstr(allocation, "\n\n")).lines[0];
    if (frames.count > 0) outcome->outermost_line = frames.lines[frames.count - 1];
    size_t repeats = 0, count = 0;
    int repeated = commonest(&frames, &repeats);
    if (outcome->error_kind == FULL_STACK && repeats > 3) outcome->error_kind = DEEP_RECURSION;
    /* In a deep recursion, the innermost frame is wherever the stack happened to end. */
    outcome->line = outcome->error_kind == DEEP_RECURSION ? repeated : frames.lines[0];
    for (size_t i = 0; i < frames.count && count < COUNT_OF(outcome->callers); i++) {
        bool is_new = frames.lines[i] != outcome->line && outcome->error_kind != DEEP_RECURSION;
        for (size_t k = 0; k < count; k++) is_new &= frames.lines[i] != outcome->callers[k];
        if (is_new) outcome->callers[count++] = frames.lines[i];
    }
}

void take_trace(const struct copy *copy, char *printed, struct outcome *outcome) {
    const struct language *language = copy->solution->language;
    struct match match;
    char *start = strstr(printed, TRACE_MARK);
    const char *trace = start ? start + strlen(TRACE_MARK) : NULL;
    bool is_ours = start != NULL;
    if (find_pattern(printed, language->errors->trace_start, &match) &&
        (!start || match.start < start)) {
        trace = start = printed + (match.start - printed);
        is_ours = false;
    }
    if (!start) return;
    if (is_ours || !find_pattern(trace, language->errors->message, &match))
        match = (struct match){.capture = trace, .capture_size = (int)strcspn(trace, "\r\n")};
    if (outcome->ending == CRASHED && match.capture_size > 0)
        snprintf(outcome->text, sizeof outcome->text, "%.*s", match.capture_size, match.capture);
    outcome->error_kind = kind_of_error(language, outcome->text);
    take_lines(copy, trace, outcome);
    *start = '\0';
}

static void add_line(struct text *out, const struct copy *copy, const char *line) {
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

/* Whether a line of a compiler's quotes or names code that the judge added. */
static bool shows_our_code(const struct copy *copy, const char *line) {
    struct match match;
    if (find_pattern(line, "^ *(\\d+) [|]", &match)) /* a numbered line of source */
        return !is_users(copy, (int)strtol(match.capture, NULL, 10) - copy->lines_before);
    for (const char *const *path = copy->solution->language->copy->files; *path; path++)
        if (strstr(line, strchr(*path, '/') + 1)) return true;
    const char *folder = *copy->folder ? strstr(line, copy->folder) : NULL;
    return find_pattern(folder ? folder + strlen(copy->folder) : line, "[Ss]nakemaze", NULL);
}

int add_compiler_messages(struct text *out, const struct copy *copy, const char *printed) {
    enum { MOST_SHOWN = 16 };
    struct match first_error; /* warnings before it would only bury it */
    if (find_pattern(printed, "^(.*: )?((fatal )?error[: []|undefined reference)", &first_error))
        printed = first_error.start;
    char *lines = copy_of(printed);
    int count = 0, first_line = 0;
    bool is_ours = false;
    for (char *line = lines, *next = NULL; *(line += strspn(line, "\r\n")); line = next) {
        next = line + strcspn(line, "\r\n");
        if (*next) *next++ = '\0';
        bool continues_quote = find_pattern(line, "^ +(\\d* *[|]|[~^])", NULL);
        is_ours = shows_our_code(copy, line) || (is_ours && continues_quote);
        if (is_ours || find_pattern(line, copy->solution->language->errors->noise, NULL)) continue;
        struct mention mention;
        if (!first_line && find_mention(copy, line, &mention)) first_line = mention.line;
        if (count < MOST_SHOWN) add_line(out, copy, line);
        if (count++ == MOST_SHOWN) add_text(out, "...\n");
        if (count > MOST_SHOWN && first_line) break;
    }
    free(lines);
    return is_users(copy, first_line) ? first_line : 0;
}

int next_mentioned_line(const struct copy *copy, const char **printed) {
    for (struct mention mention; find_mention(copy, *printed, &mention);) {
        *printed = mention.end;
        if (is_users(copy, mention.line)) return mention.line;
    }
    return 0;
}

struct warnings take_warnings(const struct copy *copy, const char *printed) {
    struct warnings warnings = {0};
    struct match match;
    for (struct mention mention = {.end = printed};
         warnings.count < COUNT_OF(warnings.at) && find_mention(copy, mention.end, &mention);) {
        if (!is_users(copy, mention.line) ||
            (warnings.count && warnings.at[0].line == mention.line) ||
            !find_pattern(mention.end, "^[:0-9]* warning: (.*)", &match) ||
            match.start != mention.end)
            continue;
        struct warning *warning = &warnings.at[warnings.count++];
        warning->line = mention.line;
        snprintf(warning->message, sizeof warning->message, "%.*s", match.capture_size,
                 match.capture);
    }
    return warnings;
}

const struct missing_feature *next_suspect(const struct solution *solution, const char *printed,
                                           const struct missing_feature *last,
                                           struct match *match) {
    const char *code = string_of(&solution->uncommented);
    const struct missing_feature *feature =
        last ? last + 1 : solution->language->errors->missing_features;
    for (; feature->symptom; feature++)
        if (find_pattern(printed, feature->symptom, match) &&
            (!feature->in_code || find_pattern(code, feature->in_code, NULL)))
            return feature;
    return NULL;
}
