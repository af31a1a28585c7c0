/* The grades of a class, on standard output. */
#ifndef CLI_REPORT_TABLE_H
#define CLI_REPORT_TABLE_H

#include "judge/report.h"

enum standing { JUDGED, NOT_JUDGED, PASSED_OVER };

enum { PHRASE_SIZE = 240 };

/* It holds no pointer, since it is sent from one process to another. */
struct grade {
    enum standing standing;
    enum verdict verdict;
    int score, line;
    size_t cause_count;
    char causes[MAX_FINDINGS][PHRASE_SIZE]; /* phrases; or else why it was not judged */
};

struct row {
    char *path;
    struct grade grade;
    char *json_members; /* null unless it was judged */
};

void print_table(const struct row *rows, size_t count);
void print_csv(const struct row *rows, size_t count);
void print_json_lines(const struct row *rows, size_t count);

#endif
