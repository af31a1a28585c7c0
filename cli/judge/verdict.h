/* A trial's outcome, on standard output. `output` is what the solution or its compiler printed. */
#ifndef CLI_JUDGE_VERDICT_H
#define CLI_JUDGE_VERDICT_H

#include "judge/trial.h"

void print_verdict(const struct trial *trial, const char *output);
void print_verdict_json(const struct trial *trial, const char *output);

#endif
