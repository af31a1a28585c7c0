#include "solution/reply.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

struct load_error take_ready_line(const char *line) {
    char *rest = NULL;
    struct load_error error = {(int)strtol(line + strlen("ready"), &rest, 10), ""};
    if (*rest++ == ' ')
        snprintf(error.message, sizeof error.message, "%.*s", (int)strcspn(rest, "\n"), rest);
    return error;
}

void take_answer(const char *reply, struct outcome *outcome) {
    const char *end = reply + strlen(reply);
    while (end > reply && isspace((unsigned char)end[-1])) end--;
    const char *line = end;
    while (line > reply && line[-1] != '\n') line--;
    char *number_end = NULL;
    errno = 0;
    outcome->answer = strtoll(line, &number_end, 10);
    if (line < end && number_end == end && errno == 0) return;
    outcome->ending = GAVE_NON_INTEGER;
    outcome->answer = 0;
    snprintf(outcome->text, sizeof outcome->text, "%.*s", (int)(end - line < 60 ? end - line : 60),
             line);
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
