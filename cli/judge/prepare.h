/* From a solution as its author saved it, to files in the workspace that build. */
#ifndef CLI_JUDGE_PREPARE_H
#define CLI_JUDGE_PREPARE_H

#include "judge/languages.h"

#include <stdbool.h>

/* Reports any failure. */
bool prepare_files(const struct language *language, const char *path);

#endif
