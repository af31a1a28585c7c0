/* A language describes itself as data, in languages/NAME/language.c. The build finds the folder,
 * and embeds its other files.
 *
 * A driver opens the FIFOs "mazes" and "answers", loads the solution, and writes the line "ready".
 * For each line of "mazes", which is n * n digits, it calls the solution, flushes standard output,
 * and writes a line with the result. If an error while loading did not stop it, the first line is
 * "ready LINE MESSAGE".
 *
 * It starts in the folder with the FIFOs, which TMPDIR also names. For finding packages,
 * SNAKEMAZE_SOLUTION is the user's file and SNAKEMAZE_FOLDER the folder that the judge was run in.
 * SNAKEMAZE_TRACE is not empty if the judge may ask where the solution is. Drivers have their own
 * copies of DRIVER_CANNOT_LOAD and TRACE_MARK.
 *
 * Patterns are those of pattern.h. Commands are for the shell, in the solution's folder, and no
 * text of the user's goes into them. A list ends at its first empty entry. */
#ifndef CLI_RUN_LANGUAGE_H
#define CLI_RUN_LANGUAGE_H

#include "judge/runs.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

/* A driver's exit status when the solution does not parse or lacks its entry. */
enum { DRIVER_CANNOT_LOAD = 65 };

/* The line that a driver prints before an error: its message, then frames, innermost first. */
#define TRACE_MARK "snakemaze-trace\n"

struct recipe {
    const char *build; /* may be null */
    const char *run;
};

struct language {
    const char *id, *name;
    const char *tags[6]; /* extensions, and names that a code fence may give it */

    /* ---- Finding the solution. Patterns see the code without its comments. ---- */
    bool is_indented;       /* with # for comments, in place of braces, slashes and stars */
    const char *entry;      /* the function's name */
    const char *definition; /* a pattern for any definition of it, with \1 for that name */
    const char *signature;  /* a pattern for its declaration, which no other language matches */
    const char *site_declaration; /* how the site declares it */
    const char *site_owner;       /* the class that the site has it in, or null */
    const char *scope;            /* a pattern for the header of a block, which captures its name */
    const char *reads_input;      /* a pattern for a contest program */

    /* ---- Preparing the copy ---- */
    const char *copy_name;
    const char *files[4]; /* embedded, by their paths under languages/ */
    /* Whole lines that go before the code. Messages have their line numbers mended. */
    const char *before;
    /* What joins the entry to the driver, after the code. \1 is its owner. */
    const char *glue, *glue_for_free_function;
    struct rewrite {
        const char *pattern, *replacement; /* which must keep the number of lines */
    } rewrites[12];
    /* What the site supplies, if the code matches `used` and not `unless`. */
    struct supply {
        const char *used, *unless, *before, *after;
    } supplies[18];

    /* ---- Building and running ---- */
    const char *tools[4];
    const char *install; /* how to get them */
    struct recipe solution, program;
    const char *known_good; /* a solution that is known to answer 1 for an open 2 x 2 maze */
    /* This makes it print a trace and exit. With none, its driver watches for the file "stop". */
    int stop_signal;

    /* ---- Reading errors ---- */
    const char *trace_start; /* a pattern for where the runtime's own report begins */
    const char *message;     /* one that captures the message in it; by default its first line */
    const char *noise;       /* one for lines of the compiler's that help nobody */
    const char *import_line; /* one for a line at which an error may be the toolchain's */
    /* Words in a message that tell its kind, besides the usual ones that diagnostics.c knows. */
    struct error_sign {
        const char *words;
        enum error_kind kind;
    } error_signs[4];
    const char *version; /* a command whose first line names the toolchain */
    const char *site_version;
    /* What the site has and this machine may lack, which is no fault of the solution. */
    struct missing_feature {
        const char *symptom; /* a pattern for the error */
        const char *advice;  /* \1 is the symptom's capture */
        const char *probe;   /* if any, code that fails before known_good only if it is missing */
    } missing_features[10];
};

/* For a loop over one of those lists, which may be full. */
#define IS_WITHIN(entry, list) ((entry) < (list) + COUNT_OF(list))

/* The usual `definition`: the name, its parameters, and then a brace or one of the `others`. */
#define DEFINED_WITH_BRACE(others) "\\1\\s*\\([^;{)]*\\)([^;{()=]*[{]" others ")"

/* The advice for a missing feature that a newer toolchain has. */
#define NEWER(feature) "the code uses " feature ", which needs a newer toolchain"

extern const struct language *const LANGUAGES[];

struct embedded_file {
    const char *path;
    const unsigned char *text;
};
extern const struct embedded_file EMBEDDED_FILES[];

#endif
