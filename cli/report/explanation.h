/* A report for a person, on standard output: verdict and cause first, and all on one screen. */
#ifndef CLI_REPORT_EXPLANATION_H
#define CLI_REPORT_EXPLANATION_H

#include "draw/screen.h"
#include "present/blocks.h"

/* It is printed in parts, each as soon as it is known. */
enum { MOST_PRINTED_LINES = 6 }; /* of the solution's own output, in a report */

struct explanation {
    struct screen screen;
    struct audience audience;
    struct text maze_file; /* its path, if the failing maze was saved */
};

/* Saves a failing maze that is too large to print. `command` is how to judge the same solution
 * again, ready for the shell. */
struct explanation begin_explanation(const struct report *report, const char *command);
void print_part(const struct explanation *explanation, report_part *part,
                const struct judgement *judgement);
void end_explanation(struct explanation *explanation);

/* A screen has room for one picture, so it draws only the first. */
void print_blocks(const struct blocks *blocks, const struct screen *screen);

#endif
