/* What a driver is sent, and what it or a program writes back. driver.h has the protocol. */
#ifndef SOLUTION_REPLY_H
#define SOLUTION_REPLY_H

#include "base/text.h"
#include "judge/judge.h"

/* Without its ending. */
void add_request_line(struct text *line, const struct request *request);

/* For a request with fuel. The outcome's output is then the log, within `reply`. */
void take_probed_answer(char *reply, struct outcome *outcome);

/* The answer is the last line that is not blank. */
void take_answer(const char *reply, struct outcome *outcome);

/* The same for a program, which may prompt or label: failing that, it is the last whole number. */
void take_printed_answer(const char *printed, struct outcome *outcome);

#endif
