/* A failing maze that is too large for a screen goes to a file. */
#ifndef CLI_REPORT_SAVED_MAZE_H
#define CLI_REPORT_SAVED_MAZE_H

#include "base/text.h"

/* Saves in the current folder, or else the temporary one, and never overwrites. A file that already
 * holds just these mazes is used again. Sets `path`, or returns false. */
bool save_mazes(struct text *path, const char *mazes, int side);

#endif
