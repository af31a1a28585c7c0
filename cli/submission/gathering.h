/* What the three ways of finding helpers share. Only what the solution asks for is taken, since any
 * other file could spoil its build. */
#ifndef CLI_SUBMISSION_GATHERING_H
#define CLI_SUBMISSION_GATHERING_H

#include "submission/helpers.h"

struct gathering {
    struct program program;
    const struct code_file *files, *end; /* all that the student gave */
    const struct code_file *asker;       /* the file whose needs are being met */
    const char *askers_place;            /* its path among the helpers */
};

typedef bool file_test(const struct code_file *file, const char *name);

/* Whether `ending` is the last parts of the file's path, as "b/c.py" is of "a/b/c.py". */
bool has_path_ending(const struct code_file *file, const char *ending);

/* Of the files that pass, the nearest to the asker, with backups last. Null if there is none. */
const struct code_file *find_file(const struct gathering *gathering, file_test *test,
                                  const char *name);

/* Whether a file that is in the program already passes. */
bool is_met(const struct program *program, file_test *test, const char *name);

/* Puts a file, which may be null, at `place` among the helpers, unless that is taken. */
void add_helper(struct gathering *gathering, const struct code_file *file, const char *place,
                const char *lines_before);

/* Offers `add` each token of the program, which grows as it goes. */
void follow(struct gathering *gathering, void (*add)(struct gathering *, const struct token *));

static inline bool links_by(const struct code_file *file, enum linking linking) {
    const struct language *language = file->solution.language;
    return language && language->copy->helpers == linking;
}

static inline struct text spelling_of(const struct token *token) {
    return text_of("%.*s", token->size, token->text);
}

/* Each has a file named for it. */
void gather_by_import(struct gathering *gathering);
void gather_by_class(struct gathering *gathering);
void gather_by_include(struct gathering *gathering);

#endif
