/* The temporary folder in which solutions are built and run. The judge opens one, which its
 * forks share. It is removed however the judge ends. */
#ifndef CLI_RUN_WORKSPACE_H
#define CLI_RUN_WORKSPACE_H

#include <limits.h>
#include <stdbool.h>

/* These report any failure. */
bool open_workspace(void);
const char *workspace_path(void);
/* Makes a new folder in the workspace. Its path has no links in it, as tools print it. */
bool make_folder(char path[PATH_MAX]);
bool write_file_in(const char *folder, const char *name, const char *text);

/* None of these follows a link that a solution has left, or reports a failure. Only the first is
 * safe while the solution runs. */
bool create_file_in(const char *folder, const char *name);
void make_executable(const char *folder, const char *name);
void remove_in(const char *folder, const char *name);
void remove_tree(const char *path);

/* Returns false, with errno set, if it is too long. */
bool join_path(char path[PATH_MAX], const char *folder, const char *name);

#endif
