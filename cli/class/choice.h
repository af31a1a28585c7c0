/* Which of a student's files is the solution. */
#ifndef CLI_CLASS_CHOICE_H
#define CLI_CLASS_CHOICE_H

#include "class/code_files.h"

/* Returns null, and adds a phrase to `why`, if there is none or it could be either of two. */
const struct code_file *choose_solution(const struct code_file *files, size_t count,
                                        struct text *why);

/* Adds a phrase if another file gives cause to doubt the grade of this one. */
void word_doubt(struct text *text, const struct code_file *chosen, bool is_accepted,
                const struct code_file *files, size_t count);

#endif
