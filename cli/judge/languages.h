/* How each language's solution is built and run. A language is one entry here, and one driver.
 *
 * A driver opens "answers" and writes the line "ready" once the solution is loaded. For each line
 * of "mazes", which is n * n digits, it calls the solution, flushes standard output, and writes a
 * line with the result. */
#ifndef CLI_JUDGE_LANGUAGES_H
#define CLI_JUDGE_LANGUAGES_H

#include <stddef.h>

/* A driver's exit status when the solution does not parse or lacks its entry. */
enum { DRIVER_CANNOT_LOAD = 65 };

/* Every list ends with an empty entry. */
struct language {
    const char *name;
    const char *extensions[5];
    const char *copy_name; /* of the solution, in the workspace */
    const char *drivers[3];

    /* Changes to the copy, none of which moves a line. */
    const char *prefix, *suffix;
    struct edit {
        const char *line_start, *replacement; /* null replaces the whole line with nothing */
    } edits[8];
    /* What LeetCode supplies, if the code has `used` and lacks `defined`. */
    struct supply {
        const char *used, *defined, *before, *after;
    } supplies[14];

    const char *environment[4][2]; /* a null value is the path of the workspace */
    const char *build[16], *run[8];
    const char *toolchain; /* how to get it */
    struct {
        const char *symptom, *cure; /* text in a failure's output, and what it means */
    } missing[5];
};

extern const struct language LANGUAGES[];

/* By the extension of `path`, or null. */
const struct language *language_of(const char *path);

/* The files of drivers/, which the build embeds. */
struct driver {
    const char *name;
    const unsigned char *text;
};
extern const struct driver DRIVERS[];

#endif
