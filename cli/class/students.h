/* Who is in a download, and which files are each one's latest attempt. */
#ifndef CLI_CLASS_STUDENTS_H
#define CLI_CLASS_STUDENTS_H

#include "class/code_files.h"
#include "class/labels.h"

struct student {
    char *name, *id; /* the id is null unless a system gave one */
    enum system system;
    bool is_late;
    struct handed_file *files;
    size_t file_count;
};

struct roster {
    struct student *students; /* in the order of their files */
    size_t count;
    struct text strays; /* the names of loose files that are nobody's, with commas between */
};

struct roster find_students(const struct download *download);
void release_roster(struct roster *roster);

#endif
