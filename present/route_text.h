/* A route as people write it: letters, English or Chinese words, or the output of `solve`. */
#ifndef PRESENT_ROUTE_TEXT_H
#define PRESENT_ROUTE_TEXT_H

#include <snakemaze.h>

enum { STATED_MOVES, STATED_ROTATIONS, STATED_ROWS, STATED_COLS, STATED_COUNT };

/* All that the text says about the maze. */
struct claim {
    char *route; /* as letters */
    bool denies_route;
    struct stated {
        bool is_given;
        long long value;
    } stated[STATED_COUNT];
    snakemaze_error error;
    char cause[160]; /* the error's */
};

/* `claim` starts as zeros, but for a `route` with as much room as `text`. Returns false, with
 * an error in `claim`, for anything that it cannot read. */
bool parse_claim(const char *text, struct claim *claim);

#endif
