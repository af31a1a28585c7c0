/* The scores of many files, on standard output. */
#ifndef CLI_FOLDER_SCORES_H
#define CLI_FOLDER_SCORES_H

#include "base/text.h"
#include "judge/report.h"
#include "present/sandbox_facts.h"

enum { PHRASE_SIZE = 320 };

struct row {
    char *path;
    struct summary {
        enum { NOT_JUDGED, JUDGED, PASSED_OVER } status;
        enum verdict verdict;
        int score, line;
        enum exposure exposure;
        size_t phrase_count;
        char phrases[MAX_FINDINGS][PHRASE_SIZE]; /* of its findings; or else why it has none */
    } * summary;         /* in memory that is shared with the process that judges it */
    struct text printed; /* by that process: its JSON, or else an error */
    bool is_waiting;     /* for a turn, or for a second one */
};

void print_table(const struct row *rows, size_t count);
void print_csv(const struct row *rows, size_t count);
void print_json_lines(const struct row *rows, size_t count);

#endif
