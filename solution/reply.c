#include "solution/reply.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void take_answer(const char *reply, struct outcome *outcome) {
    enum { MOST_QUOTED = 60 };
    const char *end = reply + strlen(reply);
    while (end > reply && isspace((unsigned char)end[-1])) end--;
    const char *line = end;
    while (line > reply && line[-1] != '\n') line--;
    char *number_end = NULL;
    errno = 0;
    outcome->answer = strtoll(line, &number_end, 10);
    bool is_integer = line < end && number_end == end && errno == 0;
    if (is_integer) return;
    outcome->ending = GAVE_NON_INTEGER;
    outcome->answer = 0;
    int size = end - line < MOST_QUOTED ? (int)(end - line) : MOST_QUOTED;
    snprintf(outcome->text, sizeof outcome->text, "%.*s", size, line);
}

static bool is_letter_or_digit(char c) {
    return isalnum((unsigned char)c);
}

static bool is_time(const char *after) {
    static const char units[] = "s ms us µs μs ns sec secs seconds milliseconds microseconds "
                                "nanoseconds 秒 毫秒";
    if (*after == ' ') after++;
    return is_among(after, strcspn(after, " .,)\r\n"), units);
}

/* As in "Row 2: ", or "n (up to 100): No route". But "11 (time: 0.2)" has a label of its own. */
static bool is_in_prompt(const char *after) {
    if (begins(after, ":") || begins(after, "：")) return true;
    const char *colon = after + strcspn(after, ":\n");
    if (*colon != ':') return false;
    return !isdigit((unsigned char)colon[1 + strspn(colon + 1, " -")]);
}

/* Whether the digits are a number of their own, and not part of 6x6 or 0.5. */
static bool stands_alone(const char *printed, const char *start, const char *end) {
    bool is_joined_before = start > printed && is_letter_or_digit(start[-1]);
    bool is_fraction = start - printed > 1 && start[-1] == '.' && isdigit((unsigned char)start[-2]);
    bool has_fraction = end[0] == '.' && isdigit((unsigned char)end[1]);
    return !is_joined_before && !is_letter_or_digit(*end) && !is_fraction && !has_fraction;
}

static bool has_later_line(const char *at) {
    at += strcspn(at, "\n");
    return at[strspn(at, " \t\r\n")] != '\0';
}

/* Picks the number with these digits, if it could be an answer. Returns their end. */
static const char *consider_number(const char *printed, const char *digits,
                                   struct outcome *outcome) {
    bool has_minus = digits > printed && digits[-1] == '-';
    const char *start = has_minus ? digits - 1 : digits;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(start, &end, 10);
    bool is_whole = errno == 0 && stands_alone(printed, digits, end);
    if (!is_whole || is_time(end) || is_in_prompt(end)) return end;
    bool may_be_hyphen = start > printed && is_letter_or_digit(start[-1]);
    outcome->is_picked_in_doubt = outcome->is_picked || may_be_hyphen || has_later_line(end);
    outcome->is_picked = true;
    outcome->answer = number;
    return end;
}

void take_printed_answer(const char *printed, struct outcome *outcome) {
    static const char digits[] = "0123456789";
    take_answer(printed, outcome);
    if (outcome->ending == ANSWERED) return;
    for (const char *at = strpbrk(printed, digits); at; at = strpbrk(at, digits))
        at = consider_number(printed, at, outcome);
    if (!outcome->is_picked) return;
    outcome->ending = ANSWERED;
    outcome->text[0] = '\0';
}

/* Cuts off what follows the last tab, and returns it. */
static const char *take_last_field(char *reply) {
    char *tab = strrchr(reply, '\t');
    if (!tab) return "";
    *tab = '\0';
    return tab + 1;
}

void take_probed_answer(char *reply, struct outcome *outcome) {
    outcome->output = take_last_field(reply);
    outcome->fuel_left = strtol(take_last_field(reply), NULL, 10);
    take_answer(reply, outcome);
    if (strcmp(reply, "stopped") == 0) outcome->ending = STOPPED_BY_PROBE;
}

void add_request_line(struct text *line, const struct request *request) {
    char digits[MAX_JUDGED_SIDE * MAX_JUDGED_SIDE];
    add_bytes(line, digits, (size_t)(write_digits(digits, request->maze) - digits));
    if (request->fuel) add_text(line, " %d %ld", request->variant, request->fuel);
}
