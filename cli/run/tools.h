/* Compilers, and the other commands that run to their end with no maze. */
#ifndef CLI_RUN_TOOLS_H
#define CLI_RUN_TOOLS_H

#include "base/text.h"
#include "run/process.h"
#include "solution/language.h"

#include <limits.h>

/* `folders` is a list such as PATH, or null for the usual ones. */
bool find_tool(char path[PATH_MAX], const char *tool, const char *folders);

/* Adds what it prints, and returns how it ended. */
enum event run_tool(struct text *printed, const struct launch *launch, bool *has_succeeded);

/* The same for one of a language's commands, uncontained in an empty folder. Returns false if it
 * was abandoned. */
bool run_trusted(struct text *printed, const struct language *language, const char *call);

/* A command for the shell: the language's scripts, and then a call of one of their functions. */
struct text tool_command(const struct language *language, const char *call);

/* The text of one of a language's files. */
const char *embedded_text(const char *path);
/* Writes them all, and reports any failure. */
bool write_language_files(const char *folder, const struct language *language);

#endif
