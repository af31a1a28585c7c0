/* Judges many files side by side, each in a process of its own so that none can spoil another. */
#ifndef CLI_GRADE_H
#define CLI_GRADE_H

#include "judge/judge.h"
#include "run/language.h"

enum listing { AS_TABLE, AS_CSV, AS_JSON };

/* `paths` are files and folders. `language` is null unless the user named one. Returns an exit
 * status. */
int grade_class(char *const *paths, size_t count, const struct language *language,
                struct judge_options options, enum listing listing);

#endif
