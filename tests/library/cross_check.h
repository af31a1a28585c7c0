/* The library against the oracle, for the tests and the fuzzer. Any difference aborts. */
#ifndef TESTS_CROSS_CHECK_H
#define TESTS_CROSS_CHECK_H

#include "oracle.h"

/* The answer from every entry point, the route, and each row of tolls that the sweep passes
 * through. Returns the answer. */
int64_t check_answers(struct board board);

/* The wavefront's toll for every pose. A strip gives only its last row, so this runs the strip
 * that ends at each row in turn, from the oracle's tolls for the row above it. */
void check_every_strip(struct board board);

/* The breadth-first search's distance to every pose, and its route. */
void check_search(struct board board);

#endif
