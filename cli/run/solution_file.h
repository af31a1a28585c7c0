/* A solution, from a file or from standard input. */
#ifndef CLI_RUN_SOLUTION_FILE_H
#define CLI_RUN_SOLUTION_FILE_H

#include "solution/solution.h"

/* A zip, a notebook or a web page. It may hold a solution, but only `grade` takes that out. */
bool needs_unpacking(const char *path);

/* As find_solution, but CANNOT_USE has been printed. NOT_A_SOLUTION may have a `why` too. */
enum find_result read_solution(struct solution *solution, const char *path,
                               const struct language *named, struct text *why);

#endif
