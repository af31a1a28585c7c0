/* The grades of a class, on standard output. */
#ifndef CLI_REPORT_GRADES_H
#define CLI_REPORT_GRADES_H

#include "judge/report.h"

enum grade_status { JUDGED, NOT_JUDGED, PASSED_OVER };

enum { PHRASE_SIZE = 240 };

/* It holds no pointer, since it is sent from one process to another. */
struct grade {
    enum grade_status status;
    enum verdict verdict;
    int score, line;
    size_t phrase_count;
    char phrases[MAX_FINDINGS][PHRASE_SIZE]; /* of its findings; or else why it was not judged */
};

struct graded_file {
    char *path;
    struct grade grade;
    char *json_members; /* null unless it was judged */
};

void print_table(const struct graded_file *rows, size_t count);
void print_csv(const struct graded_file *rows, size_t count);
void print_json_lines(const struct graded_file *rows, size_t count);

#endif
