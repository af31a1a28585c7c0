/* The scores of many files, on standard output. */
#ifndef CLI_CLASS_SCORES_H
#define CLI_CLASS_SCORES_H

#include "judge/report.h"
#include "present/sandbox_facts.h"

enum file_status { JUDGED, NOT_JUDGED, PASSED_OVER };

enum { PHRASE_SIZE = 320 };

/* It holds no pointer, since it is sent from one process to another. */
struct summary {
    enum file_status status;
    enum verdict verdict;
    int score, line;
    enum exposure exposure;
    size_t phrase_count;
    char phrases[MAX_FINDINGS][PHRASE_SIZE]; /* of its findings; or else why it was not judged */
};

struct judged_file {
    const char *path;
    struct summary summary;
    const char *json_members; /* if it was judged */
};

void print_table(const struct judged_file *rows, size_t count);
void print_csv(const struct judged_file *rows, size_t count);
void print_json_lines(const struct judged_file *rows, size_t count);

#endif
