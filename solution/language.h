/* A language describes itself as data, in languages/NAME/language.c. The build finds the folder,
 * and embeds its other files.
 *
 * A driver opens the FIFOs "mazes" and "answers", loads the solution, and writes the line "ready".
 * For each line of "mazes", which is n * n digits, it calls the solution, flushes standard output,
 * and writes a line with the result. With no entry to call, it prints nothing and exits with
 * DRIVER_CANNOT_LOAD.
 *
 * It starts in the folder with the FIFOs, which TMPDIR also names. For finding packages,
 * SNAKEMAZE_SOLUTION is the user's file and SNAKEMAZE_FOLDER the folder that the judge was run in.
 * The sandbox lets it read only the packages there. SNAKEMAZE_TRACE is not empty if the judge may
 * ask where the solution is. A driver sets SNAKEMAZE_DRIVER for any program that it starts, so that
 * the solution is not blamed for it. Drivers have their own copies of DRIVER_CANNOT_LOAD and
 * TRACE_MARK.
 *
 * A line may go on with " VARIANT FUEL", for an altered copy. The driver then turns any error into
 * the result "stopped". After the result come a tab, the fuel that is left, a tab and the probe's
 * log. A record there is its site and its fields, with BETWEEN_FIELDS and AFTER_RECORD. Past
 * LONGEST_LOG none is added.
 *
 * Patterns are those of pattern.h. Commands are for the shell, in the build's folder, and no
 * text of the user's goes into them. A list ends with an empty entry, so leave one. */
#ifndef SOLUTION_LANGUAGE_H
#define SOLUTION_LANGUAGE_H

#include "judge/runs.h"
#include "solution/idiom.h"

/* A driver's exit status when the solution does not parse or lacks its entry. */
enum { DRIVER_CANNOT_LOAD = 65 };

/* Each probe has its own copies. */
enum { BETWEEN_FIELDS = 0x1F, AFTER_RECORD = 0x1E, LONGEST_LOG = 50000, WATCHED_VARIANT = -1 };

/* The line that a driver prints before an error: its message, then frames, innermost first. */
#define TRACE_MARK "snakemaze-trace\n"

/* The folder of the build that holds a solution's helper files, if it has any. The drivers of
 * Python and Java have their own copies of the name. */
#define HELPER_FOLDER "your_files"
/* Those in C or C++ that are included, and not compiled alone, are in this folder within it. A path
 * that goes up from the including file is cut short to fit, by this pattern. */
#define INCLUDED_FOLDER "include"
#define INCLUDE_FROM_ABOVE "(#[ \t]*include[ \t]*\")(\\.\\./)+"
/* Starts a command in which "$@" is the helper files with this extension. */
#define WITH_HELPERS(extension) \
    "set -- " HELPER_FOLDER "/*." extension "; [ -e \"$1\" ] || set --; "

struct recipe {
    const char *build; /* may be null */
    const char *run;   /* of what it makes, only the file "solution" is sure to be executable */
    /* If any, does the part of the build that needs only the language's files, in a folder of the
     * cache. SNAKEMAZE_CACHE names that folder to `build`, which must also work if it is empty. */
    const char *prepare;
    /* Only the sandbox needs it, and at once. Otherwise it is prepared for the next time. */
    bool prepares_for_sandbox;
};

struct language {
    const char *id, *name;
    const char *tags; /* extensions, and other names that a code fence may give it */

    /* ---- Finding the solution. Patterns see the code without its comments. ---- */
    bool is_indented; /* with # for comments, in place of braces, slashes and stars */
    bool may_omit_semicolons, has_bare_conditions; /* the second as in "if a {" */
    bool has_types_first;                          /* as in "int n"; known only if it is watched */
    const char *entry;                             /* the function's name */
    const char *signature; /* a pattern for its declaration, which no other language matches */
    const char *site_declaration; /* how the site declares it */
    const char *site_owner;       /* the class that the site has it in, or null */
    const char *scope_words;      /* those that start a class, or another block with a name */
    const char *reads_input;      /* a pattern for a contest program */

