/* One of a student's files read as code, with the signs of whether it is the solution. */
#ifndef CLI_CLASS_CODE_FILES_H
#define CLI_CLASS_CODE_FILES_H

#include "class/download.h"
#include "solution/solution.h"

struct handed_file {
    const struct item *item;
    char *name; /* its path as the student had it */
};

struct code_file {
    const struct handed_file *handed;
    struct solution solution;  /* its language is null if there is no code */
    struct text why_unusable;  /* if it seems to hold a solution that the judge cannot take */
    const struct token *entry; /* the name in its definition, or null */
    bool is_stub;              /* the entry neither loops nor calls, as in a starter file */
    bool is_source;            /* and not a README or the like, which quotes code */
    int aside_words;           /* in its name, that mark a test, a backup or a starter */
};

void read_code_file(struct code_file *file, const struct handed_file *handed);
void release_code_file(struct code_file *file);

/* Whether it defines the entry or reads a maze. */
bool may_be_solution(const struct code_file *file);

/* The same, with no sign that it is something else. */
bool is_plainly_solution(const struct handed_file *handed);

/* The token after a function's body, or else the end of the file. */
const struct token *end_of_function(const struct token *name);

#endif
