/* What a student is told: the failing maze and the line, and never the fix. */
#ifndef CLI_CLASS_FEEDBACK_H
#define CLI_CLASS_FEEDBACK_H

#include "class/class.h"
#include "class/helpers.h"
#include "present/judgement.h"

/* The judge's part, on standard output. */
void print_explanation_for_student(const struct judgement *judgement, const struct program *program,
                                   bool in_chinese);

/* The whole text, to be released. */
struct text feedback_of(const struct class *class, const struct row *row);

#endif
