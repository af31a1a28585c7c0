/* A route as people write it: letters, English or Chinese words, or the output of `solve`. */
#ifndef CLI_ROUTE_TEXT_H
#define CLI_ROUTE_TEXT_H

#include <stdbool.h>

enum { STATED_MOVES, STATED_ROTATIONS, STATED_ROWS, STATED_COLS, STATED_COUNT };

/* All that the text says about the maze. */
struct claim {
    char *route; /* as letters */
    bool denies_route;
    struct stated {
        bool is_given;
        long long value;
    } stated[STATED_COUNT];
};

/* `claim` starts as zeros, but for a `route` with as much room as `text`. Reports anything that it
 * cannot read, as a place in `name`. */
bool parse_claim(const char *text, const char *name, struct claim *claim);

#endif
