/* What a driver is sent, and what it or a program writes back. language.h has the protocol. */
#ifndef SOLUTION_REPLY_H
#define SOLUTION_REPLY_H

#include "base/text.h"
#include "judge/judge.h"

/* An error in what follows the solution, such as its author's tests. The judge goes on after it. */
struct load_error {
    int line;
    char message[200]; /* empty if there was none */
};

/* From a driver's first line. */
struct load_error take_ready_line(const char *line);

/* Without its ending. */
void add_request_line(struct text *line, const struct request *request);

/* For a request with fuel. The outcome's output is then the log, within `reply`. */
void take_probed_answer(char *reply, struct outcome *outcome);

/* The answer is the last line that is not blank. */
void take_answer(const char *reply, struct outcome *outcome);

#endif
