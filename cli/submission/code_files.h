/* One of a student's files read as code, with the signs of whether it is the solution. */
#ifndef CLI_SUBMISSION_CODE_FILES_H
#define CLI_SUBMISSION_CODE_FILES_H

#include "solution/solution.h"

struct code_file {
    char *name;                /* its path as the student had it */
    struct solution solution;  /* its language is null if there is no code */
    struct text why_unusable;  /* if it seems to hold a solution that the judge cannot take */
    const struct token *entry; /* the name in its definition, or null */
    bool is_stub;              /* the entry neither loops nor calls, as in a starter file */
    bool is_source;            /* and not a README or the like, which quotes code */
    int aside_words;           /* in its name, that mark a test, a backup or a starter */
};

/* `path` has its text, which for a notebook or a web page is the code alone. Reports any failure.
 */
bool read_code_file(struct code_file *file, const char *path, const char *name);
void release_code_file(struct code_file *file);

/* Whether it defines the entry or reads a maze. */
bool may_be_solution(const struct code_file *file);

/* The token after a function's body, or else the end of the file. */
const struct token *end_of_function(const struct token *name);

#endif
