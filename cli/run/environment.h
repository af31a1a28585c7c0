/* The variables that tools and solutions get. None of the user's may change a verdict. */
#ifndef CLI_RUN_ENVIRONMENT_H
#define CLI_RUN_ENVIRONMENT_H

#include <stdbool.h>

/* Variables that list folders of headers, libraries or packages. Null ends them. */
extern const char *const SEARCH_PATHS[];

/* For a process that is about to become a tool or a solution. It loses the settings of compilers
 * and runtimes. Without the user's rights, it keeps only what says where tools and packages are. */
void clean_environment(bool has_users_rights);

/* Whether the user has this variable, and only uncontained code would get it. */
bool is_hidden_by_sandbox(const char *name);

#endif
