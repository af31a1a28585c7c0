/* A report for a person, on standard output: verdict and cause first, and all on one screen. */
#ifndef CLI_REPORT_EXPLANATION_H
#define CLI_REPORT_EXPLANATION_H

#include "draw/screen.h"
#include "present/blocks.h"

/* `command` is how to judge the same solution again, ready for the shell. */
void print_explanation(const struct judgement *judgement, const char *command);

/* What came of looking for a repair, to follow it. */
void print_mend(const struct judgement *judgement);

/* The layout of both. A screen has room for one picture, so it draws only the first. */
void print_blocks(const struct blocks *blocks, const struct screen *screen);

/* saved_maze.c: saves in the current folder, or else the temporary one, and never overwrites. A
 * file that already holds just these mazes is used again. Adds its path, or returns false. */
bool save_mazes(struct text *path, const char *mazes, int side);

#endif
