/* What a runtime prints when a solution crashes or is stopped. */
#include "solution/errors.h"
#include "solution/mentions.h"

#include <stdio.h>

/* The user's lines that were running, innermost first. */
struct frames {
    int lines[24];
    size_t count;
};

/* From `text` up to `end`, which may be null. */
static struct frames find_frames(const struct copy *copy, const char *text, const char *end) {
    struct frames frames = {0};
    for (struct mention mention = {.end = text}; next_mention(copy, &mention);) {
        if (frames.count == COUNT_OF(frames.lines) || (end && mention.start >= end)) break;
        if (is_users_line(copy, mention.line)) frames.lines[frames.count++] = mention.line;
    }
    return frames;
}

static size_t times_among(const int *lines, size_t count, int line) {
    size_t times = 0;
    for (size_t i = 0; i < count; i++)
        if (lines[i] == line) times++;
    return times;
}

/* Of several, the first in the file. */
static int commonest_line(const struct frames *frames) {
    int best = 0;
    size_t most = 0;
    for (size_t i = 0; i < frames->count; i++) {
        int line = frames->lines[i];
        size_t times = times_among(frames->lines, frames->count, line);
        if (times < most || (times == most && line >= best)) continue;
        best = line;
        most = times;
    }
    return best;
}

static void take_callers(const struct frames *frames, struct outcome *outcome) {
    size_t count = 0;
    for (size_t i = 0; i < frames->count && count < COUNT_OF(outcome->callers); i++) {
        int line = frames->lines[i];
        bool is_new = line != outcome->line && times_among(outcome->callers, count, line) == 0;
        if (is_new) outcome->callers[count++] = line;
    }
}

static void take_lines(const struct copy *copy, const char *trace, struct outcome *outcome) {
    enum { MOST_REPEATS_WITHOUT_RECURSION = 3 };
    /* After the calls that were running, AddressSanitizer goes on to the memory's history. */
    struct frames frames = find_frames(copy, trace, strstr(trace, " is located "));
    const char *allocation = strstr(trace, "allocated by thread");
    if (allocation)
        outcome->memory_line = find_frames(copy, allocation, strstr(allocation, "\n\n")).lines[0];
    if (frames.count > 0) outcome->outermost_line = frames.lines[frames.count - 1];

    int commonest = commonest_line(&frames);
    bool recurses =
        times_among(frames.lines, frames.count, commonest) > MOST_REPEATS_WITHOUT_RECURSION;
    if (outcome->error_kind == FULL_STACK && recurses) outcome->error_kind = DEEP_RECURSION;
    if (outcome->error_kind == DEEP_RECURSION) {
        outcome->line = commonest; /* the innermost is wherever the stack happened to end */
    } else {
        outcome->line = frames.lines[0];
        take_callers(&frames, outcome);
    }
}

static enum error_kind kind_of_error(const struct error_patterns *errors, const char *message) {
    for (const struct error_type *type = errors->types; type->pattern; type++)
        if (begins_with_pattern(message, type->pattern, NULL)) return type->kind;
    return OTHER_ERROR;
}

/* What `pattern` captures in the trace, or else its first line. */
static void take_message(const char *trace, const char *pattern, struct outcome *outcome) {
    struct match match = {.capture = trace, .capture_size = (int)strcspn(trace, "\r\n")};
    find_pattern(trace, pattern, &match);
    if (outcome->ending == CRASHED && match.capture_size > 0)
        snprintf(outcome->text, sizeof outcome->text, "%.*s", match.capture_size, match.capture);
}

void take_trace(const struct copy *copy, char *printed, struct outcome *outcome) {
    const struct error_patterns *errors = copy->solution->language->errors;
    const char *drivers = strstr(printed, TRACE_MARK);
    struct match runtimes = {0};
    find_pattern(printed, errors->trace_start, &runtimes);
    if (!drivers && !runtimes.start) return;

    bool is_runtimes = runtimes.start && (!drivers || runtimes.start < drivers);
    const char *start = is_runtimes ? runtimes.start : drivers;
    const char *trace = is_runtimes ? start : start + strlen(TRACE_MARK);
    take_message(trace, is_runtimes ? errors->message : NULL, outcome);
    outcome->error_kind = kind_of_error(errors, outcome->text);
    take_lines(copy, trace, outcome);
    printed[start - printed] = '\0';
}
