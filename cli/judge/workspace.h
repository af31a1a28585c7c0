/* The temporary folder in which a solution is built and run. There is one at a time. */
#ifndef CLI_JUDGE_WORKSPACE_H
#define CLI_JUDGE_WORKSPACE_H

#include <stdbool.h>
#include <stdio.h>

/* These report any failure. */
bool open_workspace(void);
FILE *create_in_workspace(const char *name);
bool finish_file(FILE *file);

/* With no links in it, as tools print it. */
const char *workspace_path(void);
int workspace_descriptor(void);

/* Removes the folder and all in it. It also runs at exit. */
void close_workspace(void);

#endif
