/* What a driver or a program writes back. */
#ifndef CLI_RUN_REPLY_H
#define CLI_RUN_REPLY_H

#include "judge/runs.h"
#include "present/text.h"

/* From a driver's first line, any error while loading. Returns its line. */
int take_ready_line(const char *line, struct text *error);

/* The answer is the last line that is not blank. */
void take_answer(const char *reply, struct outcome *outcome);

#endif
