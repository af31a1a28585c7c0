/* What goes back to Moodle. Each of these needs the workspace, and reports any failure. */
#ifndef CLI_CLASS_MOODLE_H
#define CLI_CLASS_MOODLE_H

#include "class/class.h"

/* Fails unless it is this class's worksheet. Notes who is in only one of the two. */
bool check_worksheet(struct class *class, const char *path);

/* The reply is the file. */
bool fill_worksheet(struct reply *reply, const struct class *class, const char *path);
bool pack_feedback(struct reply *reply, const struct class *class);

#endif
