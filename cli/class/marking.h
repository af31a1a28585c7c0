/* From one student's files to a grade, and to all that is said of it. */
#ifndef CLI_CLASS_MARKING_H
#define CLI_CLASS_MARKING_H

#include "class/students.h"
#include "class/workers.h"
#include "diagnose/repair/repair.h"

/* In percent. */
enum { GRADE_WITH_ONE_CHANGE = 85 };

struct cause {
    const char *phrase;            /* the same for every student with this mistake */
    const char *picture, *caption; /* SVG and its text; both may be empty */
    int side;                      /* of the maze in the picture */
};

/* Its strings belong to the job that made it. */
struct mark {
    bool has_grade;
    enum verdict verdict;
    int score, percent;
    int line; /* of the repair or the error, or 0 */
    size_t cause_count;
    struct cause causes[MAX_FINDINGS];
    const char *review;       /* why a person should look; may be empty */
    const char *file;         /* the solution's path in the download; may be empty */
    const char *json_members; /* the judge's, with `files` */
    const char *explanation;  /* for the student */
};

/* For a worker. Writes what read_mark takes, or returns false after printing why there is no
 * grade. */
bool mark_student(const struct student *student, bool in_chinese);
struct mark read_mark(const struct job *job);

/* Sentences. */
void word_grading_rule(struct text *text);

#endif
