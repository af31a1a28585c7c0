/* `judge` for many files, each of which is taken for a whole solution. */
#ifndef CLI_FOLDER_FOLDER_H
#define CLI_FOLDER_FOLDER_H

#include "run/session.h"

enum listing { AS_TABLE, AS_CSV, AS_JSON };

/* `paths` are files and folders. `language` is null unless the user named one. Returns an exit
 * status. */
int judge_files(char *const *paths, size_t count, const struct language *language,
                struct judge_options options, enum repair_mode repair, enum listing listing);

#endif
