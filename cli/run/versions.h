/* Which version of a language's tools is used, where the machine has several. */
#ifndef CLI_RUN_VERSIONS_H
#define CLI_RUN_VERSIONS_H

#include "present/judgement.h"

/* Sets SNAKEMAZE_TOOL for all that this process starts, if the project around a file of the user's
 * asks for a version. `path` is null for any other code. */
struct versions choose_versions(const struct language *language, const char *path);

#endif
