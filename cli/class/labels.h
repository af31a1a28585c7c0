/* What a course system writes into the name of a student's file or folder. docs/grading.md has the
 * forms. */
#ifndef CLI_CLASS_LABELS_H
#define CLI_CLASS_LABELS_H

#include "base/text.h"

enum system { NO_SYSTEM, CANVAS, MOODLE, BLACKBOARD };

struct label {
    enum system system;
    struct text student; /* for Blackboard, with the assignment's title before it */
    struct text id;
    struct text original; /* the name that the student gave the file; may be empty */
    uint64_t attempt;     /* a later one has a higher number */
    bool is_late, is_receipt;
};

/* The system whose form a name has. An ordinary name can have Canvas's by chance. */
enum system system_of(const char *name);

/* The name must have that system's form. */
struct label read_label(const char *name, enum system system, bool is_folder);
void release_label(struct label *label);

#endif
