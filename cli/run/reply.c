#include "run/reply.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int take_ready_line(const char *line, struct text *error) {
    char *message = NULL;
    int number = (int)strtol(line + strlen("ready"), &message, 10);
    release_text(error);
    if (*message == ' ') add_bytes(error, message + 1, strcspn(message + 1, "\n"));
    return number;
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
