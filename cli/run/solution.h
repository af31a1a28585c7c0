/* From a file as its author saved it to the code, its language, and how to call it. */
#ifndef CLI_RUN_SOLUTION_H
#define CLI_RUN_SOLUTION_H

#include "present/wording.h"
#include "run/language.h"

enum solution_kind {
    FUNCTION,
    PROGRAM, /* it reads n and then the rows */
    NO_ENTRY,
    COMMAND, /* no file, but a command for the shell */
};

struct solution {
    const char *path; /* as it is shown, or the command */
    enum solution_kind kind;
    const struct language *language; /* null for a command */
    char *text;                      /* the code, on the lines that it has in the file */
    char *uncommented;               /* the same without comments */
    int line_count;
    char owner[128]; /* the blocks around the entry, joined by "::"; "" for none */
    bool is_in_site_form;
    char other_name[16];       /* the entry's, where the site has another; or "" */
    bool reads_contest_format; /* for a command or program; otherwise JSON */
};

enum find_result { FOUND, NOT_A_SOLUTION, CANNOT_USE };

/* `language` is null unless the user named one. CANNOT_USE has been printed. The solution must be
 * released in any case. */
enum find_result find_solution(struct solution *solution, const char *path,
                               const struct language *language);

/* The same for a file's text. `solution` starts as zeros, but for its path. */
enum find_result find_in_text(struct solution *solution, const char *text, const char *extension,
                              const struct language *named);

/* For bare code in a known language, of which it makes a copy. */
void take_code(struct solution *solution, const char *text, const struct language *language);

void release_solution(struct solution *solution);

/* By an id, an extension or a fence's tag, or null. */
const struct language *language_named(const char *name);

/* A line of the code, without its indentation or ending. */
const char *code_line(const struct solution *solution, int number, int *length);

/* How the code was taken, where that is not as the site would take it. */
struct remarks remarks_on(const struct solution *solution, const struct report *report,
                          const struct text *load_error, int load_error_line);

#endif