    /* ---- Preparing the copy ---- */
    const char *copy_name;
    const char *files[8]; /* embedded, by their paths under languages/ */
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
    /* For the sandbox, which opens only the tools' own bin, lib and the like. If any, a command
     * that prints a line for each other path that they read, and NAME=VALUE for each variable that
     * they need. It runs outside, so it can see past a version manager, and put the real tool on
     * PATH. */
    const char *locate;
    /* Where a machine has several versions. The scripts are embedded, and run outside. */
    struct choice_of_tools {
        const char *version_file; /* in which a project asks for one */
        /* Prints the path of the tool for the version $1, which SNAKEMAZE_TOOL then names. */
        const char *find_version;
        const char *compare; /* prints the compiler's version and the runtime's, if they differ */
    } choice_of_tools;
    enum { NO_PACKAGES, PYTHON_MODULES, NODE_MODULES } packages; /* that it finds beside a file */
    struct recipe solution, program;
    const char *known_good; /* a solution that is known to answer 1 for an open 2 x 2 maze */
    /* How to make a running solution print a trace and exit. */
    enum { WATCHES_FOR_STOP_FILE, TRACES_ON_ABORT, GIVES_NO_TRACE } stopping;

    /* ---- Altered copies ---- */
    /* With no sandbox, code is not altered if it names something outside its process. */
    struct outside {
        const char *names;    /* a pattern for whole words */
        const char *harmless; /* if any, one for text within a line that does not count */
    } outside;
    /* They call the driver's probe. `tick()` stops the call when the fuel is used up. A watched
     * copy writes a log, in which each record costs one of fuel.
     * - `note(site, values...)` logs their fields, and returns the record's number, from 1.
     * - `see(site, value)` logs a value and returns it, as `each` does for an iterable's items.
     * - `called(site, caller, argument)` logs the caller, and returns the argument.
     * - `stored(site, value, row, indices...)` logs a number for the row, the indices, "=" and the
     *   value, unless an index is above 15. It returns the value.
     * - `test(site, condition)` logs each outcome once, and returns it.
     * - `at(site, items, index)` returns the index. If that is out of range and nothing more is
     *   logged, the log ends with it and the size. */
    struct probe {
        const char *prefix;  /* of those names */
        const char *variant; /* the request's, as an expression */
        /* For an interpreter, a solution that plays the chosen one of a list of texts, which is \1.
         */
        const char *loader;
        struct recipe recipe; /* quick to build and unchecked, where that differs */
        const char *before;   /* a line to go before the code */
        const char *local;    /* what declares a variable; null if the language is not watched */
        bool needs_types;     /* as in C and C++, which have no `called`, and no `row` */
        /* For a compiler: how an expression picks one of several values. Each but the last is
         * `before`, a test, `between`, the value and `after`. */
        struct picking {
            const char *open, *before, *between, *after, *before_last, *close;
            bool is_only_for_conditions;
        } picking;
    } probe;
    struct phrasing phrasing;

    /* ---- Reading errors ---- */
    const char *trace_start;  /* a pattern for where the runtime's own report begins */
    const char *message;      /* one that captures the message in it; by default its first line */
    const char *noise;        /* one for lines of the compiler's that help nobody */
    const char *import_line;  /* one for a line at which an error may be the toolchain's */
    const char *missing_name; /* one that captures a name which a run has found undefined */
    /* Patterns for the start of a message, whose type tells its kind. */
    struct error_type {
        const char *pattern;
        enum error_kind kind;
    } error_types[6];
    const char *version; /* a command whose first line names the toolchain */
    const char *site_version;
    /* What the site has and this machine may lack, which is no fault of the solution. */
    struct missing_feature {
        const char *symptom; /* a pattern for the error */
        const char *advice;  /* \1 is the symptom's capture */
        const char *probe;   /* if any, code that fails before known_good only if it is missing */
        const char *in_code; /* if any, a pattern that the user's code must match too */
    } missing_features[16];
};

#define PICKS_BY_QUESTION_MARK .picking = {"(", "", " ? (", ") :", "(", "))"}
#define PICKS_BY_IF .picking = {"(", "if (", ") {", "} else ", "{", "})"}

/* The advice for a missing feature that a newer toolchain has. */
#define NEWER(feature) "the code uses " feature ", which needs a newer toolchain"

extern const struct language *const LANGUAGES[];

struct embedded_file {
    const char *path;
    const unsigned char *text;
};
extern const struct embedded_file EMBEDDED_FILES[];

#endif
