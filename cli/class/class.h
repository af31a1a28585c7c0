/* A class and its grades, from which every file and listing is made. */
#ifndef CLI_CLASS_CLASS_H
#define CLI_CLASS_CLASS_H

#include "class/marking.h"

struct row {
    const struct student *student;
    struct mark mark;
    char *feedback_path;
};

struct class {
    const char *title;
    double points; /* the top grade */
    bool is_chinese;
    struct row *rows;
    size_t count;
    struct text notes; /* sentences for the teacher on what has no row; there may be none */
};

/* For "%g", which has digits enough up to MOST_POINTS. */
enum { MOST_POINTS = 10000 };
static inline double grade_of(const struct class *class, const struct row *row) {
    return (double)(long)(row->mark.percent * class->points + 0.5) / 100;
}

static inline bool needs_review(const struct row *row) {
    return row->mark.review[0] != '\0';
}

/* Each of these prints on standard output. */

/* gradebooks.c */
void print_grades_csv(const struct class *class);
void print_canvas_csv(const struct class *class);
void print_moodle_csv(const struct class *class); /* for want of the teacher's own worksheet */

/* listings.c */
void print_class_table(const struct class *class);
void print_class_json(const struct class *class);
/* Phrases: who it is; the verdict or "No grade"; and the causes, with their line. */
void word_student(struct text *text, const struct class *class, const struct row *row);
void word_result(struct text *text, const struct mark *mark);
void word_causes(struct text *text, const struct mark *mark);

/* overview.c */
void print_overview(const struct class *class);

#endif
