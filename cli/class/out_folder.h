/* The files that grading leaves. Both steps report any failure. */
#ifndef CLI_CLASS_OUT_FOLDER_H
#define CLI_CLASS_OUT_FOLDER_H

#include "class/class.h"

struct out_folder {
    const char *path;
    const char *worksheet; /* Moodle's, to fill in; or null */
    bool may_overwrite;
};

/* Before the long work: names each feedback file, sees that nothing is in the way, and makes the
 * folders. */
bool prepare_out_folder(const struct out_folder *out, struct class *class);

/* Needs the workspace. Adds a line on each file to `listing`. */
bool write_out_folder(const struct out_folder *out, const struct class *class,
                      struct text *listing);

#endif
