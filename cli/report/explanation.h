/* A report for a person, on standard output: verdict and cause first, and all on one screen. */
#ifndef CLI_REPORT_EXPLANATION_H
#define CLI_REPORT_EXPLANATION_H

#include "run/session.h"

/* `command` is how to judge the same solution again, ready for the shell. */
void print_explanation(const struct session *session, const char *command);

#endif
