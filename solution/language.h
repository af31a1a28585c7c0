/* A language describes itself as data, in languages/NAME/language.c, with one struct for each job.
 * The build finds the folder, and embeds its other files.
 *
 * Patterns are those of pattern.h. A list ends with an empty item, so leave room for one. */
#ifndef SOLUTION_LANGUAGE_H
#define SOLUTION_LANGUAGE_H

#include "judge/runs.h"
#include "solution/driver.h"
#include "solution/idiom.h"
#include "solution/probe.h"
#include "solution/tools.h"
#include "solution/traits.h"

/* How to find the solution in a file. Patterns see the code without its comments. */
struct entry_form {
    const char *name;             /* of the function that the site calls */
    const char *signature;        /* a pattern for its declaration, in this language alone */
    const char *site_declaration; /* how the site declares it */
    const char *site_owner;       /* the class that the site has it in, or null */
    const char *scope_words;      /* those that start a class, or another block with a name */
    const char *reads_input;      /* a pattern for a contest program */
};

struct rewrite {
    const char *pattern;
    const char *replacement; /* which must keep the number of lines */
};

/* Lines that the site supplies, if the code matches the pattern `used` and not `unless`. */
struct supply {
    const char *used, *unless;
    const char *before, *after;
};

/* How code asks for a student's other files. */
enum linking { NO_HELPERS, HELPERS_BY_IMPORT, HELPERS_BY_CLASS, HELPERS_BY_INCLUDE };

/* How to make the copy that is built. */
struct copying {
    const char *name;
    const char *files[8]; /* that go beside it, by their paths under languages/ */
    const char *before;   /* whole lines to go before the code */
    /* What joins the entry to the driver, after the code. \1 is the entry's owner. */
    const char *glue, *glue_for_free_function;
    struct rewrite rewrites[12];
    struct supply supplies[18];
    enum linking helpers;
};

struct error_type {
    const char *pattern; /* for the start of a message */
    enum error_kind kind;
};

/* What the site has and this machine may lack, which is no fault of the solution. */
struct missing_feature {
    const char *symptom; /* a pattern for the error */
    const char *advice;  /* \1 is the symptom's capture */
    const char *test;    /* if any, code that fails only where the feature is missing */
    const char *in_code; /* if any, a pattern that the user's code must match too */
};

/* The advice for a missing feature that a newer toolchain has. */
#define NEWER(feature) "the code uses " feature ", which needs a newer toolchain"

/* How to read what its compiler and its runtime print. Each pattern may be null. */
struct error_patterns {
    const char *trace_start;  /* where the runtime's own report begins */
    const char *message;      /* captures the message in that; by default it is the first line */
    const char *noise;        /* lines of the compiler's that help nobody */
    const char *import_line;  /* a line of code at which an error may be the toolchain's */
    const char *missing_name; /* captures a name that a run has found undefined */
    struct error_type types[6];
    struct missing_feature missing_features[16];
};

struct language {
    const char *id, *name;
    const char *tags; /* extensions, and other names that a code fence may give it */
    const struct traits *traits;
    const struct entry_form *entry;
    const struct copying *copy;
    const struct tools *tools;
    const struct error_patterns *errors;
    const struct probe *probe;
    const struct phrasing *phrasing;
};

extern const struct language *const LANGUAGES[];

struct embedded_file {
    const char *path;
    const unsigned char *text;
};
extern const struct embedded_file EMBEDDED_FILES[];

#endif
