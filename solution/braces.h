/* Finds the brace that code leaves open. A compiler meets that only at the end of the file. */
#ifndef SOLUTION_BRACES_H
#define SOLUTION_BRACES_H

#include "solution/solution.h"

struct open_brace {
    int line;               /* 0 if none is known to be open */
    bool is_by_indentation; /* or else it is merely the innermost that the count leaves open */
};

struct open_brace find_open_brace(const struct solution *solution);

/* By a plain count, which may be wrong where find_open_brace would keep silent. */
bool has_unclosed_brace(const struct solution *solution);

#endif
