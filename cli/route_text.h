/* A route as people write it: letters, English or Chinese words, or the output of `solve`. */
#ifndef CLI_ROUTE_TEXT_H
#define CLI_ROUTE_TEXT_H

#include <stdbool.h>

/* Writes the letters of the moves to `moves`, which has as much room as `text`. *claims_none is
 * whether it was the answer -1. Reports anything that is no move, as a place in `name`. */
bool parse_route(const char *text, const char *name, char *moves, bool *claims_none);

#endif
