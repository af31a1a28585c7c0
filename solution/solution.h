/* From a file as its author saved it to the code, its language, and how to call it. */
#ifndef SOLUTION_SOLUTION_H
#define SOLUTION_SOLUTION_H

#include "solution/language.h"
#include "solution/tokens.h"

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
    char *file;                      /* as the user has it; null for bare code */
    char *code;                      /* the file, with DROPPED for each byte that is not code */
    struct tokens tokens;
    struct text uncommented; /* what a language's patterns are matched against */
    int line_count;          /* to the end of the code */
    struct text owner;       /* the blocks around the entry, joined by "::" */
    bool is_in_site_form;
    bool is_trimmed;           /* its code lacks parts of the file that fail; see trimming.h */
    bool is_probed;            /* an altered copy that calls the probe */
    char other_name[16];       /* the entry's, where the site has another; or "" */
    int odd_space_line;        /* the first with a space that a compiler may refuse, or 0 */
    bool reads_contest_format; /* for a command or program; otherwise JSON */
};

enum find_result { FOUND, NOT_A_SOLUTION, CANNOT_USE };

/* saved_file.c: `solution` starts as zeros, but for its path, and must be released in any case.
 * `named` is null unless the user named a language. `why` is for CANNOT_USE. */
enum find_result find_solution(struct solution *solution, const char *saved, const char *extension,
                               const struct language *named, struct text *why);

/* The same for bare code in a known language. */
void take_code(struct solution *solution, const char *code, const struct language *language);

/* Whether code declares the entry as only that language would. */
bool has_signature(const char *code, const struct language *language);

/* A solution with the same file, and `code` in which more is DROPPED. To be released. */
struct solution with_less_code(const struct solution *whole, const char *code);

/* entry.c: sets `owner` and `is_in_site_form`. Where it cannot tell, it assumes the site's form. */
void find_owner(struct solution *solution);

/* Whether a token is the entry's name, in its definition. */
bool defines_entry(const struct solution *solution, const struct token *name);

/* The brace that opens a function's body, or else the token at which the search for it ended. */
const struct token *body_of(const struct token *name);

/* As the code spells it. */
static inline const char *entry_name(const struct solution *solution) {
    return solution->other_name[0] ? solution->other_name : solution->language->entry->name;
}

void release_solution(struct solution *solution);

/* By an id, an extension or a fence's tag, or null. */
const struct language *language_named(const char *name);

static inline const struct recipe *recipe_of(const struct solution *solution) {
    const struct tools *tools = solution->language->tools;
    if (solution->is_probed && tools->probed.run) return &tools->probed;
    return solution->kind == PROGRAM ? &tools->program : &tools->solution;
}

/* Adds a line of the code, without its indentation or ending. */
void add_code_line(struct text *text, const struct solution *solution, int number);

/* A pattern for the entry's name, in the spelling that any of the languages prefers. */
#define ANY_ENTRY "[mM]inimum_?[mM]oves"

#endif
